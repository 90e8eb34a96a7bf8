// Measures the figures for hard levels in docs/pilots.md, and fails where one misses its promise.
#include <fmt/format.h>

#include <ctime>

#include "engine/core/number_text.hpp"
#include "game/search/search.hpp"
#include "tests/rates/hard_levels.hpp"

namespace {

using namespace lander;

constexpr std::uint32_t levels_in_a_family = 50;
constexpr std::uint32_t promised = 47;

bool keeps_its_promise(std::string_view title, LevelPtr (*make)(std::uint32_t), std::uint32_t first_seed) {
  int by_autopilot = 0;
  std::uint32_t proven = 0;
  double longest = 0;
  for (std::uint32_t i = 0; i < levels_in_a_family; ++i) {
    const LevelPtr level = make(first_seed + i);
    const std::clock_t began = std::clock();
    const Proof proof = prove_or_search(level->rules, make_chart(level->rules)).finish();
    longest = std::max(longest, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    by_autopilot += proof.searched ? 0 : 1;
    proven += proof.landed() ? 1U : 0U;
    if (!proof.landed()) fmt::print("  seed {}: {}\n", first_seed + i, proof.nearest);
  }
  fmt::print(
      "{}: proved {} of {}, {} by the autopilot alone; a proof took {:.1f} s of processor time at most\n",
      title, proven, levels_in_a_family, by_autopilot, longest);
  return proven >= promised;
}

}  // namespace

int main(int argc, char** argv) try {
  const auto first_seed = engine::parse_whole<std::uint32_t>(argc > 1 ? argv[1] : "0");
  if (argc > 2 || !first_seed) {
    fmt::print(stderr, "Usage: ./dev rates [FIRST_SEED], where the seed is a whole number below 2^32\n");
    return 2;
  }
  const std::array kept{keeps_its_promise("Weak engines", test::weak_engine_level, *first_seed),
                        keeps_its_promise("Slow turning", test::slow_turning_level, *first_seed),
                        keeps_its_promise("Steep fast starts", test::steep_start_level, *first_seed),
                        keeps_its_promise("Tight tanks", test::tight_tank_level, *first_seed)};
  if (std::ranges::count(kept, false) == 0) return 0;
  fmt::print(stderr, "The proof must land {} of each {}.\n", promised, levels_in_a_family);
  return 1;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
