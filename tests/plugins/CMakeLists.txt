pathscope_add_plugin(plain-c plain-c.c)
set_target_properties(plain-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

pathscope_add_plugin(extended-c extended-c.c)
set_target_properties(extended-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

pathscope_add_plugin(future-abi plain-c.c)
target_compile_definitions(future-abi PRIVATE ABI_VERSION=99)

pathscope_add_plugin(talkative talkative.cpp)
pathscope_add_plugin(late-start late-start.cpp)
pathscope_add_plugin(many-nodes many-nodes.cpp)
pathscope_add_plugin(own-names own-names.cpp)
foreach(name mistaken-nodes space-time eight-puzzle lifelong)
    pathscope_add_plugin(${name} ${name}.cpp)
endforeach()

pathscope_add_plugin(unruly unruly.cpp)
pathscope_add_plugin(mistaken mistaken.cpp)
pathscope_add_plugin(long-run long-run.cpp)
pathscope_add_plugin(tiles tiles.cpp)
pathscope_add_plugin(sketch sketch.cpp)
pathscope_add_plugin(scribble scribble.cpp)
pathscope_add_plugin(my-search ${PROJECT_SOURCE_DIR}/sdk/template/plugin.cpp)

# It sees none of today's SDK. Its id is my-search too, so it has a folder of its own.
add_library(frozen MODULE sdk-1.0/plugin.cpp)
target_include_directories(frozen PRIVATE sdk-1.0/include)
set_target_properties(frozen PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/sdk-1.0)

add_custom_target(test-plugins
    DEPENDS talkative plain-c future-abi unruly mistaken long-run my-search frozen tiles)
    DEPENDS plain-c future-abi unruly mistaken long-run my-search frozen)
add_dependencies(test-plugins extended-c late-start many-nodes own-names)

# For the checks of searches over more than cells.
foreach(name mistaken-nodes space-time eight-puzzle lifelong)
    pathscope_add_plugin(${name} ${name}.cpp)
    add_dependencies(test-plugins ${name})
endforeach()
add_dependencies(test-plugins sketch scribble)
