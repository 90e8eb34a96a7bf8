#include "game/view/places.hpp"

#include "game/sim/edges.hpp"

namespace lander {

Vec2 offset_from_deck(const Rules& rules, const Pad& pad, const State& state) {
  const Vec2 offset = offset_between(rules.world, pad.at(state).centre(), state.position);
  return {offset.x - std::clamp(offset.x, -pad.width() / 2, pad.width() / 2), offset.y};
}

std::size_t nearest_pad(const Rules& rules, const State& state) {
  const auto pads = rules.ground.pads();
  const auto distance = [&](const Pad& pad) {
    return std::pair(pad.presence.standing(state.events),
                     engine::length(offset_from_deck(rules, pad, state)));
  };
  return static_cast<std::size_t>(std::ranges::min_element(pads, {}, distance) - pads.begin());
}

std::optional<Vec2> nearest_solid(const Rules& rules, Vec2 centre, double reach,
                                  const std::optional<TickPart>& instant) {
  std::optional<Vec2> nearest;
  for_each_edge(rules, centre, engine::Box{}.grown(reach), instant.value_or(TickPart{Events{}}),
                [&](const engine::Segment& edge, const EdgeOwner& owner) {
                  const Vec2 offset = edge.nearest_to({0, 0});
                  if (engine::length(offset) >= reach || (owner.mover && !instant)) return;
                  reach = engine::length(offset);
                  nearest = centre + offset;
                });
  return nearest;
}

Vec2 carried_by_pad(const Rules& rules, int pad, double from, double to, const Events& events) {
  const Motion& motion = rules.ground.pads()[static_cast<std::size_t>(pad)].motion;
  return motion.offset_at(to, events) - motion.offset_at(from, events);
}

}  // namespace lander
