#include "game/sim/state.hpp"

#include "engine/core/hash.hpp"

namespace lander {

std::uint64_t hash_of(const State& state) {
  engine::Hash hash;
  hash.point(state.position).point(state.velocity).number(state.angle).number(state.spin).number(state.fuel);
  hash.whole(state.tick).whole(static_cast<std::uint64_t>(state.phase));
  hash.whole(static_cast<std::uint64_t>(std::int64_t{state.pad} + 1));
  if (state.stance != Stance::airborne || state.stops_made != 0 || state.pickups != 0)
    hash.whole(static_cast<std::uint64_t>(state.stance)).whole(state.stops_made).whole(state.pickups);
  return hash.value();
}

}  // namespace lander
