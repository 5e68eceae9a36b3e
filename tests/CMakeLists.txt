find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# One folder below the top of the build tree, as bin is, so that tests find the runner and plugins.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/plugins)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

add_subdirectory(plugins)

add_library(test_support STATIC support/Support.cpp support/WindowDriver.cpp)
target_link_libraries(test_support PUBLIC pathscope_ui Qt6::Test)
target_compile_definitions(test_support PRIVATE PATHSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PRIVATE $<$<CONFIG:Release>:-O0>)
add_dependencies(test_support pathscope test-plugins)

add_subdirectory(benchmarks)
