#include "game/sim/motion.hpp"

#include <cassert>

#include "engine/core/trigonometry.hpp"
#include "game/sim/state.hpp"

namespace lander {

double cycle_share(double period, double phase, double ticks) {
  assert(period > 0);
  const double cycles = ticks / (period * ticks_per_second) + phase;
  return cycles - std::floor(cycles);
}

Vec2 Motion::offset_at(double ticks) const {
  if (!moves()) return {0, 0};
  const double cosine = engine::heading(360 * cycle_share(period, phase, ticks)).y;
  return travel * ((1 - cosine) / 2);
}

Vec2 Motion::offset_within(std::uint32_t tick, double share) const {
  if (share == 0 || share == 1) return offset_at(tick + share);
  return engine::mix(offset_at(tick), offset_at(tick + 1.0), share);
}

Vec2 Motion::velocity_at(std::uint32_t tick) const {
  return (offset_at(tick) - offset_at(tick - 1.0)) * double{ticks_per_second};
}

Vec2 Motion::peak_velocity() const {
  return travel * (std::numbers::pi / period);
}

}  // namespace lander
