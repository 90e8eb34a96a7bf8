#pragma once

#include "game/levels/kinds/kinds.hpp"

// The keys and checks of a `Motion`, for every kind that has one.
namespace lander {

inline constexpr std::size_t longest_path = 64;
inline constexpr double fastest_spin = 1440;

/// The kind's own keys, and then those of its member `motion`, but for a spin.
template <auto List, auto Member>
std::vector<LevelKey> with_motion_keys(std::vector<LevelKey> own) {
  using namespace keys;
  static constexpr auto patterns = std::to_array<Words>({"swing", "once", "loop"});
  own.push_back(key<List, Member, &Motion::travel>(
      pair("travel", any, {-400, 400}, "units", "How far it goes, in a straight line.")));
  own.push_back(key<List, Member, &Motion::path>(otherwise(
      "`travel`",
      points("path",
             "In place of `travel`: up to 64 offsets from where it begins, which it passes in turn."))));
  own.push_back(key<List, Member, &Motion::pattern>(keyword(
      "motion", patterns,
      "Whether it eases out and back, eases out and stays, or goes round and home at a steady speed.")));
  own.push_back(key<List, Member, &Motion::period>(
      number("period", {0.1, huge}, {1, 30}, "s", "The time that its whole `motion` takes.")));
  own.push_back(key<List, Member, &Motion::phase>(phase));
  own.push_back(key<List, Member, &Motion::starts, &Event::name>(
      event("starts", "It stands still until this event, and its time counts from there.")));
  return own;
}

/// `corners`, of which there is at least one, are the object's where its motion begins.
void check_motion(Findings& found, const std::string& path, const Motion& motion,
                  std::span<const Vec2> corners);
void review_motion(Findings& found, const std::string& path, const Motion& motion);

}  // namespace lander
