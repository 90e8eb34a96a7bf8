#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <ctime>
#include <thread>

#include "engine/core/fixed_clock.hpp"
#include "engine/core/random.hpp"
#include "tests/end_to_end/desk.hpp"

// Whole programs on a virtual display: the game, and beside it a bare window.
namespace lander::bench {
namespace {

using namespace std::chrono_literals;
using test::Desk;
using test::Process;

template <class Action>
double milliseconds_for(Action action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return 1000 * engine::seconds(std::chrono::steady_clock::now() - start);
}

void report(benchmark::State& timer, const std::string& name, std::vector<double> samples) {
  std::ranges::sort(samples);
  timer.counters[name + "_median"] = samples[samples.size() / 2];
  timer.counters[name + "_worst"] = samples.back();
}

double peak_megabytes(const Process& process) {
  const std::string status = test::read_text(fmt::format("/proc/{}/status", process.id()));
  return std::stod(status.substr(status.find("VmHWM:") + 6)) * 1024 / 1e6;
}

double percent_of_a_core(const Process& process) {
  clockid_t clock{};
  clock_getcpuclockid(process.id(), &clock);
  const auto used = [&] {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
  };
  std::this_thread::sleep_for(2s);
  const double before = used();
  std::this_thread::sleep_for(5s);
  return 100 * (used() - before) / 5;
}

const test::Words game_command{LANDER_PROGRAM, "play", "classic", "--log", "-"};
const test::Words bare_command{BARE_WINDOW_PROGRAM};

/// Both print a line once their first frame has been presented. The first launch, which fills the driver's
/// shader cache, is reported apart.
void launch(benchmark::State& timer, const test::Words& command) {
  Desk desk;
  std::vector<double> times;
  std::vector<double> memory;
  while (timer.KeepRunning()) {
    std::optional<Process> process;
    times.push_back(milliseconds_for([&] { process.emplace(command, desk.environment()).read_line(); }));
    std::this_thread::sleep_for(500ms);
    memory.push_back(peak_megabytes(*process));
  }
  timer.counters["first_ms"] = times.front();
  report(timer, "ms", {times.begin() + 1, times.end()});
  report(timer, "MB", {memory.begin() + 1, memory.end()});
}

void headless_swarm_memory(benchmark::State& timer) {
  while (timer.KeepRunning()) {
    const test::Finished run =
        test::run_program({"time", "-f", "%M", LANDER_PROGRAM, "run", "classic", "--swarm", "100000"});
    timer.counters["MB"] = std::stod(run.errors) * 1024 / 1e6;
  }
}

void idle(benchmark::State& timer) {
  while (timer.KeepRunning()) {
    Desk desk;
    desk.launch({test::source_path("levels/01-classic.toml"), "--assets", test::source_path("")});
    desk.press({"Up", "p"});
    timer.counters["paused_percent"] = percent_of_a_core(desk.game());
    desk.press({"p"});
    desk.tool({"xdotool", "windowminimize", "--sync", desk.window()});
    timer.counters["minimised_percent"] = percent_of_a_core(desk.game());
  }
}

/// Both print a line once they have presented the frame that shows an R. The time includes starting xdotool.
void key_to_frame(benchmark::State& timer, const test::Words& command) {
  Desk desk;
  Process process(command, desk.environment());
  process.read_line();
  std::this_thread::sleep_for(1s);
  engine::Random random(1);
  std::vector<double> times;
  while (timer.KeepRunning()) {
    std::this_thread::sleep_for(std::chrono::microseconds(100'000 + random.below(17'000)));
    std::optional<Process> keyboard;
    times.push_back(milliseconds_for([&] {
      keyboard.emplace(test::Words{"xdotool", "key", "--delay", "0", "r"}, desk.environment());
      process.read_line();
    }));
    keyboard->wait();
  }
  report(timer, "ms", times);
}

/// From closing the saved file to the log's line, which follows the frame that shows it.
void save_to_screen(benchmark::State& timer) {
  Desk desk;
  const std::string level = test::read_text(test::source_path("levels/01-classic.toml"));
  test::write_text(desk.home() / "mine.toml", level);
  desk.launch({"mine.toml"});
  engine::Random random(1);
  std::vector<double> times;
  while (timer.KeepRunning()) {
    std::this_thread::sleep_for(std::chrono::microseconds(200'000 + random.below(17'000)));
    test::write_text(desk.home() / "mine.toml", fmt::format("seed = {}\n{}", times.size() + 1, level));
    times.push_back(milliseconds_for([&] { desk.await("reloaded"); }));
  }
  report(timer, "ms", times);
}

BENCHMARK_CAPTURE(launch, bare_window, bare_command)->Iterations(12)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(launch, game, game_command)->Iterations(12)->Unit(benchmark::kSecond);
BENCHMARK(headless_swarm_memory)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(idle)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(key_to_frame, bare_window, bare_command)->Iterations(41)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(key_to_frame, game, game_command)->Iterations(41)->Unit(benchmark::kSecond);
BENCHMARK(save_to_screen)->Iterations(51)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace lander::bench
