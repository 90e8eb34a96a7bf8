// `./dev caves`: lands every cave that the daily mission and the cave run can ever give.

#include <fmt/format.h>

#include "game/levels/level.hpp"
#include "game/levels/sites.hpp"
#include "game/pilots/proof.hpp"

namespace lander::test {
namespace {

bool is_proven(const Design& design, const std::string& name) {
  const BuiltLevel built = build_level(design);
  for (const Problem& problem : built.problems)
    fmt::print("{}: {}: {}\n", name, problem.path, problem.message);
  if (!built.problems.empty()) return false;
  const Proof proof = prove(built.level->rules, make_level_plan(built.level->rules));
  const bool good = proof.landed() && proof.score >= design.gold.value_or(0);
  fmt::print("{}: scores {}{}\n", name, proof.score, good ? "" : ", which FAILS. " + proof.nearest);
  std::fflush(stdout);
  return good;
}

bool prove_all() {
  std::uint32_t missions = 0;
  for (std::uint32_t day = 0; day < daily_caves; ++day) {
    const Design mission = daily_mission(std::chrono::sys_days(std::chrono::days(day)));
    missions += is_proven(mission, fmt::format("day {}", day)) ? 1U : 0U;
  }
  fmt::print("The autopilot lands {} of {} daily missions with gold.\n", missions, daily_caves);

  constexpr std::uint32_t all_sites = cave_grades * caves_of_a_grade;
  std::uint32_t sites = 0;
  for (std::uint32_t i = 0; i < all_sites; ++i) {
    Design site = graded_cave(i / caves_of_a_grade, i % caves_of_a_grade);
    site.fuel = 150;
    sites += is_proven(site, fmt::format("grade {}, cave {}", i / caves_of_a_grade, i % caves_of_a_grade))
                 ? 1U
                 : 0U;
  }
  fmt::print("It lands {} of {} sites of the cave run, on 150 fuel.\n", sites, all_sites);
  return missions == daily_caves && sites == all_sites;
}

}  // namespace
}  // namespace lander::test

int main() {
  return lander::test::prove_all() ? 0 : 1;
}
