add_test(NAME docs_samples_compile COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compile-samples)
add_test(NAME docs_links_lead_somewhere COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-links)
add_test(NAME docs_readme_shows_hello COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-readme)
add_test(NAME docs_faults_are_found COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compile-samples tests/docs/faulty.md)
set_tests_properties(docs_faults_are_found PROPERTIES PASS_REGULAR_EXPRESSION
                     "faulty.md:4:[0-9]+: error.*faulty.md:6:[0-9]+: error.*faulty.md:10:[0-9]+: error")
add_test(NAME docs_c_alone_is_found COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compile-samples tests/docs/c-alone.md)
set_tests_properties(docs_c_alone_is_found PROPERTIES PASS_REGULAR_EXPRESSION "c-alone.md:4:[0-9]+: error")
set_tests_properties(docs_samples_compile docs_faults_are_found docs_c_alone_is_found PROPERTIES ENVIRONMENT
                     "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};LC_ALL=C")
