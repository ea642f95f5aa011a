# camrig::bullet and camrig::chipmunk. Each adds one source file to the target that links it, so that it is compiled
# against the game's own copy of the engine, with the game's choice of float or double.
foreach(camrig_adapter IN ITEMS bullet.cpp chipmunk.c)
    get_filename_component(camrig_engine ${camrig_adapter} NAME_WE)
    if(NOT TARGET camrig::${camrig_engine})
        add_library(camrig::${camrig_engine} INTERFACE IMPORTED GLOBAL)
        target_sources(camrig::${camrig_engine} INTERFACE ${CMAKE_CURRENT_LIST_DIR}/${camrig_adapter})
        target_include_directories(camrig::${camrig_engine} INTERFACE ${CMAKE_CURRENT_LIST_DIR})
    endif()
endforeach()
