add_executable(golden_pack pack.c)
target_link_libraries(golden_pack PRIVATE camrig_tools)
add_executable(golden_hash hash.c)
target_link_libraries(golden_hash PRIVATE camrig_sim)

add_test(NAME golden COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/hashes check $<TARGET_FILE:golden_pack>
                             $<TARGET_FILE:golden_hash>)
