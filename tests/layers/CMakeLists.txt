add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check)
add_test(NAME layers_faults_are_found COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/finds-faults)
