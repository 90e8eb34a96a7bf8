#pragma once

#include <array>
#include <cstddef>
#include <limits>

#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"

namespace lander {

/// Eight landers in open air, with an array for each number, so that a processor loads them together.
/// The numbers of a lane that it does not hold mean nothing.
struct alignas(64) Block {
  static constexpr std::size_t size = 8;
  static constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();
  using Numbers = std::array<double, size>;

  unsigned held = 0;  ///< A bit for each lane.
  // When each lane next needs scalar code, and the first of those, on the batch's clock.
  std::uint64_t first_due = 0;
  alignas(64) std::array<std::uint64_t, size> due{};

  Numbers x{};
  Numbers y{};
  Numbers velocity_x{};
  Numbers velocity_y{};
  Numbers angle{};
  Numbers spin{};
  Numbers fuel{};
  Numbers cargo{};
  Numbers gust_from{};
  Numbers gust_to{};
  Numbers gust_ticks{};  ///< Since the gust began.

  bool holds(std::size_t i) const { return (held >> i & 1U) != 0; }
  void release(std::size_t i) { held &= ~(1U << i); }

  void set_due(std::size_t i, std::uint64_t time) {
    due[i] = time;
    first_due = std::min(first_due, time);
  }

  /// A bit for each lane that is due by `now`. Each of those must be given a new time.
  unsigned take_due(std::uint64_t now) {
    if (first_due > now) return 0;
    unsigned lanes = 0;
    std::uint64_t first = never;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < size; ++i) {
      lanes |= unsigned{due[i] <= now} << i;
      first = std::min(first, due[i] <= now ? never : due[i]);
    }
    first_due = first;
    return lanes;
  }

  void hold(std::size_t i, const Rules& rules, const State& state, std::uint32_t seed) {
    held |= 1U << i;
    x[i] = state.position.x;
    y[i] = state.position.y;
    velocity_x[i] = state.velocity.x;
    velocity_y[i] = state.velocity.y;
    angle[i] = state.angle;
    spin[i] = state.spin;
    fuel[i] = state.fuel;
    cargo[i] = cargo_of(rules, state);
    if (rules.world.gust == 0) return;
    const Gust gust = gust_around(seed, state.tick);
    gust_from[i] = gust.from;
    gust_to[i] = gust.to;
    gust_ticks[i] = state.tick % Gust::period;
  }

  void read(std::size_t i, State& state) const {
    state.position = {x[i], y[i]};
    state.velocity = {velocity_x[i], velocity_y[i]};
    state.angle = angle[i];
    state.spin = spin[i];
    state.fuel = fuel[i];
  }
};

}  // namespace lander
