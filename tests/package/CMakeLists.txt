# It makes a build of its own, which the sanitizers would not reach.
if(NOT CAMRIG_SANITIZE)
    add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check)
    set_tests_properties(package PROPERTIES COST 100)
endif()
