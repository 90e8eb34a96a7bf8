#include "game/pilots/budget.hpp"

#include "game/sim/hull_sweep.hpp"

namespace lander {

std::uint32_t Budget::cost_among_outlines(const Rules& rules, const State& state) {
  const HullSweep sweep(hull_at(rules.craft.size, state.angle), state.position,
                        state.velocity * tick_seconds);
  std::uint32_t looks = 0;
  rules.ground.outlines().search(
      [&](const engine::Box& box) {
        ++looks;
        return sweep.may_reach(box, 1);
      },
      [&](std::size_t, const engine::Segment&) { looks += 2; });
  return 2 + looks / 12;
}

}  // namespace lander
