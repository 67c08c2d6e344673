# Builds nothing. It is here so that Gradle fetches the NDK, which Cargo needs.
cmake_minimum_required(VERSION 3.22)
project(Scoresheet)
