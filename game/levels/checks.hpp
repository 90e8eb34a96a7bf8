#pragma once

#include "game/levels/level.hpp"

namespace lander {

/// A design that is being checked, and the problems found in it so far.
class Findings {
 public:
  Findings(const Design& checked, const WasReadWell& was_read_well)
      : design(checked), read_well(was_read_well) {}

  /// Without `where`, the editor marks the centre of the object that `path` is in.
  void refuse(std::string path, std::string message, std::string hint, std::optional<Vec2> where = {});
  void warn(std::string path, std::string message, std::string hint, std::optional<Vec2> where = {});
  /// For a limit on a level's size.
  void refuse_excess(std::string path, std::string message, std::string hint = "remove some");

  /// Whether that key was read well in every item of a table that repeats.
  bool knows_all(std::string_view table, std::string_view key) const;

  /// False where the world's width is itself at fault.
  bool is_outside(double x) const { return (x < 0 || x > design.world.width) && read_well("world.width"); }
  void require_within_width(std::string path, std::string_view what, Vec2 point, std::string_view more = {});
  void require_within_width(std::string_view path, std::string_view what, std::span<const Vec2> points);

  void require_colour(std::string path, std::string_view text);

  /// `path` is that of a key which holds a pad's name.
  void require_pad(std::string path, std::string_view name);

  /// Whether there is an error whose path begins with `under`.
  bool has_error(std::string_view under = {}) const;

  /// It keeps one problem more than can be shown, so that the reader can be told that there are more.
  bool is_full() const { return problems_.size() > engine::most_diagnostics; }
  std::size_t count() const { return problems_.size(); }
  std::vector<Problem> take() { return std::move(problems_); }

  const Design& design;
  const WasReadWell& read_well;

 private:
  void add(Problem problem);

  std::vector<Problem> problems_;
};

/// The nearest of `names`, or else a list of them, which `all` describes.
std::string hint_for_name(std::string_view typed, std::span<const std::string_view> names,
                          std::string_view all);

// The checks of a level as a whole, in the order in which `build_level` makes them. Each kind of object has
// its own, in the folder `kinds`.

/// A level with too many points is checked no further, because that could take long.
void check_point_count(Findings& found);

/// Errors in the terrain, the hull, the tank and the colours.
void check_basics(Findings& found);

/// Errors in the events: too many, one that nothing fires, and a circle of them that wait for each other.
void check_events(Findings& found);

/// Errors in where the lander starts.
void check_start(Findings& found, const Rules& rules);

/// Warns of what is legal, but surely unmeant.
void review_basics(Findings& found, const Rules& rules);
void review_events(Findings& found);

/// Warns where the lander cannot lift `mass` more, which is that key of the object at `path`.
void review_burden(Findings& found, const std::string& path, std::string_view key, double mass,
                   const Rules& rules);

}  // namespace lander
