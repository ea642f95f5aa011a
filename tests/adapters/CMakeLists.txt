find_library(CAMRIG_CHIPMUNK_LIBRARY chipmunk REQUIRED)

# Bullet comes in floats and in doubles, which cannot share a program.
foreach(package bullet bullet-float64)
    string(REPLACE bullet adapters area ${package})
    string(REPLACE - _ area ${area})
    camrig_add_tests(${area} .)
    target_link_libraries(test_${area} PRIVATE camrig::bullet camrig::chipmunk ${CAMRIG_CHIPMUNK_LIBRARY})
    camrig_use_packages(test_${area} PRIVATE ${package})
endforeach()

# The package check builds these as a game would. This target only tells the linter their flags.
camrig_sources(games ../package/physics)
add_library(camrig_physics_games OBJECT EXCLUDE_FROM_ALL ${games})
target_include_directories(camrig_physics_games PRIVATE ${PROJECT_SOURCE_DIR}/adapters)
target_link_libraries(camrig_physics_games PRIVATE camrig PkgConfig::bullet)
