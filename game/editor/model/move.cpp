#include "game/editor/model/edits.hpp"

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

  /// Goes as far as all can, and returns how far that is.
  double shift(double by) {
    for (const Member& m : members_) by = std::clamp(by, m.low - *m.value, m.high - *m.value);
    if (by == 0) return 0;
    for (const Member& m : members_) *m.value = std::clamp(tidy(*m.value + by), m.low, m.high);
    return by;
  }

 private:
  struct Member {
    double* value;
    double low;
    double high;
  };
  std::vector<Member> members_;
};

class Moving {
 public:
  Moving(Design& design, const Selection& selection) : design_(design), selection_(selection) {}

  void add_terrain() {
    if (!design_.points) return;
    std::vector<Vec2>& points = *design_.points;
    for (std::size_t first = 0; first < points.size(); ++first) {
      std::size_t end = first;
      while (end < points.size() && selection_.contains(Handle::point(end))) ++end;
      const double low = first > 0 ? std::max(points[first - 1].x, 0.0) : 0;
      const double high = end < points.size() ? std::min(points[end].x, width()) : width();
      for (; first < end; ++first) {
        x_.add(points[first].x, low, high);
        y_.add(points[first].y, 0, farthest);
      }
    }
  }

  void add(const Figure& figure) {
    const Handle object = figure.handle;
    const Geometry geometry = geometry_of(design_, object);
    const engine::Box track = geometry.motion ? geometry.motion->track_of({}) : engine::Box{};
    const bool whole = selection_.contains(object);
    if (geometry.deck) add_deck(*geometry.deck, figure, track);
    if (geometry.centre && whole) add_free(*geometry.centre, track);
    if (geometry.motion && geometry.motion->pivot && whole) add_free(*geometry.motion->pivot, track);
    for (std::size_t i = 0; geometry.corners && i < geometry.corners->size(); ++i) {
      if (whole || selection_.contains(object.with(Part::corner, i))) add_free((*geometry.corners)[i], track);
    }
  }

  /// Whether anything moved.
  bool shift(Vec2 by) {
    by = {x_.shift(by.x), y_.shift(by.y)};
    for (PadDesign* const pad : followers_)
      pad->y = by.y == 0 ? std::nullopt : std::optional(snapped(*pad->y, finest_step));
    return by != Vec2{0, 0};
  }

 private:
  double width() const { return design_.world.width; }

  void add_deck(PadDesign& pad, const Figure& figure, const engine::Box& track) {
    const bool left = selection_.contains(figure.handle.with(Part::left_end));
    const bool right = selection_.contains(figure.handle.with(Part::right_end));
    if (selection_.contains(figure.handle) || (left && right)) {
      add_x(pad.left, track);
      add_x(pad.right, track);
      if (!pad.y) followers_.push_back(&pad);
      y_.add(pad.y.emplace(figure.centre.y), 0, farthest);
    } else if (left) {
      x_.add(pad.left, 0, tidy(pad.right - narrowest_pad));
    } else if (right) {
      x_.add(pad.right, tidy(pad.left + narrowest_pad), width());
    }
  }

  void add_free(Vec2& point, const engine::Box& track) {
    add_x(point.x, track);
    y_.add(point.y, -farthest, farthest);
  }

  /// `track` is the box round the offsets that it travels by.
  void add_x(double& x, const engine::Box& track) { x_.add(x, 0 - track.min.x, width() - track.max.x); }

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
  for (const Handle handle : selection) write_out(design, handle);

  Moving moving(design, selection);
  moving.add_terrain();
  for (const Handle object : objects_of(selection)) moving.add(shapes.figure_of(object));
  if (moving.shift(by)) return;
  design.pads = pads;
  design.position = position;
}

}  // namespace lander
