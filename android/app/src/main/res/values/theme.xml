<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:tools="http://schemas.android.com/tools">
    <color name="icon_background">#1F5C4A</color>

    <style name="Scoresheet" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/page</item>
        <item name="android:statusBarColor">@color/page</item>
        <item name="android:navigationBarColor">@color/page</item>
        <item name="android:windowLightStatusBar">@bool/is_light</item>
        <item name="android:windowLightNavigationBar" tools:ignore="NewApi">@bool/is_light</item>
    </style>
</resources>
