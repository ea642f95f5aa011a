# Each directory AREA becomes the Criterion program test_AREA, unless it has a CMakeLists.txt of its own.

add_library(camrig_test_base INTERFACE)
target_include_directories(camrig_test_base INTERFACE . support ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(camrig_test_base INTERFACE CAMRIG_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                      CAMRIG_COMMAND="${PROJECT_BINARY_DIR}/camrig")
target_link_libraries(camrig_test_base INTERFACE camrig_tools camrig_fuzzing)
camrig_use_packages(camrig_test_base INTERFACE criterion)

camrig_sources(support_sources support)
add_library(camrig_test_support STATIC ${support_sources})
target_link_libraries(camrig_test_support PUBLIC camrig_test_base)

function(camrig_add_tests area directory)
    camrig_sources(sources ${directory})
    if(sources)
        add_executable(test_${area} ${sources})
        target_link_libraries(test_${area} PRIVATE camrig_test_support)
        add_test(NAME ${area} COMMAND test_${area} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endif()
endfunction()

file(GLOB areas CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM areas support CMakeLists.txt)
foreach(area IN LISTS areas)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${area}/CMakeLists.txt)
        add_subdirectory(${area})
    else()
        camrig_add_tests(${area} ${area})
    endif()
endforeach()

add_dependencies(test_cli camrig_cli)
