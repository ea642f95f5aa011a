# web/Makefile builds these for WebAssembly. Here they only meet the same warnings and linters as the rest.
file(GLOB sources CONFIGURE_DEPENDS *.c ../editor/native/*.c)
add_library(camrig_web OBJECT ${sources})
target_link_libraries(camrig_web PRIVATE camrig_readers)
