# Each folder holds what one release wrote and documented, unchanged. Programs are kept as text, so that no formatter
# rewrites them.
camrig_add_tests(released ${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB manual CONFIGURE_DEPENDS */manual/*.txt)
add_test(NAME released_docs_samples_compile COMMAND ${PROJECT_SOURCE_DIR}/tests/docs/compile-samples ${manual})
set_tests_properties(released_docs_samples_compile PROPERTIES ENVIRONMENT
                     "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};LC_ALL=C;ONLY_AS_C=1")

foreach(name hello custom_stage)
    configure_file(0.1.0/${name}.c.txt ${name}.c COPYONLY)
    add_executable(released_${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
    target_link_libraries(released_${name} PRIVATE camrig_json)
    add_test(NAME released_${name} COMMAND released_${name})
endforeach()
