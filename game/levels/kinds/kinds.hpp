#pragma once

#include <fmt/format.h>

#include "game/levels/checks.hpp"
#include "game/levels/key_makers.hpp"

namespace lander {

/// What a kind of level object means in a file. Each kind fills this in, in its own file of this folder.
/// The functions are references, so that leaving one out does not compile.
struct ObjectKind {
  engine::TableInfo table;
  bool is_ground = false;  ///< The ground is made of it, so its table follows [terrain] in a file.
  std::vector<LevelKey> keys;

  /// Finds the errors in one object, whose path is such as `pad[1]`.
  void (&check)(Findings& found, std::size_t item, const std::string& path);

  /// Warns of what is legal but surely unmeant in one object. The level is valid by then.
  void (&review)(Findings& found, std::size_t item, const std::string& path, const Rules& rules);

  /// Gives the flight what it needs of these objects.
  void (&add_to_rules)(const Design& design, Rules& rules);
};

const ObjectKind& kind_of(std::vector<PadDesign> Design::*);
const ObjectKind& kind_of(std::vector<Rock> Design::*);
const ObjectKind& kind_of(std::vector<StopDesign> Design::*);
const ObjectKind& kind_of(std::vector<Pickup> Design::*);
const ObjectKind& kind_of(std::vector<Field> Design::*);
const ObjectKind& kind_of(std::vector<Sign> Design::*);
const ObjectKind& kind_of(std::vector<Trigger> Design::*);
const ObjectKind& kind_of(std::vector<Load> Design::*);
const ObjectKind& kind_of(std::vector<Decor> Design::*);

/// All of those, in the order of `for_each_kind`.
std::vector<const ObjectKind*> object_kinds();

/// The kind's own keys, and then those of its member `presence`.
template <auto List, auto Member>
std::vector<LevelKey> with_presence_keys(std::vector<LevelKey> own) {
  using namespace keys;
  own.push_back(key<List, Member, &Presence::after, &EventList::names>(
      after("It is absent until these events have all fired.")));
  own.push_back(key<List, Member, &Presence::until, &Event::name>(
      event("until", "It is gone once this event has fired.")));
  return own;
}

/// Errors in the `points` of the object at `path`, which is a `noun`.
void check_outline(Findings& found, const std::string& path, std::string_view noun,
                   const std::vector<Vec2>& points);

/// Warns where the box of the object at `path`, which is a `noun`, is beyond the lander's reach.
void review_box(Findings& found, const std::string& path, std::string_view noun, Vec2 centre, Vec2 size,
                const Rules& rules);

/// For a kind whose keys cannot clash.
inline void no_checks(Findings&, std::size_t, const std::string&) {}
inline void no_review(Findings&, std::size_t, const std::string&, const Rules&) {}

/// For a kind that a flight takes as the file has it.
template <auto From, auto To>
void copy_to_rules(const Design& design, Rules& rules) {
  rules.*To = design.*From;
}

/// For a kind that is only seen, or that the rules have already as part of the ground.
inline void nothing_to_add(const Design&, Rules&) {}

// The keys and checks of a `Motion`, for every kind that has one.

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
