add_library(fuzz_targets STATIC ../level_targets.cpp ../play_targets.cpp)
target_link_libraries(fuzz_targets PUBLIC game_view)
lander_compile_options(fuzz_targets)

foreach(name level patch replay record settings script)
  add_executable(fuzz_${name} main.cpp)
  target_compile_definitions(fuzz_${name} PRIVATE LANDER_FUZZ_TARGET=${name})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_targets -fsanitize=fuzzer)
endforeach()
