# Everything but main() is a library, so that tests and benchmarks read files as the command does.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(camrig_tools STATIC ${sources})
target_include_directories(camrig_tools PUBLIC . ${PROJECT_SOURCE_DIR})
target_link_libraries(camrig_tools PUBLIC camrig_readers)
camrig_use_packages(camrig_tools PUBLIC jansson popt cairo fontconfig)

add_executable(camrig_cli main.c)
set_target_properties(camrig_cli PROPERTIES OUTPUT_NAME camrig)
target_link_libraries(camrig_cli PRIVATE camrig_tools)
