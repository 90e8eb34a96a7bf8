#include "game/editor/model/move.hpp"

#include "game/editor/model/grid.hpp"
#include "game/levels/level.hpp"

namespace lander {
namespace {

constexpr double narrowest_pad = 1;

/// Coordinates that move together along one axis, each within bounds of its own.
class Axis {
 public:
  void add(double& value, double low, double high) {
    // What is out of bounds already may come back, and may stay.
    members_.push_back({&value, std::min(low, value), std::max(high, value)});
  }

  double allowed(double by) const {
    for (const Member& m : members_) by = std::clamp(by, m.low - *m.value, m.high - *m.value);
    return by;
  }

  void shift(double by) {
    by = allowed(by);
    if (by == 0) return;
    for (const Member& m : members_) *m.value = std::clamp(tidy(*m.value + by), m.low, m.high);
  }

 private:
  struct Member {
    double* value;
    double low;
    double high;
  };
  std::vector<Member> members_;
};

class Movers {
 public:
  Movers(Design& design, const Selection& selection) : design_(design), selection_(selection) {}

  void add_terrain() {
    if (!design_.points) return;
    std::vector<Vec2>& points = *design_.points;
    for (std::size_t first = 0; first < points.size(); ++first) {
      std::size_t end = first;
      while (end < points.size() && selection_.contains({Part::point, end})) ++end;
      const double low = first > 0 ? std::max(points[first - 1].x, 0.0) : 0;
      const double high = end < points.size() ? std::min(points[end].x, width()) : width();
      for (; first < end; ++first) {
        x_.add(points[first].x, low, high);
        y_.add(points[first].y, 0, farthest);
      }
    }
  }

  void add_pad(std::size_t index, double height) {
    PadDesign& pad = design_.pads[index];
    const bool left = selection_.contains({Part::pad_left, index});
    const bool right = selection_.contains({Part::pad_right, index});
    if (selection_.contains({Part::pad, index}) || (left && right)) {
      add_x(pad.left, pad.motion);
      add_x(pad.right, pad.motion);
      if (!pad.y) followers_.push_back(&pad);
      y_.add(pad.y.emplace(height), 0, farthest);
    } else if (left) {
      x_.add(pad.left, 0, tidy(pad.right - narrowest_pad));
    } else if (right) {
      x_.add(pad.right, tidy(pad.left + narrowest_pad), width());
    }
  }

  void add_rock(std::size_t index) {
    std::vector<Vec2>& corners = design_.rocks[index].points;
    const bool whole = selection_.contains({Part::rock, index});
    for (std::size_t i = 0; i < corners.size(); ++i) {
      if (whole || selection_.contains({Part::corner, index, i}))
        add_free(corners[i], design_.rocks[index].motion);
    }
  }

  template <class Thing>
  void add_things(std::vector<Thing>& things, Part part) {
    for (std::size_t i = 0; i < things.size(); ++i) {
      if (selection_.contains({part, i})) add_free(things[i].position);
    }
  }

  void add_free(Vec2& point, const Motion& motion = {}) {
    add_x(point.x, motion);
    y_.add(point.y, -farthest, farthest);
  }

  /// Whether anything moved.
  bool shift(Vec2 by) {
    by = {x_.allowed(by.x), y_.allowed(by.y)};
    x_.shift(by.x);
    y_.shift(by.y);
    for (PadDesign* const pad : followers_)
      pad->y = by.y == 0 ? std::nullopt : std::optional(snapped(*pad->y, finest_step));
    return by != Vec2{0, 0};
  }

 private:
  double width() const { return design_.world.width; }

  void add_x(double& x, const Motion& motion) {
    x_.add(x, std::max(0.0, -motion.travel.x), width() - std::max(0.0, motion.travel.x));
  }

  Design& design_;
  const Selection& selection_;
  Axis x_;
  Axis y_;
  std::vector<PadDesign*> followers_;  ///< Pads that take their height from the ground.
};

}  // namespace

void move_selection(Design& design, const Shapes& shapes, const Selection& selection, Vec2 by) {
  // What the file leaves to a default is written out only if it does move.
  const std::vector<PadDesign> pads = design.pads;
  const std::optional<Vec2> position = design.position;
  if (std::ranges::any_of(selection, &Handle::of_pad)) design.pads = pads_of(design);

  Movers movers(design, selection);
  movers.add_terrain();
  for (std::size_t i = 0; i < design.pads.size(); ++i) movers.add_pad(i, shapes.pads()[i].y);
  for (std::size_t i = 0; i < design.rocks.size(); ++i) movers.add_rock(i);
  movers.add_things(design.pickups, Part::pickup);
  movers.add_things(design.fields, Part::field);
  movers.add_things(design.signs, Part::sign);
  if (selection.contains({Part::start})) movers.add_free(design.position.emplace(design.start_position()));
  if (movers.shift(by)) return;
  design.pads = pads;
  design.position = position;
}

}  // namespace lander
