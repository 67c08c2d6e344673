# JNA finds classes, fields and methods by name, its own and those of the bindings.
-keep class com.sun.jna.** { *; }
-keep class * implements com.sun.jna.** { *; }
-keep class org.scoresheet.bindings.** { *; }
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault,InnerClasses,EnclosingMethod

# JNA's desktop half refers to classes that Android lacks.
-dontwarn java.awt.**
