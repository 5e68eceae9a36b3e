add_custom_target(test-plugins)

function(pathscope_test_plugin name source)
    pathscope_add_plugin(${name} ${source})
    add_dependencies(test-plugins ${name})
endfunction()

foreach(name
        eight-puzzle late-start lifelong long-run many-nodes mistaken mistaken-agents mistaken-nodes
        mistaken-robot own-names scribble sketch space-time talkative tiles unruly)
    pathscope_test_plugin(${name} ${name}.cpp)
endforeach()
pathscope_test_plugin(my-search ${PROJECT_SOURCE_DIR}/sdk/template/plugin.cpp)

foreach(name extended-c plain-c)
    pathscope_test_plugin(${name} ${name}.c)
    set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
endforeach()

pathscope_test_plugin(future-abi plain-c.c)
target_compile_definitions(future-abi PRIVATE ABI_VERSION=99)

# It sees none of today's SDK. Its id is my-search too, so it has a folder of its own.
add_library(frozen MODULE sdk-1.0/plugin.cpp)
target_include_directories(frozen PRIVATE sdk-1.0/include)
set_target_properties(frozen PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/sdk-1.0)
add_dependencies(test-plugins frozen)
