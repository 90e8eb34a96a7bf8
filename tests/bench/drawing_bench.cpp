#include <glad/gl.h>

#include <benchmark/benchmark.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "engine/core/random.hpp"
#include "engine/core/threaded_jobs.hpp"
#include "engine/desktop/offscreen.hpp"
#include "engine/gl/gl_renderer.hpp"
#include "engine/host/loop.hpp"
#include "game/levels/write_level.hpp"
#include "game/screens/game.hpp"
#include "tests/allocations/allocations.hpp"
#include "tests/bench/scenes.hpp"

namespace lander::bench {
namespace {

constexpr Vec2 picture{1280, 720};
constexpr std::size_t figure_count = 10'000;
constexpr std::size_t lines_per_figure = 12;

template <class Point>
using Figure = std::array<Point, lines_per_figure + 1>;

/// Six-pointed stars of a lander's size, scattered over the picture.
template <class Point>
std::vector<Figure<Point>> figures() {
  using Number = decltype(Point::x);
  engine::Random random(1);
  std::vector<Figure<Point>> all(figure_count);
  for (Figure<Point>& figure : all) {
    const Vec2 centre = Vec2{random.unit(), random.unit()} * picture;
    const double turn = random.between(0, 360);
    for (std::size_t i = 0; i < figure.size(); ++i) {
      const Vec2 at =
          centre + engine::heading(turn + 30.0 * static_cast<double>(i)) * (i % 2 == 0 ? 16.0 : 9.0);
      figure[i] = {static_cast<Number>(at.x), static_cast<Number>(at.y)};
    }
  }
  return all;
}

std::shared_ptr<void> offscreen() {
  return engine::open_offscreen({1280, 720}).value();
}

void count_segments(benchmark::State& timer) {
  timer.counters["per_segment"] =
      benchmark::Counter(figure_count * lines_per_figure,
                         benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

void our_figures(benchmark::State& timer, bool painted) {
  const auto context = offscreen();
  const engine::Shaders shaders;
  engine::GlRenderer renderer(shaders);
  engine::DrawList list;
  const auto all = figures<Vec2>();
  const auto frame = [&] {
    list.clear();
    for (const Figure<Vec2>& figure : all) list.polyline(figure, 1.5, ink::text);
    benchmark::DoNotOptimize(list.lines().data());
    if (painted) renderer.render(list, picture);
    glFinish();
  };
  for (frame(); timer.KeepRunning();) frame();
  count_segments(timer);
}

void imgui_figures(benchmark::State& timer, bool painted) {
  const auto context = offscreen();
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().DisplaySize = {picture.x, picture.y};
  ImGui_ImplOpenGL3_Init("#version 330 core");
  const auto all = figures<ImVec2>();
  const auto frame = [&] {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (const Figure<ImVec2>& figure : all)
      list.AddPolyline(figure.data(), static_cast<int>(figure.size()), IM_COL32_WHITE, 0, 1.5F);
    ImGui::Render();
    if (painted) glClear(GL_COLOR_BUFFER_BIT);
    if (painted) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glFinish();
  };
  for (frame(); timer.KeepRunning();) frame();
  count_segments(timer);
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

/// Two ticks and a picture, painted to the end, over the first five seconds of a flight.
void game_frame(benchmark::State& timer, LevelPtr (*make_level)(), std::size_t swarm, bool effects = true) {
  const auto context = offscreen();
  const engine::Shaders shaders;
  engine::GlRenderer renderer(shaders);
  engine::ThreadedJobs jobs;
  Game game(OpenedLevel::of_level({.text = write_level(make_level()->design)}),
            {.pilot = swarm > 0 ? std::make_shared<SessionRandomPilot>() : nullptr, .swarm = swarm}, jobs);
  game.context().inspection.overlays.swarm = SwarmLook::points;
  Settings settings = game.context().settings();
  settings.effects = effects;
  game.context().change_settings(settings);
  game.catch_up();
  engine::Loop loop(
      game, {*engine::parse_script("right:0-20,thrust:100-260,left:260-280,thrust:500-600,restart:600,"
                                   "right:600-620,thrust:700-860,left:860-880,thrust:1100-1200",
                                   script_words)});
  const auto frame = [&] {
    game.take_news();
    loop.step();
    loop.step();
    loop.draw(renderer, picture);
    glFinish();
  };
  // The same flight once before lets the driver compile its shaders, and the atlas take its glyphs.
  while (loop.frames() <= 600) frame();
  const std::size_t allocations_before = test::allocations();
  while (timer.KeepRunning()) frame();
  const std::size_t allocations = test::allocations() - allocations_before;
  timer.counters["allocations"] = static_cast<double>(allocations);
  timer.counters["draw_calls"] = static_cast<double>(renderer.draw_calls());
  timer.SetLabel(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

BENCHMARK_CAPTURE(our_figures, recorded, false)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(imgui_figures, recorded, false)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(our_figures, painted, true)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(imgui_figures, painted, true)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(game_frame, ordinary, classic, 0)
    ->Iterations(299)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(game_frame, ordinary_without_effects, classic, 0, false)
    ->Iterations(299)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(game_frame, largest_level, largest, 0)
    ->Iterations(299)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(game_frame, swarm_as_points, classic, 10'000)
    ->Iterations(299)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lander::bench
