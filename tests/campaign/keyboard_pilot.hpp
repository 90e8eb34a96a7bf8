#pragma once

#include <deque>

#include "game/pilots/pilot.hpp"
#include "game/sim/step.hpp"

namespace lander::test {

/// What a person at the keys is trying to do.
struct Aim {
  double lean = 0;  ///< Degrees.
  double sink = 0;  ///< It burns while it falls faster than this.
};

/// The hands of a beginner. They have only on/off keys, see the state a quarter of a second late, and move at
/// most ten times a second.
class SlowHands : public Pilot {
 public:
  Command command(const Rules& rules, const State& state) final {
    if (past_.empty()) past_.assign(reaction_ticks, {state, {}});
    if (state.tick % ticks_per_move == 0) keys_ = choose_keys(rules);
    past_.pop_front();
    past_.push_back({state, keys_});
    return keys_;
  }

 private:
  static constexpr std::size_t reaction_ticks = ticks_per_second / 4;
  static constexpr std::uint32_t ticks_per_move = ticks_per_second / 10;

  struct Moment {
    State state;
    Command keys;
  };

  virtual Aim aim(const Rules& rules, const State& seen) = 0;

  Command choose_keys(const Rules& rules) {
    const State& seen = past_.front().state;
    // Like a person, it knows that it has been turning, though it cannot see that yet.
    double angle = seen.angle;
    for (const Moment& moment : past_)
      angle += moment.keys.turn_share() * rules.craft.turn_rate * tick_seconds;

    const auto [lean, sink] = aim(rules, seen);
    const double turn = std::abs(lean - angle) < 7 ? 0 : std::copysign(1, lean - angle);
    return Command::nearest(turn, -seen.velocity.y > sink ? 1 : 0);
  }

  std::deque<Moment> past_;
  Command keys_;
};

/// Stands in for a beginner. It flies by rules of thumb, to the widest pad, and knows no routes.
class KeyboardPilot final : public SlowHands {
  Aim aim(const Rules& rules, const State& seen) override {
    const Pad pad = std::ranges::max(rules.ground.pads(), {}, [](const Pad& p) { return p.right - p.left; });
    const Vec2 to_pad = offset_between(rules.world, seen.position, pad.centre());
    const double altitude = altitude_of(rules, seen);
    const bool over_pad = std::abs(to_pad.x) < (pad.right - pad.left) / 2 - rules.craft.size.x / 2;

    const double drift = std::clamp(to_pad.x * 0.3, -60.0, 60.0);
    return {over_pad && altitude < 25 ? 0 : std::clamp(drift - seen.velocity.x, -30.0, 30.0),
            over_pad ? 12 + altitude * 0.25 : std::clamp((altitude - 70) * 0.25, -20.0, 35.0)};
  }
};

}  // namespace lander::test
