# Installing, find_package, pkg-config and CPack. Everything installed can be moved to another prefix.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(camrig_config_directory ${CMAKE_INSTALL_LIBDIR}/cmake/camrig)
set(camrig_data_directory ${CMAKE_INSTALL_DATADIR}/camrig)

function(camrig_install_libraries export)
    install(TARGETS ${ARGN} EXPORT ${export} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${export} NAMESPACE camrig:: DESTINATION ${camrig_config_directory})
endfunction()

function(camrig_install_pkg_config name)
    file(RELATIVE_PATH to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
    file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(cmake/${name}.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

set(camrig_libraries camrig)
if(TARGET camrig_shared)
    list(APPEND camrig_libraries camrig_shared)
endif()
camrig_install_libraries(camrig-targets ${camrig_libraries})
camrig_install_pkg_config(camrig)
install(DIRECTORY include/camrig TYPE INCLUDE)
install(FILES ${camrig_pair} DESTINATION ${camrig_data_directory}/two-files/camrig)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

if(TARGET camrig_json)
    set_target_properties(camrig_json PROPERTIES EXPORT_NAME json POSITION_INDEPENDENT_CODE ON)
    camrig_install_libraries(camrig-json-targets camrig_json)
    camrig_install_pkg_config(camrig-json)
    install(DIRECTORY json/camrig TYPE INCLUDE)
endif()
if(TARGET camrig_cli)
    install(TARGETS camrig_cli)
    install(DIRECTORY scenes DESTINATION ${camrig_data_directory})
endif()
# A game compiles an adapter against its own copy of the engine.
install(DIRECTORY adapters DESTINATION ${camrig_data_directory})

configure_package_config_file(cmake/camrig-config.cmake.in camrig-config.cmake
                              INSTALL_DESTINATION ${camrig_config_directory} PATH_VARS camrig_data_directory)
# A game that asks for 0.1 is compiled again, so a later 0.x serves it.
write_basic_package_version_file(camrig-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/camrig-config.cmake ${PROJECT_BINARY_DIR}/camrig-config-version.cmake
        DESTINATION ${camrig_config_directory})

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_CONTACT "The camrig authors")
    set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Libraries, headers and tools.")
    include(CPack)
endif()
