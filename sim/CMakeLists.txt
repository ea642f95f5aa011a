camrig_sources(sources .)
add_library(camrig_sim STATIC ${sources})
target_include_directories(camrig_sim PUBLIC . ${PROJECT_SOURCE_DIR})
target_link_libraries(camrig_sim PUBLIC camrig)
