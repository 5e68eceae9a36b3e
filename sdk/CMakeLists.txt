include(CMakePackageConfigHelpers)
include(cmake/PathscopeAddPlugin.cmake)

add_library(pathscope_sdk INTERFACE)
add_library(Pathscope::Sdk ALIAS pathscope_sdk)
set_target_properties(pathscope_sdk PROPERTIES EXPORT_NAME Sdk)
target_compile_features(pathscope_sdk INTERFACE cxx_std_20)
target_include_directories(pathscope_sdk INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:include>)

# The package stands at the same place in the build tree as in an installation.
set(package lib/cmake/PathscopeSdk)
foreach(file PathscopeSdkConfig.cmake PathscopeAddPlugin.cmake)
    pathscope_ship(cmake/${file} ${package})
endforeach()
set(version_file ${PROJECT_BINARY_DIR}/${package}/PathscopeSdkConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
export(TARGETS pathscope_sdk NAMESPACE Pathscope::
    FILE ${PROJECT_BINARY_DIR}/${package}/PathscopeSdkTargets.cmake)

install(TARGETS pathscope_sdk EXPORT PathscopeSdkTargets)
install(EXPORT PathscopeSdkTargets NAMESPACE Pathscope:: DESTINATION ${package})
install(FILES ${version_file} DESTINATION ${package})
install(DIRECTORY include/ DESTINATION include)

foreach(file CMakeLists.txt.in plugin.cpp plugin.py pyproject.toml.in)
    pathscope_ship(template/${file} share/pathscope/template)
endforeach()
file(GLOB gppc_files CONFIGURE_DEPENDS template/gppc/*)
foreach(file ${gppc_files})
    pathscope_ship(${file} share/pathscope/template/gppc)
endforeach()

pathscope_ship(python/run_plugin.py ${PATHSCOPE_PRIVATE_DIR}/python)
file(GLOB package_files CONFIGURE_DEPENDS python/pathscope/*.py* python/pathscope/py.typed)
foreach(file ${package_files})
    pathscope_ship(${file} ${PATHSCOPE_PRIVATE_DIR}/python/pathscope)
endforeach()
