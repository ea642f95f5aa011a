# It makes a build of its own, which the sanitizers would not reach.
if(NOT CAMRIG_SANITIZE)
    add_test(NAME package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check)
    set_tests_properties(package PROPERTIES COST 100)
endif()

# Never built here: it gives the linter this file's flags.
add_library(package_consumer OBJECT EXCLUDE_FROM_ALL consumer/load_rig.c)
target_link_libraries(package_consumer PRIVATE camrig::json)
