# Each file in targets/ becomes the libFuzzer program fuzz_NAME. A build with the tests only compiles them.

camrig_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/seeds\\.c$")
add_library(camrig_fuzzing STATIC ${sources})
target_include_directories(camrig_fuzzing PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(camrig_fuzzing PUBLIC camrig_tools)

add_executable(fuzz_seeds seeds.c)
target_link_libraries(fuzz_seeds PRIVATE camrig_fuzzing)

camrig_sources(targets targets)
foreach(source IN LISTS targets)
    get_filename_component(name ${source} NAME_WE)
    if(CAMRIG_FUZZ)
        add_executable(fuzz_${name} ${source})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT ${source})
    endif()
    target_link_libraries(fuzz_${name} PRIVATE camrig_fuzzing)
endforeach()
