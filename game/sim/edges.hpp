#pragma once

#include "game/sim/rules.hpp"

namespace lander {

/// What an edge is part of.
struct EdgeOwner {
  const Mover* mover = nullptr;  ///< Null where it never changes.
  Vec2 origin{0, 0};             ///< The centre of the search, on the mover's side of the seam.

  /// Of the point of the edge that is `offset` from the centre of the search.
  Vec2 velocity_of(Vec2 offset, const TickPart& instant) const {
    return mover ? mover->velocity_of(origin + offset, instant) : Vec2{0, 0};
  }
};

struct AnyBox {
  bool operator()(const engine::Box& /*box*/) const { return true; }
};

/// Calls `visit(edge, owner)` with each edge of all that is solid whose bounds overlap `near` at that
/// instant. It may skip those within a box that `matters(box)` refuses. Boxes and edges are relative to
/// `centre`.
template <class Visit, class Matters = AnyBox>
void for_each_edge(const Rules& rules, Vec2 centre, const engine::Box& near, const TickPart& instant,
                   const Visit& visit, const Matters& matters = {}) {
  using engine::Box;
  using engine::Segment;
  const auto search = [&](const engine::SegmentTree& outline, const Placement& placement,
                          const EdgeOwner& owner) {
    const Vec2 origin = placement.seen(owner.origin);
    const double diagonal = engine::length(near.centre()) + engine::length(near.size()) / 2;
    const Box box = placement.is_turned() ? Box{origin, origin}.grown(diagonal)
                                          : Box{near.min + origin, near.max + origin};
    const auto relative = [&](Vec2 point) {
      return placement.is_turned() ? engine::turned(point - origin, placement.up) : point - origin;
    };
    const auto is_wanted = [&](const Box& bounds) {
      return bounds.overlaps(box) &&
             (placement.is_turned() || matters(Box{bounds.min - origin, bounds.max - origin}));
    };
    outline.search(is_wanted, [&](std::size_t, const Segment& edge) {
      if (Box::around(edge.a, edge.b).overlaps(box))
        visit(Segment{relative(edge.a), relative(edge.b)}, owner);
    });
  };
  const auto search_from = [&](Vec2 origin) {
    search(rules.ground.outlines(), {}, {nullptr, origin});
    rules.ground.movers().for_each_near({near.min + origin, near.max + origin}, instant.events,
                                        [&](const Mover& mover) {
                                          search(mover.outline, mover.placement(instant), {&mover, origin});
                                        });
  };
  search_from(centre);
  for (const double side : {0.0, rules.world.width}) {
    const double x = side - centre.x;
    if (side == 0 ? x < near.min.x : x > near.max.x) continue;
    if (rules.world.edges == Edges::wrap) search_from({centre.x + rules.world.width - 2 * side, centre.y});
    if (rules.world.edges == Edges::solid) visit(Segment{{x, near.min.y}, {x, near.max.y}}, EdgeOwner{});
  }
}

}  // namespace lander
