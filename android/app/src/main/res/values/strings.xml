<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Scoresheet</string>
    <string name="no_app">this phone has no app for that.</string>
    <string name="not_opened">the file could not be opened.</string>
    <string name="not_shared">that app gave a path in place of a file. Use Import in Games.</string>
    <string name="save_interrupted">the app was closed before the file was written. Save it again.</string>
</resources>
