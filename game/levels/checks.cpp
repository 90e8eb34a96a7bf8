#include "game/levels/checks.hpp"

#include <fmt/format.h>

#include "engine/core/polygon.hpp"
#include "game/levels/findings.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

class LayoutCheck {
 public:
  LayoutCheck(const Design& design, const WasReadWell& read_well)
      : design_(design), read_well_(read_well), knows_width_(read_well("world.width")) {}

  std::vector<Problem> run() && {
    if (!check_point_count()) return found_.take();
    if (read_well_("terrain")) check_terrain();
    const bool drawn = (design_.points || !read_well_("terrain.points")) && !design_.generator &&
                       read_well_("terrain.generate");
    if (drawn && design_.pads.empty() && read_well_("pad")) {
      found_.refuse("terrain", "the level has no pad to land on", "add a [[pad]] with `left` and `right`");
    }
    for (std::size_t i = 0; i < design_.pads.size(); ++i) check_pad(i);
    for (std::size_t i = 0; i < design_.rocks.size(); ++i) check_rock(i);
    check_hull();
    return found_.take();
  }

 private:
  bool is_outside(Vec2 point) const { return knows_width_ && (point.x < 0 || point.x > design_.world.width); }

  void check_within_width(std::string path, std::string_view what, Vec2 point, std::string_view others = {}) {
    if (!is_outside(point)) return;
    found_.refuse(
        std::move(path), fmt::format("{} lies outside the world, at x = {}{}", what, point.x, others),
        fmt::format("keep x from 0 to {}, or change `width` in [world]", design_.world.width), point);
  }

  /// Points that stray together have one cause, so each run of them is one problem.
  void check_all_within_width(std::string_view path, std::string_view what, std::span<const Vec2> points) {
    const auto outside = [this](Vec2 point) { return is_outside(point); };
    auto first = std::ranges::find_if(points, outside);
    while (first != points.end() && !found_.is_full()) {
      const auto last = std::find_if_not(first, points.end(), outside);
      check_within_width(fmt::format("{}[{}]", path, first - points.begin()), what, *first,
                         last - first > 1 ? fmt::format(", the first of {} in a row", last - first) : "");
      first = std::find_if(last, points.end(), outside);
    }
  }

  bool check_point_count() {
    std::size_t count = design_.points ? design_.points->size() : 0;
    for (const Rock& rock : design_.rocks) count += rock.points.size();
    if (count <= most_points) return true;
    found_.add({.path = "terrain.points",
                .message = fmt::format("the level has {} points, and the limit is 100,000", count),
                .hint = "remove some",
                .fault = engine::Fault::file});
    return false;
  }

  void check_terrain() {
    if (design_.points && design_.generator) {
      return found_.refuse("terrain.generate", "the terrain has both `points` and [terrain.generate]",
                           "keep one of them");
    }
    if (design_.generator) return;
    if (!design_.points) {
      return found_.refuse("terrain", "the level has no terrain",
                           "add [terrain] with `points = [[0, 100], [1280, 100]]`, or [terrain.generate]");
    }
    const std::vector<Vec2>& points = *design_.points;
    if (points.size() < 2)
      found_.refuse("terrain.points", "the terrain needs at least two points",
                    "write [[0, 100], [1280, 100]]");
    check_all_within_width("terrain.points", "this point", points);
    const auto steps_back = [&](std::size_t i) { return i > 0 && points[i].x < points[i - 1].x; };
    for (std::size_t i = 1; i < points.size(); ++i) {
      if (!steps_back(i) || steps_back(i - 1) || is_outside(points[i - 1]) || is_outside(points[i])) continue;
      found_.refuse(
          fmt::format("terrain.points[{}]", i),
          fmt::format("the terrain runs backwards: x = {} comes after x = {}", points[i].x, points[i - 1].x),
          "list the points from left to right; an overhang is a [[rock]]", points[i]);
    }
  }

  Vec2 pad_end(const PadDesign& pad, double x) const {
    if (pad.y) return {x, *pad.y};
    if (!design_.points || design_.points->empty()) return {x, 0};
    return {x, std::ranges::min(*design_.points, {}, [x](Vec2 p) { return std::abs(p.x - x); }).y};
  }

  bool has_ends(std::size_t pad) const {
    return read_well_(fmt::format("pad[{}].left", pad)) && read_well_(fmt::format("pad[{}].right", pad));
  }

  /// Pads on the ground shape it, so they keep apart at any height. Floating ones clash only side by side.
  bool share_a_level(std::size_t first, std::size_t second) const {
    const PadDesign& a = design_.pads[first];
    const PadDesign& b = design_.pads[second];
    if (!read_well_(fmt::format("pad[{}].floating", first)) ||
        !read_well_(fmt::format("pad[{}].floating", second)))
      return false;
    return a.floating == b.floating && (!a.floating || (a.y && a.y == b.y && a.motion == b.motion));
  }

