<?xml version="1.0" encoding="UTF-8"?>
<!-- Lists what .ci/android needs to compile and run the Kotlin with no Android SDK. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
    <modelVersion>4.0.0</modelVersion>
    <groupId>org.scoresheet</groupId>
    <artifactId>android-on-the-jvm</artifactId>
    <version>0</version>
    <dependencies>
        <!-- The version that the Android Gradle plug-in brings. -->
        <dependency>
            <groupId>org.jetbrains.kotlin</groupId>
            <artifactId>kotlin-compiler-embeddable</artifactId>
            <version>2.2.10</version>
        </dependency>
        <dependency>
            <groupId>net.java.dev.jna</groupId>
            <artifactId>jna</artifactId>
            <version>5.18.1</version>
        </dependency>
        <dependency>
            <groupId>junit</groupId>
            <artifactId>junit</artifactId>
            <version>4.13.2</version>
        </dependency>
        <dependency>
            <groupId>org.robolectric</groupId>
            <artifactId>robolectric</artifactId>
            <version>4.16</version>
        </dependency>
        <!-- What the Kotlin is compiled against: API 37. -->
        <dependency>
            <groupId>org.robolectric</groupId>
            <artifactId>android-all</artifactId>
            <version>17-robolectric-16653203</version>
        </dependency>
        <!-- The newest framework that Robolectric runs on Java 17. -->
        <dependency>
            <groupId>org.robolectric</groupId>
            <artifactId>android-all-instrumented</artifactId>
            <version>14-robolectric-10818077-i7</version>
        </dependency>
    </dependencies>
</project>
