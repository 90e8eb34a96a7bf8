#include "game/session/reach_problems.hpp"

#include <fmt/format.h>

namespace lander {
namespace {

Problem out_of_reach(std::string_view table, std::size_t index, Reached reached, Vec2 where) {
  const bool walled_off = reached == Reached::walled_off;
  return {
      engine::Severity::warning, fmt::format("{}[{}]", table, index),
      fmt::format("the proof cannot reach this {}{}", table, walled_off ? ", which seems walled off" : ""),
      walled_off ? "open a way to it that is wider than the lander"
                 : "a person may still reach it; more `fuel` or `thrust`, or more room, would help",
      where};
}

}  // namespace

std::vector<Problem> problems_of(const Rules& rules, const Reach& reach) {
  std::vector<Problem> problems;
  for (std::size_t i = 0; i < reach.pads.size(); ++i) {
    if (reach.pads[i] != Reached::yes)
      problems.push_back(out_of_reach("pad", i, reach.pads[i], rules.ground.pads()[i].centre()));
  }
  for (std::size_t i = 0; i < reach.pickups.size(); ++i) {
    if (reach.pickups[i] != Reached::yes)
      problems.push_back(out_of_reach("pickup", i, reach.pickups[i], rules.pickups[i].position));
  }
  return problems;
}

}  // namespace lander
