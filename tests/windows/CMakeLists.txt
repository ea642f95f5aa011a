# tests/windows/check builds this program for Windows. It must hold here too.
add_executable(windows_files files.c)
target_link_libraries(windows_files PRIVATE camrig_json)
target_include_directories(windows_files PRIVATE ${PROJECT_SOURCE_DIR})
add_test(NAME windows_files_natively COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-files $<TARGET_FILE:windows_files>)
