# The core library.

file(GLOB_RECURSE camrig_core_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.c)

add_library(camrig STATIC ${camrig_core_sources})
add_library(camrig::camrig ALIAS camrig)
target_include_directories(camrig PUBLIC include PRIVATE src)
target_compile_options(camrig PRIVATE -pedantic)
set_target_properties(camrig PROPERTIES C_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
target_link_libraries(camrig PUBLIC m)
