find_package(Qt6 REQUIRED COMPONENTS Network Test Widgets)

# One folder below the top of the build tree, as bin is, so that tests find the runner and plugins.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/plugins)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

add_subdirectory(plugins)

# pathscope_test_support(NAME FILE USES...) makes the library test_NAME from support/FILE.cpp.
function(pathscope_test_support name file)
    add_library(test_${name} STATIC support/${file}.cpp)
    target_link_libraries(test_${name} PUBLIC ${ARGN})
    target_compile_options(test_${name} PRIVATE $<$<CONFIG:Release>:-O0>)
endfunction()

set(python /usr/bin/python3)
if(PATHSCOPE_SANITIZERS MATCHES address)
    # Our module needs the sanitizer's runtime in the interpreter, whose own leaks are not ours.
    execute_process(
        COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(options detect_leaks=0:handle_segv=0)
    file(GENERATE OUTPUT python3
        CONTENT "#!/bin/sh\nLD_PRELOAD=${runtime} ASAN_OPTIONS=${options} exec ${python} \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(python ${CMAKE_CURRENT_BINARY_DIR}/python3)
endif()

pathscope_test_support(support Support pathscope_platform Qt6::Test)
target_compile_definitions(test_support PUBLIC
    PATHSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PATHSCOPE_SANITIZERS="${PATHSCOPE_SANITIZERS}"
    PATHSCOPE_TEST_PYTHON="${python}")
if(PATHSCOPE_SANITIZERS STREQUAL thread)
    target_sources(test_support INTERFACE support/ThreadSanitizer.cpp)
    # The other support libraries get it too, and must not bring a second copy to a test.
    set_source_files_properties(support/ThreadSanitizer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_options(test_support INTERFACE LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei)
endif()

pathscope_test_support(properties Properties test_support pathscope_grid)
pathscope_test_support(videos Videos test_support Qt6::Gui)
pathscope_test_support(searches Searches test_support pathscope_io pathscope_solvers)
add_dependencies(test_searches pathscope test-plugins)
pathscope_test_support(window WindowDriver test_searches pathscope_ui)
target_sources(test_window PRIVATE support/Clipping.cpp)
add_dependencies(test_window pathscope_window)

# Reading the libraries' headers is most of what a test costs to compile and to lint. <QTest>
# differs with the modules of Qt that are linked, so only the window's tests can share all of it.
set(library_headers <algorithm> <chrono> <deque> <filesystem> <map> <mutex> <random> <ranges> <set>
    <fmt/format.h> <tl/expected.hpp> <QAbstractItemModel> <QCborArray> <QCborMap> <QCoreApplication>
    <QDir> <QJsonArray> <QJsonObject> <QRect> <QTemporaryDir> <QtTest/qtestcase.h>)
target_precompile_headers(test_support PRIVATE ${library_headers})
target_precompile_headers(test_window PRIVATE ${library_headers} <QtConcurrentRun> <QTest> <QtWidgets>)

# pathscope_tests(FOLDER USES...) makes a test of each FOLDER/*Test.cpp. The target FOLDER-tests
# builds them, and they have the label FOLDER.
function(pathscope_tests folder)
    add_custom_target(${folder}-tests)
    set(precompiled test_support)
    if(test_window IN_LIST ARGN)
        set(precompiled test_window)
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PRIVATE ${ARGN})
        # A precompiled header needs the options of the library that it was made for.
        target_compile_options(${name} PRIVATE -fPIC $<$<CONFIG:Release>:-O0>)
        target_precompile_headers(${name} REUSE_FROM ${precompiled})
        # That file is empty, and loading the header for it would cost half of what is saved.
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 LABELS ${folder})
        add_dependencies(${folder}-tests ${name})
    endforeach()
endfunction()

pathscope_tests(base test_support)

pathscope_tests(platform test_support)

pathscope_tests(runner test_support pathscope_grid)
add_dependencies(runner-tests pathscope-runner my-search)

pathscope_tests(grid test_properties pathscope_formats)

pathscope_tests(trace test_properties test_searches)

pathscope_tests(analysis test_properties test_searches)
add_dependencies(NodeChecksTest mistaken-nodes space-time eight-puzzle lifelong)

pathscope_tests(render test_properties test_searches pathscope_render)

pathscope_tests(formats test_properties test_searches)

pathscope_tests(geo test_properties test_searches Qt6::Network)

pathscope_tests(io test_properties test_searches Qt6::Gui)

pathscope_tests(solvers test_properties test_searches)

pathscope_tests(stress test_searches pathscope_stress)

pathscope_tests(bench test_properties test_searches pathscope_bench)

pathscope_tests(plugins test_properties test_searches)

pathscope_tests(python test_properties test_searches)

pathscope_tests(video test_videos)
add_dependencies(VideoTest pathscope_video)

pathscope_tests(exporter test_properties test_searches test_videos pathscope_exporter)

pathscope_tests(document test_support pathscope_document)

pathscope_tests(cli test_properties test_searches Qt6::Gui)

pathscope_tests(ui test_properties test_videos test_window pathscope_resources)

pathscope_tests(docs test_support)
add_dependencies(docs-tests pathscope pathscope_window)

add_custom_target(threaded-tests DEPENDS ChecksTest DocumentTest ThreadsTest TraceTest)
set_property(TEST ChecksTest DocumentTest ThreadsTest TraceTest APPEND PROPERTY LABELS threaded)
set_tests_properties(WindowTest PROPERTIES
    ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp)

# Only builds that lack a part link these. Here they are compiled, so that they never go stale.
file(GLOB_RECURSE stand_ins CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/studio/without*.cpp)
add_library(stand_ins OBJECT ${stand_ins})
target_link_libraries(stand_ins PRIVATE pathscope_formats PkgConfig::Gdal)
set_target_properties(stand_ins PROPERTIES UNITY_BUILD OFF)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
