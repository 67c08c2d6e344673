<?xml version="1.0" encoding="utf-8"?>
<!-- assets/icon-foreground.svg as a vector drawable. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <path android:fillColor="#EBD9AE"
        android:pathData="M49.5 28H66.5L76.5 38V72.5a2.5 2.5 0 0 1-2.5 2.5H47V30.5a2.5 2.5 0 0 1 2.5-2.5Z" />
    <path android:fillColor="#C4A96E"
        android:pathData="M66.5 28L76.5 38H68.5a2 2 0 0 1-2-2Z" />
    <path android:strokeColor="#1F5C4A" android:strokeWidth="2.2" android:strokeLineJoin="round" android:strokeLineCap="round"
        android:pathData="M52 34.5H61.5M50 44H72M55 51.8H72M55 59.6H72M55 67.4H72" />
    <group android:translateX="21.6" android:translateY="29.6" android:scaleX="0.5" android:scaleY="0.5">
        <path android:fillColor="#1F5C4A" android:strokeColor="#1F5C4A" android:strokeWidth="7.5" android:strokeLineJoin="round" android:strokeLineCap="round"
            android:pathData="M28 80C26.5 71 31.5 65 38 59.5C42 56 45 53 46 49.5C42.5 52 38.5 52.5 35 52.3C32 52.5 30.3 55 28.5 57.7C26.7 60.3 23.5 60.8 21 58.7C16.5 59 12.5 56 12.5 51.7C12.5 49.3 13.8 47.3 15.3 45.2C19 40 21.8 35.5 24.3 30.5C26.3 26.5 29.5 23.3 33.5 21.3C32.3 17.5 32.3 14 33.3 10.5C37.5 12.2 40.5 15 42.5 18.5C42.5 15 44 12 46.5 9.5C49.5 12 51.3 15.3 51.8 19C70 22 79 37 78.5 55C78.3 65 75.5 72 75 80Z" />
        <path android:fillColor="#1F5C4A" android:strokeColor="#1F5C4A" android:strokeWidth="7.5" android:strokeLineJoin="round" android:strokeLineCap="round"
            android:pathData="M50 80L72 80C76.5 80 79 83 79 87L79 90.5L50 90.5L21 90.5L21 87C21 83 23.5 80 28 80L50 80Z" />
        <path android:fillColor="#FFFDF6" android:strokeColor="#FFFDF6" android:strokeWidth="1.5" android:strokeLineJoin="round" android:strokeLineCap="round"
            android:pathData="M28 80C26.5 71 31.5 65 38 59.5C42 56 45 53 46 49.5C42.5 52 38.5 52.5 35 52.3C32 52.5 30.3 55 28.5 57.7C26.7 60.3 23.5 60.8 21 58.7C16.5 59 12.5 56 12.5 51.7C12.5 49.3 13.8 47.3 15.3 45.2C19 40 21.8 35.5 24.3 30.5C26.3 26.5 29.5 23.3 33.5 21.3C32.3 17.5 32.3 14 33.3 10.5C37.5 12.2 40.5 15 42.5 18.5C42.5 15 44 12 46.5 9.5C49.5 12 51.3 15.3 51.8 19C70 22 79 37 78.5 55C78.3 65 75.5 72 75 80Z" />
        <path android:fillColor="#FFFDF6" android:strokeColor="#FFFDF6" android:strokeWidth="1.5" android:strokeLineJoin="round" android:strokeLineCap="round"
            android:pathData="M50 80L72 80C76.5 80 79 83 79 87L79 90.5L50 90.5L21 90.5L21 87C21 83 23.5 80 28 80L50 80Z" />
        <path android:strokeColor="#1F5C4A" android:strokeWidth="3" android:strokeLineJoin="round" android:strokeLineCap="round"
            android:pathData="M24 79.3H78" />
        <path android:strokeColor="#1F5C4A" android:strokeWidth="2.8" android:strokeLineJoin="round" android:strokeLineCap="round"
            android:pathData="M46 49.5C49.5 46.5 51 42.5 50.3 38M54 27.5C65 32 70.5 42 70.3 55C70.2 61 69 66.5 68 72" />
        <path android:fillColor="#1F5C4A" android:strokeColor="#1F5C4A" android:strokeWidth="0.8" android:strokeLineJoin="round" android:strokeLineCap="round"
            android:pathData="M29.5 35.5C30.5 32 33.5 30.3 37.8 31C37.3 34.8 34 36.6 29.5 35.5ZM17.3 51C16.8 49 18.3 47 20.3 46.7C21.6 48.5 19.8 51.3 17.3 51Z" />
    </group>
</vector>
