pathscope_add_plugin(plain-c plain-c.c)
set_target_properties(plain-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

pathscope_add_plugin(future-abi plain-c.c)
target_compile_definitions(future-abi PRIVATE ABI_VERSION=99)

pathscope_add_plugin(unruly unruly.cpp)
pathscope_add_plugin(mistaken mistaken.cpp)
pathscope_add_plugin(long-run long-run.cpp)
pathscope_add_plugin(my-search ${PROJECT_SOURCE_DIR}/sdk/template/plugin.cpp)

add_custom_target(test-plugins DEPENDS plain-c future-abi unruly mistaken long-run my-search)
