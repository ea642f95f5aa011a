# The core library. It is compiled from the generated camrig.c, which lets the compiler inline across files and keeps
# internal names out of it. The tests need those names, so they compile each file alone.

file(GLOB_RECURSE camrig_core_sources CONFIGURE_DEPENDS src/*.c)
file(GLOB_RECURSE camrig_core_headers CONFIGURE_DEPENDS src/*.h include/*.h)

set(camrig_pair_directory ${PROJECT_BINARY_DIR}/two-files/camrig)
set(camrig_pair ${camrig_pair_directory}/camrig.c ${camrig_pair_directory}/camrig.h)
add_custom_command(
    OUTPUT ${camrig_pair}
    COMMAND ${CMAKE_COMMAND} -D OUTPUT=${camrig_pair_directory} -P ${CMAKE_CURRENT_LIST_DIR}/Amalgamate.cmake
    DEPENDS ${camrig_core_sources} ${camrig_core_headers} cmake/Amalgamate.cmake cmake/prologue.c.in
    COMMENT "Generating camrig.c and camrig.h"
    VERBATIM)
add_custom_target(camrig_two_files ALL DEPENDS ${camrig_pair})

function(camrig_add_core target kind)
    add_library(${target} ${kind} ${ARGN})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
    set_target_properties(${target} PROPERTIES C_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON LINKER_LANGUAGE C)
    target_compile_definitions(${target} PRIVATE CR_CONTRACTION_IS_OFF)
    if(NOT MSVC)
        # Why the vectoriser is off: see prologue.c.in.
        target_compile_options(${target} PRIVATE -pedantic -fno-tree-vectorize -fno-tree-slp-vectorize)
    endif()
    if(NOT WIN32)
        # On Windows the maths is in the C library, whatever the compiler.
        target_link_libraries(${target} PUBLIC m)
    endif()
    if(UNIX AND NOT APPLE)
        # Otherwise one public function may not inline another.
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
    add_dependencies(${target} camrig_two_files)
endfunction()

if(CAMRIG_TESTS OR CAMRIG_FUZZ)
    camrig_add_core(camrig STATIC ${camrig_core_sources})
else()
    camrig_add_core(camrig STATIC ${camrig_pair})
endif()
add_library(camrig::camrig ALIAS camrig)

if(CAMRIG_SHARED)
    if(WIN32 OR CAMRIG_TESTS)
        camrig_add_core(camrig_shared SHARED ${camrig_pair})
    else()
        camrig_add_core(camrig_shared SHARED $<TARGET_OBJECTS:camrig>)
    endif()
    add_library(camrig::shared ALIAS camrig_shared)
    target_compile_definitions(camrig_shared PRIVATE CAMRIG_BUILDING_SHARED)
    # Before 1.0, each minor version may change the interface.
    set_target_properties(camrig_shared PROPERTIES OUTPUT_NAME camrig EXPORT_NAME shared VERSION ${PROJECT_VERSION}
                                                   SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    if(WIN32 AND CMAKE_IMPORT_LIBRARY_SUFFIX STREQUAL CMAKE_STATIC_LIBRARY_SUFFIX)
        # The import library would overwrite the static one.
        set_target_properties(camrig_shared PROPERTIES ARCHIVE_OUTPUT_NAME camrig_import)
    endif()
endif()
