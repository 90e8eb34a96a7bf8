#include "game/pilots/forecast.hpp"

#include "game/pilots/budget.hpp"
#include "game/pilots/self_levelling.hpp"

namespace lander {
namespace {

constexpr std::uint32_t most_dots = std::tuple_size_v<decltype(Forecast::dots)>;
constexpr std::uint32_t ticks_per_snapshot = 10;
constexpr std::uint32_t most_snapshots = 3 * most_dots;
constexpr std::uint32_t work_to_coast = 4000;
constexpr std::uint32_t work_to_brake = 6000;

/// The flight with no command, kept as snapshots so that any moment of it is quickly had.
class Coast {
 public:
  Coast(const Rules& rules, const State& from) : rules_(rules), end_(from) {
    // The snapshots fall on the same ticks from one frame to the next, so that the dots stand still.
    for (Budget budget(work_to_coast); end_.flying() && count_ < most_snapshots && !budget.spent();) {
      snapshots_[count_++] = end_;
      do {
        budget.step(rules, end_, {});
      } while (end_.flying() && end_.tick % ticks_per_snapshot != 0);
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

/// How much height braking from `state` leaves when the fall has slowed to the limit. Where it touches first
/// this is negative: the height that it lacked.
double height_to_spare(const Rules& rules, State state, Budget& budget) {
  const double limit = rules.limits.max_vertical_speed;
  for (bool fell = false; state.flying() && !budget.spent();) {
    const bool lifting = std::abs(state.angle) < 60;
    fell = fell || state.velocity.y < -limit;
    if (state.velocity.y >= -limit && state.fuel > 0 && (fell || lifting)) return altitude_of(rules, state);
    const Command burn{.throttle = lifting ? Command::full_throttle : std::uint8_t{0}};
    budget.step(rules, state, self_level(rules, state, burn));
  }
  if (!state.flying() && state.velocity.y >= -limit) return 0;
  const double braking = rules.craft.thrust / rules.craft.mass_with(state.fuel) - rules.world.gravity;
  return -std::max((state.velocity.y * state.velocity.y - limit * limit) / (2 * std::max(braking, 1e-9)),
                   1e-9);
}

/// Closes in on the last tick with height to spare. Guessing from the heights takes far fewer flights than
/// halving does.
std::optional<BrakeMark> find_brake_mark(const Rules& rules, const Coast& coast) {
  Budget budget(work_to_brake);
  const std::uint32_t now = coast.snapshots().front().tick;
  std::uint32_t early = now;
  std::uint32_t late = coast.end().tick - 1;
  double early_spare = height_to_spare(rules, coast.at(early), budget);
  double late_spare = height_to_spare(rules, coast.at(late), budget);
  if (early_spare < 0) return std::nullopt;
  if (late_spare >= 0) early = late;
  for (int last_side = 0; late - early > 1 && !budget.spent();) {
    const double share = std::clamp(early_spare / (early_spare - late_spare), 0.02, 0.98);
    const auto guess = early + 1 + static_cast<std::uint32_t>(share * (late - early - 1));
    const double spare = height_to_spare(rules, coast.at(guess), budget);
    const int side = spare >= 0 ? -1 : 1;
    (spare >= 0 ? early : late) = guess;
    (spare >= 0 ? early_spare : late_spare) = spare;
    // An end that stays put counts for less each time, or the guesses would creep.
    if (side == last_side) (spare >= 0 ? late_spare : early_spare) /= 2;
    last_side = side;
  }
  return BrakeMark{coast.at(early).position, (early - now) * tick_seconds};
}

}  // namespace

Forecast forecast(const Rules& rules, const State& state) {
  Forecast result;
  if (!state.flying()) return result;
  const Coast coast(rules, state);
  const auto snapshots = coast.snapshots().subspan(1);
  const auto stride = static_cast<std::uint32_t>(snapshots.size() / most_dots + 1) * ticks_per_snapshot;
  for (const State& snapshot : snapshots) {
    if (snapshot.tick % stride == 0) result.dots[result.dot_count++] = snapshot.position;
  }
  if (coast.end().flying()) return result;
  result.impact = coast.end().position;
  if (coast.end().velocity.y < -rules.limits.max_vertical_speed) result.brake = find_brake_mark(rules, coast);
  return result;
}

}  // namespace lander
