camrig_add_tests(playtest .)
target_sources(test_playtest PRIVATE ../adapters/bullet_engine.cpp)
target_link_libraries(test_playtest PRIVATE camrig::bullet)
camrig_use_packages(test_playtest PRIVATE bullet)
