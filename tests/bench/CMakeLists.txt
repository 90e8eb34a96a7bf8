find_package(benchmark REQUIRED)
find_package(box2d REQUIRED)

add_executable(bare_window bare_window/main.cpp)
target_link_libraries(bare_window PRIVATE glad glfw)
lander_compile_options(bare_window)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lander_bench ${sources} ../end_to_end/desk.cpp)
target_link_libraries(lander_bench PRIVATE game_screens engine_desktop test_support allocations glad imgui::imgui
  nlohmann_json::nlohmann_json benchmark::benchmark_main box2d::box2d)
target_compile_definitions(lander_bench PRIVATE
  LANDER_PROGRAM="$<TARGET_FILE:lander>" BARE_WINDOW_PROGRAM="$<TARGET_FILE:bare_window>")
add_dependencies(lander_bench lander bare_window)
lander_compile_options(lander_bench)
