find_package(Qt6 REQUIRED COMPONENTS Network Test)

# One folder below the top of the build tree, as bin is, so that tests find the runner and plugins.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/plugins)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

add_subdirectory(plugins)

add_library(test_support STATIC support/Properties.cpp support/Support.cpp support/WindowDriver.cpp)
target_link_libraries(test_support PUBLIC pathscope_ui Qt6::Test)
target_compile_definitions(test_support PRIVATE PATHSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PRIVATE $<$<CONFIG:Release>:-O0>)
add_dependencies(test_support pathscope test-plugins)

target_compile_definitions(test_support PUBLIC PATHSCOPE_SANITIZERS="${PATHSCOPE_SANITIZERS}")

if(PATHSCOPE_SANITIZERS STREQUAL thread)
    target_sources(test_support INTERFACE support/ThreadSanitizer.cpp)
    target_link_options(test_support INTERFACE LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei)
endif()

add_custom_target(threaded-tests)
file(GLOB tests CONFIGURE_DEPENDS */*Test.cpp)
foreach(source ${tests})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_support pathscope_resources Qt6::Network)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O0>)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
    if(name MATCHES "^(Threads|Trace)Test$")
        set_tests_properties(${name} PROPERTIES LABELS threaded)
        add_dependencies(threaded-tests ${name})
    endif()
endforeach()
set_tests_properties(WindowTest PROPERTIES
    ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/ui/leaks.supp)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
