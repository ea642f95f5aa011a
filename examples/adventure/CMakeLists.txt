# Builds alone against an installed camrig, or as a part of camrig's own build.
cmake_minimum_required(VERSION 3.21)
project(adventure C)

if(NOT TARGET camrig::json)
    find_package(camrig REQUIRED COMPONENTS json)
endif()
find_package(SDL2 2.0.18 REQUIRED)

add_library(adventure_rules STATIC cameras.c game.c level.c script.c)
target_compile_definitions(adventure_rules PRIVATE ADVENTURE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(adventure_rules PUBLIC .)
target_link_libraries(adventure_rules PUBLIC camrig::camrig camrig::json)

add_executable(adventure draw.c main.c)
target_link_libraries(adventure PRIVATE adventure_rules SDL2::SDL2)
