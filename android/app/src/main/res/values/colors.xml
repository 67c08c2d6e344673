<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#F6F3EC</color>
    <bool name="is_light">true</bool>
</resources>
