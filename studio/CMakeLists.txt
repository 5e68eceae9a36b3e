find_package(fmt 9 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

# A build without the window makes do without libosmium and QCustomPlot.
if(PATHSCOPE_WINDOW)
    set(required_with_window REQUIRED)
endif()

# pathscope_sources(OUT FOLDER) lists the C++ files in a folder and below it, except those named
# without*.cpp: each of them stands in for a part that a build lacks, and says so to the user.
function(pathscope_sources out folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/without[^/]*$")
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# pathscope_module(NAME USES...) makes the library pathscope_NAME from the folder NAME.
function(pathscope_module name)
    pathscope_sources(sources ${name})
    add_library(pathscope_${name} STATIC ${sources})
    target_link_libraries(pathscope_${name} PUBLIC ${ARGN})
endfunction()

# pathscope_loadable_from(TARGET NAME SOURCES USES...) makes NAME.so, which the program loads when
# it first needs it.
function(pathscope_loadable_from target name sources)
    add_library(${target} MODULE ${sources})
    target_link_libraries(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME ${name})
    pathscope_ship_target(${target} ${PATHSCOPE_PRIVATE_DIR})
endfunction()

# pathscope_loadable(NAME USES...) makes NAME.so from the folder NAME.
function(pathscope_loadable name)
    pathscope_sources(sources ${name})
    pathscope_loadable_from(pathscope_${name} ${name} "${sources}" ${ARGN})
endfunction()

# MIT, and free of Qt.
pathscope_module(base fmt::fmt nlohmann_json::nlohmann_json tl::expected Threads::Threads)
target_include_directories(pathscope_base PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(pathscope_base PUBLIC PATHSCOPE_VERSION="${PROJECT_VERSION}")
pathscope_module(platform pathscope_base ${CMAKE_DL_LIBS})
pathscope_module(grid pathscope_base Pathscope::Sdk)
# Fused multiply-adds would make generated maps differ between processors.
target_compile_options(pathscope_grid PRIVATE -ffp-contract=off)

pathscope_sources(sources runner)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(pathscope_runner STATIC ${sources})
target_link_libraries(pathscope_runner PUBLIC pathscope_grid pathscope_platform)
add_executable(pathscope-runner runner/main.cpp)
target_link_libraries(pathscope-runner PRIVATE pathscope_runner)
pathscope_ship_target(pathscope-runner ${PATHSCOPE_PRIVATE_DIR})

# The interpreter that loads this module has Python's symbols, so only the headers are needed.
pkg_check_modules(PythonHeaders REQUIRED python3>=3.11)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
set(stubs ${PROJECT_SOURCE_DIR}/sdk/python/pathscope/_native.pyi)
set(signatures ${CMAKE_CURRENT_BINARY_DIR}/python/signatures.inc)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/python)
add_custom_command(OUTPUT ${signatures}
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/python/signatures.py ${stubs} ${signatures}
    DEPENDS python/signatures.py ${stubs} VERBATIM)
pathscope_sources(sources python)
add_library(pathscope_python MODULE ${sources} ${signatures})
target_include_directories(pathscope_python SYSTEM
    PRIVATE ${PythonHeaders_INCLUDE_DIRS} ${CMAKE_CURRENT_BINARY_DIR}/python)
target_link_libraries(pathscope_python PRIVATE pathscope_runner)
set_target_properties(pathscope_python PROPERTIES PREFIX "" OUTPUT_NAME _native SUFFIX .abi3.so)
pathscope_ship_target(pathscope_python ${PATHSCOPE_PRIVATE_DIR}/python/pathscope)

# GPL from here on.
pathscope_module(trace pathscope_grid pathscope_platform)
pathscope_module(analysis pathscope_trace)

pkg_check_modules(FormatLibraries REQUIRED IMPORTED_TARGET libxxhash libzstd yaml-0.1)
pathscope_module(formats pathscope_trace Qt6::Core PkgConfig::FormatLibraries)

pkg_check_modules(Gdal REQUIRED IMPORTED_TARGET GLOBAL gdal)
find_package(EXPAT REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp ${required_with_window})
pathscope_sources(sources geo)
if(OSMIUM_INCLUDE_DIR)
    # libosmium is only headers, which need these.
    find_package(BZip2 REQUIRED)
    find_package(ZLIB REQUIRED)
    add_library(osmium INTERFACE IMPORTED)
    target_include_directories(osmium INTERFACE ${OSMIUM_INCLUDE_DIR})
    target_link_libraries(osmium INTERFACE BZip2::BZip2 ZLIB::ZLIB)
else()
    message(STATUS "Without libosmium, features cannot be read from PBF, gzip or bzip2 files")
    list(TRANSFORM sources REPLACE "/Osmium\\.cpp$" "/withoutOsmium.cpp")
endif()
pathscope_loadable_from(pathscope_geo geo "${sources}"
    pathscope_formats PkgConfig::Gdal EXPAT::EXPAT $<TARGET_NAME_IF_EXISTS:osmium>)

pathscope_module(io pathscope_analysis pathscope_formats Qt6::Gui)
add_dependencies(pathscope_io pathscope_geo)

pathscope_module(solvers pathscope_formats)
add_dependencies(pathscope_solvers pathscope-runner pathscope_python plugins)

pathscope_module(stress pathscope_analysis pathscope_solvers)

# Only Boost's headers, which may come without a CMake package.
find_path(BOOST_INCLUDE_DIR boost/version.hpp REQUIRED)
pathscope_module(bench pathscope_io pathscope_solvers)
target_include_directories(pathscope_bench SYSTEM PUBLIC ${BOOST_INCLUDE_DIR})

pkg_check_modules(Ffmpeg REQUIRED IMPORTED_TARGET
    libavcodec libavfilter libavformat libavutil libswscale x264)
pathscope_loadable(video pathscope_platform Qt6::Gui PkgConfig::Ffmpeg)

pathscope_module(render pathscope_analysis Qt6::Gui)
pathscope_module(exporter pathscope_plot)
add_dependencies(pathscope_exporter pathscope_geo pathscope_video)

pathscope_module(plot pathscope_bench pathscope_render Qt6::Svg)

find_package(QCustomPlotQt6 QUIET ${required_with_window})
if(QCustomPlotQt6_FOUND)
    # The window links this. Commands load it, as chart.so.
    find_package(Qt6 REQUIRED COMPONENTS PrintSupport Widgets)
    pathscope_sources(sources chart)
    list(FILTER sources EXCLUDE REGEX "/module\\.cpp$")
    add_library(pathscope_chart STATIC ${sources})
    target_link_libraries(pathscope_chart
        PUBLIC pathscope_plot Qt6::Widgets PRIVATE Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
    pathscope_loadable_from(pathscope_chart_module chart chart/module.cpp pathscope_chart)
else()
    message(STATUS "Without QCustomPlot, plots can be written only as CSV")
    target_compile_definitions(pathscope_bench PRIVATE PATHSCOPE_WITHOUT_CHARTS)
endif()

find_package(CLI11 REQUIRED)
pathscope_module(cli pathscope_exporter pathscope_stress CLI11::CLI11)

if(PATHSCOPE_WINDOW)
    pathscope_module(document pathscope_bench Qt6::Concurrent Qt6::Gui)
    pathscope_module(ui pathscope_chart pathscope_document pathscope_exporter pathscope_stress
        Qt6::Multimedia)
    foreach(target pathscope_document pathscope_ui)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        # Newer CMake would shift every batch by this file, and so expose a missing include or a
        # clash of names that CI never sees.
        set_source_files_properties(
            ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp
            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
    pathscope_loadable_from(pathscope_window window app/window.cpp pathscope_ui pathscope_resources)
else()
    pathscope_loadable_from(pathscope_window window app/withoutWindow.cpp pathscope_platform)
endif()

# These spend their time waiting or inside libraries, so a quicker build is worth more.
foreach(module bench chart cli document exporter io plot solvers stress ui)
    if(TARGET pathscope_${module})
        target_compile_options(pathscope_${module} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endforeach()

add_executable(pathscope app/main.cpp)
target_link_libraries(pathscope PRIVATE pathscope_cli)
pathscope_ship_target(pathscope bin)
if(TARGET pathscope_chart_module)
    add_dependencies(pathscope pathscope_chart_module)
endif()

# The commands need no window, so their tests do not wait for it.
add_custom_target(studio DEPENDS pathscope pathscope_window)
