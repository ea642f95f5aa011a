camrig_add_tests(play ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_play PRIVATE PLAY_COMMAND="$<TARGET_FILE:camrig_play>")
add_dependencies(test_play camrig_play)
