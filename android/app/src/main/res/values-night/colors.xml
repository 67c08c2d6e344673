<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page">#161917</color>
    <bool name="is_light">false</bool>
</resources>
