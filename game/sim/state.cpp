#include "game/sim/state.hpp"

#include "engine/core/hash.hpp"

namespace lander {

std::uint64_t hash_of(const State& state) {
  engine::Hash hash;
  hash.point(state.position).point(state.velocity).number(state.angle).number(state.spin).number(state.fuel);
  hash.whole(state.tick).whole(static_cast<std::uint64_t>(state.phase));
  return hash.whole(static_cast<std::uint64_t>(std::int64_t{state.pad} + 1)).value();
}

}  // namespace lander
