# A plain program, since Criterion's runner has threads and processes of its own for ThreadSanitizer to trip over.
find_package(Threads REQUIRED)
add_executable(test_threads worlds.c)
target_link_libraries(test_threads PRIVATE camrig_fuzzing Threads::Threads)
add_test(NAME threads COMMAND test_threads)
