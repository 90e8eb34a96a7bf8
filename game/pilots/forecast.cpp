#include "game/pilots/forecast.hpp"

#include "game/pilots/budget.hpp"
#include "game/pilots/self_levelling.hpp"
#include "game/pilots/steering.hpp"
#include "game/sim/knock.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/verdict.hpp"

namespace lander {
namespace {

constexpr std::uint32_t most_dots = std::tuple_size_v<decltype(Forecast::dots)>;
constexpr std::uint32_t ticks_per_snapshot = 10;
constexpr std::uint32_t most_snapshots = 3 * most_dots;
constexpr std::uint32_t work_to_coast = 4000;
constexpr std::uint32_t work_to_brake = 6000;

/// A forecast ends at the next touch, and a brake mark is for touching without a knock.
State without_armour(const Rules& rules, State state) {
  state.knocks = static_cast<std::uint8_t>(rules.craft.armour);
  state.knock_tick = state.tick - knock_ticks - 1;
  return state;
}

/// The flight with no command, kept as snapshots so that any moment of it is quickly had.
class Coast {
 public:
  Coast(const Rules& rules, const State& from) : rules_(rules), end_(from) {
    // The snapshots fall on the same ticks from one frame to the next, so that the dots stand still.
    for (Budget budget(work_to_coast); end_.in_air() && count_ < most_snapshots && !budget.spent();) {
      snapshots_[count_++] = end_;
      do {
        budget.step(rules, end_, {});
      } while (end_.in_air() && end_.tick % ticks_per_snapshot != 0);
    }
  }

  const State& end() const { return end_; }
  std::span<const State> snapshots() const { return {snapshots_.data(), count_}; }

  State at(std::uint32_t tick) const {
    State state = snapshots_[tick / ticks_per_snapshot - snapshots_[0].tick / ticks_per_snapshot];
    while (state.tick < tick) step(rules_, state, {});
    return state;
  }

 private:
  const Rules& rules_;
  State end_;
  std::array<State, most_snapshots> snapshots_;
  std::size_t count_ = 0;
};

/// A moment at which to brake, and what comes of it.
struct Probe {
  State state;
  /// The height that is left when the fall has slowed to the limit. Where the lander touches first this is
  /// negative: about the height that it lacked.
  double spare = 0;
  bool ran_dry = false;
};

/// `limit` is the fastest fall that is safe.
Probe brake_from(const Rules& rules, const State& from, double limit, Budget& budget) {
  State state = from;
  for (bool fell = false; state.in_air() && state.fuel > 0 && !budget.spent();) {
    const bool lifting = std::abs(state.angle) < 60;
    fell = fell || least_rise(state) < -limit;
    if (least_rise(state) >= -limit && (fell || lifting)) return {from, room_below(rules, state)};
    const Command burn{.throttle = lifting ? Command::full_throttle : std::uint8_t{0}};
    budget.step(rules, state, self_level(rules, state, burn));
  }
  if (state.resting() || (state.ended() && least_rise(state) >= -limit)) return {from, 0};
  const double braking = rules.craft.thrust / whole_mass(rules, state) - rules.world.gravity;
  const double lacked =
      (least_rise(state) * least_rise(state) - limit * limit) / (2 * std::max(braking, 1e-9));
  return {from, -std::max(lacked, 1e-9), state.fuel <= 0};
}

/// The tick between two probes at which the spare height should run out. That height goes with the square of
/// the time since the top of the flight, so this needs far fewer flights than halving does.
std::uint32_t tick_between(const Probe& early, const Probe& late) {
  const double share = early.spare / (early.spare - late.spare);
  const double slow = -early.state.velocity.y;
  const double fast = -late.state.velocity.y;
  const double speed = std::sqrt(engine::mix(slow * std::max(slow, 0.0), fast * fast, share));
  const double along = fast > slow && fast > 0 ? std::clamp((speed - slow) / (fast - slow), 0.0, 1.0) : share;
  const auto tick = static_cast<std::uint32_t>(engine::mix(early.state.tick, late.state.tick, along));
  return std::clamp(tick, early.state.tick + 1, late.state.tick - 1);
}

std::optional<BrakeMark> find_brake_mark(const Rules& rules, const Coast& coast, double limit) {
  Budget budget(work_to_brake);
  const auto probe = [&](const State& state) { return brake_from(rules, state, limit, budget); };
  const State& now = coast.snapshots().front();
  Probe early = probe(now);
  if (early.spare < 0) return std::nullopt;
  Probe late = probe(coast.at(coast.end().tick - 1));
  if (late.spare >= 0) early = late;
  for (bool was_early = false; late.state.tick - early.state.tick > 1 && !budget.spent();) {
    const Probe next = probe(coast.at(tick_between(early, late)));
    const bool is_early = next.spare >= 0;
    (is_early ? early : late) = next;
    if (is_early && next.spare < -next.state.velocity.y * tick_seconds) break;
    // An end that stays put counts for less each time, or the guesses would creep.
    if (is_early == was_early) (is_early ? late : early).spare *= 0.7;
    was_early = is_early;
  }
  // Where it is fuel that runs out, and not height, the burn would end with the ground still far below.
  if (late.ran_dry && early.spare > rules.craft.size.y) return std::nullopt;
  return BrakeMark{early.state.position, early.state.time() - now.time()};
}

}  // namespace

Forecast forecast(const Rules& rules, const State& state) {
  Forecast result;
  if (!state.in_air()) return result;
  const Coast coast(rules, without_armour(rules, state));
  const auto snapshots = coast.snapshots().subspan(1);
  const auto stride = static_cast<std::uint32_t>(snapshots.size() / most_dots + 1) * ticks_per_snapshot;
  for (const State& snapshot : snapshots) {
    if (snapshot.tick % stride == 0) result.dots[result.dot_count++] = snapshot.position;
  }
  if (coast.end().in_air()) return result;
  result.impact = coast.end().position;
  const double pad_speed = coast.end().velocity.y - relative_to_pad(rules, coast.end()).velocity.y;
  const double limit = rules.limits.max_vertical_speed - pad_speed;
  if (least_rise(coast.end()) < -limit) result.brake = find_brake_mark(rules, coast, limit);
  return result;
}

}  // namespace lander
