add_test(NAME hello_follows_and_collides COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-hello $<TARGET_FILE:example_hello>)
