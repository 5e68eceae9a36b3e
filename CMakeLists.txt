cmake_minimum_required(VERSION 3.25)
project(Pathscope VERSION 1.0.0 LANGUAGES C CXX
    DESCRIPTION "A studio for studying path-finding on grids")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# Clang reports what libstdc++ 12's own stable_sort calls.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC 12 gives these falsely inside std::string and std::optional (its bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
add_link_options(LINKER:--as-needed)

set(PATHSCOPE_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")
if(PATHSCOPE_SANITIZERS)
    add_compile_options(-fsanitize=${PATHSCOPE_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${PATHSCOPE_SANITIZERS})
endif()

# The build tree is laid out like an installation, so the program finds its parts in one way.
set(PATHSCOPE_PRIVATE_DIR lib/pathscope)

function(pathscope_ship file folder)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${PROJECT_BINARY_DIR}/${folder}/${name} COPYONLY)
    install(FILES ${file} DESTINATION ${folder})
endfunction()

function(pathscope_ship_target target folder)
    set_target_properties(${target} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
    install(TARGETS ${target} RUNTIME DESTINATION ${folder} LIBRARY DESTINATION ${folder})
endfunction()

option(PATHSCOPE_WINDOW "Build the window as well as the commands" ON)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg)
if(PATHSCOPE_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Concurrent LinguistTools Multimedia)
endif()

add_subdirectory(sdk)
add_subdirectory(plugins)
add_subdirectory(studio)
add_subdirectory(resources)

include(CMakeDependentOption)
cmake_dependent_option(BUILD_TESTING "Build the tests and benchmarks" OFF PATHSCOPE_WINDOW OFF)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

install(DIRECTORY docs DESTINATION share/doc/pathscope)
install(FILES CHANGELOG.md LICENSE README.md DESTINATION share/doc/pathscope)
install(FILES LICENSES.md DESTINATION share/doc/pathscope RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Pathscope maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Watch, check, compare and film path-finding algorithms on mazes and real terrain.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, which no linker can know of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter | fonts-dejavu-core, qt6-qpa-plugins, qt6-wayland, \
qt6-svg-plugins | libqt6svg6 (<< 6.7.2-5~)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, fonts-wqy-microhei, g++, make, python3, qt6-translations-l10n")
include(CPack)
