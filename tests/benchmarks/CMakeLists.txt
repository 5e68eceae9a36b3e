if(PATHSCOPE_SANITIZERS)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pathscope-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(pathscope-bench PRIVATE test_videos test_window pathscope_resources)
target_compile_options(pathscope-bench PRIVATE -O1)
# The peer is built as its users would build it.
set_source_files_properties(BoostSearch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O3)