  void check_pad(std::size_t index) {
    if (!has_ends(index)) return;
    const PadDesign& pad = design_.pads[index];
    const std::string path = fmt::format("pad[{}]", index);
    if (pad.left >= pad.right) {
      return found_.refuse(
          path + ".left",
          fmt::format("the pad's `left` ({}) must be less than its `right` ({})", pad.left, pad.right),
          "swap them, or widen the pad", pad_end(pad, pad.left));
    }
    check_within_width(path + ".left", "the pad's left end", pad_end(pad, pad.left));
    check_within_width(path + ".right", "the pad's right end", pad_end(pad, pad.right));
    const bool wraps = design_.world.edges == Edges::wrap && knows_width_ && read_well_("world.edges");
    for (std::size_t i = 0; i < index; ++i) {
      const PadDesign& other = design_.pads[i];
      const bool meet = pad.left <= other.right && other.left <= pad.right;
      const bool meet_at_seam = wraps && std::min(pad.left, other.left) == 0 &&
                                std::max(pad.right, other.right) == design_.world.width;
      if (other.left >= other.right || !(meet || meet_at_seam) || !has_ends(i) || !share_a_level(i, index))
        continue;
      return found_.refuse(path + ".left",
                           fmt::format("this pad overlaps or touches the one from {} to {}{}", other.left,
                                       other.right, meet ? "" : ", across the seam"),
                           "leave a gap between them", pad_end(pad, (pad.left + pad.right) / 2));
    }
  }

  void check_rock(std::size_t index) {
    const std::string path = fmt::format("rock[{}].points", index);
    if (!read_well_(path)) return;
    const std::vector<Vec2>& points = design_.rocks[index].points;
    check_all_within_width(path, "this corner", points);

    // A corner given twice in a row, or again to close the outline, changes nothing.
    const std::vector<Vec2> corners = engine::distinct_corners(points);
    if (corners.size() < 3) {
      return found_.refuse(path, "a rock needs at least three different corners", "add some",
                           points.empty() ? std::nullopt : std::optional(points[0]));
    }
    const auto in_line = [&](Vec2 corner) {
      return engine::cross(corners[1] - corners[0], corner - corners[0]) == 0;
    };
    if (std::ranges::all_of(corners, in_line))
      return found_.refuse(path, "the rock's corners all lie on one line",
                           "move one off it, to give the rock some thickness", corners[0]);
    const auto crossing = engine::find_crossing(corners);
    if (!crossing) return;
    const Vec2 first = corners[crossing->front()];
    const Vec2 second = corners[crossing->back()];
    found_.refuse(fmt::format("{}[{}]", path, std::ranges::find(points, second) - points.begin()),
                  fmt::format("the rock crosses itself: the edges from [{}, {}] and from [{}, {}] meet",
                              first.x, first.y, second.x, second.y),
                  "list the corners in order, going round the outline once", second);
  }

  void check_hull() {
    const double most = design_.world.width / 4;
    if (!knows_width_ || std::max(design_.craft.size.x, design_.craft.size.y) <= most) return;
    found_.refuse("lander.size", "the hull is larger than a quarter of the world's width",
                  fmt::format("keep each side of `size` to {}, or widen the world", most),
                  design_.start_position());
  }

  const Design& design_;
  const WasReadWell& read_well_;
  bool knows_width_;
  Findings found_;
};

}  // namespace

std::vector<Problem> check_layout(const Design& design, const WasReadWell& read_well) {
  return LayoutCheck(design, read_well).run();
}

std::vector<Problem> check_start(const Design& design, const Rules& rules) {
  const Vec2 at = rules.start.position;
  const auto refusal = [&](std::string_view complaint, std::string hint) {
    const std::string_view path = design.position ? "lander.position" : "terrain";
    return std::vector<Problem>{{engine::Severity::error, std::string(path),
                                 fmt::format("the lander starts {}, at [{}, {}]", complaint, at.x, at.y),
                                 std::move(hint), at}};
  };
  if (outside_world(rules.world, rules.craft, at)) {
    const double margin = rules.world.edges == Edges::walls ? rules.craft.size.x / 2 : 0;
    return refusal("beyond a side edge",
                   fmt::format("keep its x from {} to {}", margin, rules.world.width - margin));
  }
  if (has_room(rules, start_state(rules))) return {};

  const Hull hull = hull_at(rules.craft.size, rules.start.angle);
  const auto [left, right] = std::minmax({hull[0].x, hull[1].x, hull[2].x});
  if (rules.world.edges == Edges::solid && (at.x + left <= 0 || at.x + right >= rules.world.width)) {
    return refusal("against a solid edge",
                   fmt::format("keep its x above {:g} and below {:g}", -left, rules.world.width - right));
  }
  const auto without_rocks = [&](std::span<const Pad> pads) {
    return Ground({rules.ground.profile().begin(), rules.ground.profile().end()}, {pads.begin(), pads.end()},
                  {}, rules.world.width, rules.world.edges, hull_radius(rules.craft.size));
  };
  const Ground bare = without_rocks({});
  if (!bare.overlaps(hull, at)) {
    if (without_rocks(rules.ground.pads()).overlaps_at(hull, at, TickPart::instant(0)))
      return refusal("in a floating pad", "move the pad, or set `position` in [lander] a little above it");
    return refusal("in a rock", "move the rock, or `position` in [lander]");
  }
  const double above = bare.highest() + hull_radius(rules.craft.size) + 1;
  return refusal("in the ground", fmt::format("set `position` in [lander] higher than y = {}",
                                              std::ceil(above - bare.clearance_below(hull, {at.x, above}))));
}

}  // namespace lander
