# What every target of the project has in common.

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 17)

if(CAMRIG_TESTS OR CAMRIG_FUZZ)
    find_program(CAMRIG_CCACHE ccache)
    if(CAMRIG_CCACHE)
        set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
                                      ${CAMRIG_CCACHE})
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
    endif()
endif()

if(MSVC)
    add_compile_options(/W3 /fp:precise /utf-8 $<$<BOOL:${CAMRIG_WERROR}>:/WX>)
else()
    # A fused multiply-add rounds once, so results would differ between processors. A game that includes this
    # directory may have asked for fast maths, under which checks for NaN vanish.
    add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
    add_compile_options(-Wall -Wextra -Wshadow -Wvla $<$<BOOL:${CAMRIG_WERROR}>:-Werror>
                        $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes>)
endif()

if(WIN32)
    # Microsoft's headers otherwise call standard functions such as strcpy deprecated.
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
endif()
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC AND CMAKE_SIZEOF_VOID_P EQUAL 4)
    # On 32-bit x86 these compilers default to the x87 unit, which camrig.c refuses.
    include(CheckSymbolExists)
    check_symbol_exists(__i386__ "" CAMRIG_IS_X86_32)
    add_compile_options("$<$<BOOL:${CAMRIG_IS_X86_32}>:-msse2;-mfpmath=sse>")
endif()

if(CAMRIG_SANITIZE)
    add_compile_options(-fsanitize=${CAMRIG_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CAMRIG_SANITIZE})
endif()

# Sets `result` to the C and C++ files that stand directly in `directory`.
function(camrig_sources result directory)
    file(GLOB sources CONFIGURE_DEPENDS ${directory}/*.c ${directory}/*.cpp)
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Links `target` to libraries that pkg-config knows.
function(camrig_use_packages target scope)
    foreach(package IN LISTS ARGN)
        if(NOT TARGET PkgConfig::${package})
            pkg_check_modules(${package} REQUIRED QUIET IMPORTED_TARGET GLOBAL ${package})
        endif()
        target_link_libraries(${target} ${scope} PkgConfig::${package})
    endforeach()
endfunction()
