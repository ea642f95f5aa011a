camrig_add_tests(adventure .)
target_link_libraries(test_adventure PRIVATE adventure_rules)
