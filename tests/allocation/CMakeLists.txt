camrig_add_tests(allocation ${CMAKE_CURRENT_SOURCE_DIR})
# The loaders of files and scenes call malloc themselves.
target_link_options(test_allocation PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
