# Other builds compile it too, so that it is linted and never goes stale.
add_library(fuzz_targets OBJECT Exercises.cpp Fuzz.cpp)
target_link_libraries(fuzz_targets PUBLIC pathscope_bench pathscope_render)

if(PATHSCOPE_SANITIZERS MATCHES fuzzer)
    add_executable(pathscope-fuzz)
    target_link_libraries(pathscope-fuzz PRIVATE fuzz_targets)
    target_link_options(pathscope-fuzz PRIVATE -fsanitize=fuzzer)
endif()
