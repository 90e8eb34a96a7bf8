// Measures the autopilot's figures in docs/pilots.md, and fails where one misses its promise.
#include <fmt/format.h>

#include <ctime>

#include "engine/core/number_text.hpp"
#include "game/pilots/proof.hpp"
#include "tests/rates/random_levels.hpp"

namespace {

using namespace lander;

/// Proves `count` levels, and returns the percentage that were landed.
double landing_rate(std::string_view title, LevelPtr (*make)(std::uint32_t), std::uint32_t first_seed,
                    std::uint32_t count) {
  std::uint32_t landed = 0;
  std::vector<double> milliseconds;
  for (std::uint32_t i = 0; i < count; ++i) {
    const LevelPtr level = make(first_seed + i);
    const std::clock_t began = std::clock();
    const Proof proof = prove(level->rules, make_chart(level->rules));
    milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    if (proof.landed()) {
      ++landed;
    } else {
      fmt::print("  seed {}: {}\n", first_seed + i, proof.nearest);
    }
  }
  std::ranges::sort(milliseconds);
  fmt::print("{}: landed {} of {}; a proof took {:.0f} ms of processor time at the median, {:.0f} at most\n",
             title, landed, count, milliseconds[count / 2], milliseconds.back());
  return 100.0 * landed / count;
}

/// The most by which the fuel burnt exceeds the least possible, as a percentage.
double worst_extra_fuel(std::uint32_t first_seed, std::uint32_t count) {
  double worst = 0;
  for (std::uint32_t i = 0; i < count; ++i) {
    const LevelPtr level = test::drop_level(first_seed + i);
    const Proof proof = prove(level->rules, make_chart(level->rules));
    const double burnt = level->rules.start.fuel - (proof.landed() ? proof.end.fuel : 0);
    worst = std::max(worst, 100 * (burnt / test::least_fuel_for_drop(level->rules) - 1));
  }
  fmt::print("Straight drops: at most {:.1f}% more fuel than the optimum, over {}\n", worst, count);
  return worst;
}

}  // namespace

int main(int argc, char** argv) try {
  const auto first_seed = engine::parse_whole<std::uint32_t>(argc > 1 ? argv[1] : "0");
  if (argc > 2 || !first_seed) {
    fmt::print(stderr, "Usage: ./dev rates [FIRST_SEED], where the seed is a whole number below 2^32\n");
    return 2;
  }
  const double open = landing_rate("Random levels", test::random_level, *first_seed, 1000);
  const double roofed = landing_rate("Roofed levels", test::roofed_level, *first_seed, 100);
  const double extra_fuel = worst_extra_fuel(*first_seed, 100);
  if (open >= 99 && roofed >= 95 && extra_fuel <= 5) return 0;
  fmt::print(stderr, "The autopilot must land 99% and 95% of these, and burn at most 5% more.\n");
  return 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
