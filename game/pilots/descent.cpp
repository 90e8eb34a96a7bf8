#include "game/pilots/descent.hpp"

#include <limits>
#include <tuple>

#include "game/pilots/steering.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

using Primer = Descent::Primer;
using Terms = decltype(Primer::terms);
using Matrix = std::array<Terms, std::tuple_size_v<Terms>>;

constexpr std::size_t lift_term = 4;
constexpr std::size_t slices = 24;       ///< The time to go is cut into this many.
constexpr double softness = 0.01;        ///< The throttle opens over about this much of the primer's length.
constexpr double planned_thrust = 0.98;  ///< The rest is kept for corrections.
constexpr double handover_seconds = 0.3;
constexpr std::int64_t work_per_pass = 6;

/// Solves by elimination. The matrix is positive definite, so it needs no pivoting.
Terms solve_linear(Matrix matrix, Terms right) {
  for (std::size_t pivot = 0; pivot < right.size(); ++pivot) {
    for (std::size_t row = 0; row < right.size(); ++row) {
      const double share = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t i = pivot; i < right.size(); ++i) matrix[row][i] -= share * matrix[pivot][i];
      right[row] -= share * right[pivot];
    }
  }
  for (std::size_t row = 0; row < right.size(); ++row) right[row] /= matrix[row][row];
  return right;
}

/// The engine's use at one length of the primer. `throttle` is the slope of `worth`, and `opening` that of
/// `throttle`.
struct Firing {
  explicit Firing(double length) {
    const double over = length - 1;
    const double root = std::sqrt(over * over + softness * softness);
    worth = (over + root) / 2;
    throttle = worth / root;
    opening = softness * softness / (2 * root * root * root);
  }

  double worth;
  double throttle;
  double opening;
};

/// A point mass that must reach a place and a velocity in a given time. The primer's terms are the Lagrange
/// multipliers of those conditions, so the best primer is the top of a concave function, the dual.
class DescentProblem {
 public:
  DescentProblem(const Rules& rules, const State& state, Vec2 offset, Vec2 end_velocity, double seconds)
      : rules_(rules),
        state_(state),
        offset_(offset),
        seconds_(seconds),
        slice_(seconds / slices),
        pull_(rules.world.wind, -rules.world.gravity) {
    const Vec2 speed = end_velocity - state.velocity - pull_ * seconds;
    const Vec2 place = offset - coasted(seconds);
    needed_ = {speed.x, speed.y, place.x, place.y, 0};
    // Each condition gives a little, so that an impossible descent has a finite primer.
    const double time = seconds + 1;
    const double give = 1e-5 * power_of(rules, state) * time;
    give_ = {give, give, give * time * time, give * time * time, give * time * time};
  }

  /// Takes up to that many steps of Newton's method. Returns the change of speed that the descent needs,
  /// which is far more where it is impossible.
  double solve(Primer& primer, int steps, std::int64_t& work) {
    double value = 0;
    for (bool is_rising = true; is_rising && steps > 0; --steps) {
      follow_path(primer);
      value = dual(primer);
      const Terms change = newton_step(primer);
      work += 6 * work_per_pass;
      is_rising = climb(primer, change, value, work) > 1e-6 * std::abs(value);
    }
    return value;
  }

  double first_throttle(const Primer& primer) const {
    return Firing(engine::length(primer.at(to_go(0)))).throttle;
  }

 private:
  double to_go(std::size_t slice) const { return seconds_ - slice_ * (static_cast<double>(slice) + 0.5); }
  Vec2 coasted(double seconds) const { return (state_.velocity + pull_ * (seconds / 2)) * seconds; }

  /// The lowest that the path may be, as an offset from the lander. It is a little higher far from the pad.
  double floor_at(double across) const {
    const Craft& craft = rules_.craft;
    const double x = engine::wrap(state_.position.x + across, rules_.world.width);
    const double margin = std::min(0.03 * std::abs(across - offset_.x), 3 * hull_radius(craft.size));
    return height_at(rules_.ground.profile(), x) + hull_radius(craft.size) + margin - state_.position.y;
  }

  /// Flies the primer, to see how the mass falls and where the path is lowest over the ground.
  void follow_path(Primer& primer) {
    State state = state_;
    Vec2 place{0, 0};
    std::array<double, slices> heights{};
    std::array<double, slices> floors{};
    for (std::size_t i = 0; i < slices; ++i) {
      floors[i] = floor_at(place.x);
      heights[i] = place.y - floors[i];
      const Vec2 now = primer.at(to_go(i));
      const double share = i == 0 ? 1 : planned_thrust;
      const double throttle = Firing(engine::length(now)).throttle;
      gains_[i] = share * power_of(rules_, state) * slice_;
      state.fuel = std::max(state.fuel - share * throttle * rules_.craft.burn_rate * slice_, 0.0);
      const Vec2 change = engine::direction(now) * (throttle * gains_[i]) + pull_ * slice_;
      place += (state.velocity + change * 0.5) * slice_;
      state.velocity += change;
    }
    // The lowest point lies on a parabola through three slices.
    const auto low =
        static_cast<std::size_t>(std::min_element(heights.begin() + 1, heights.end() - 1) - heights.begin());
    const double bend = std::max(heights[low - 1] - 2 * heights[low] + heights[low + 1], 1e-9);
    const double shift = std::clamp((heights[low - 1] - heights[low + 1]) / (2 * bend), -0.5, 0.5);
    const double lowest_at = seconds_ - slice_ * (static_cast<double>(low) + shift);

    double& lift = primer.terms[lift_term];
    if (primer.lowest_at > seconds_ - slice_ / 4) lift = 0;
    // Holding the path up at one moment moves its lowest point, so that moment follows only part of the way.
    primer.lowest_at = engine::mix(primer.lowest_at, lowest_at, lift > 0 ? 0.25 : 1);
    needed_[lift_term] = floors[low] - coasted(seconds_ - primer.lowest_at).y;
  }

  double dual(const Primer& primer) const {
    double sum = 0;
    for (std::size_t i = 0; i < needed_.size(); ++i)
      sum += primer.terms[i] * (needed_[i] - give_[i] * primer.terms[i] / 2);
    for (std::size_t i = 0; i < slices; ++i)
      sum -= gains_[i] * Firing(engine::length(primer.at(to_go(i)))).worth;
    return sum;
  }

  Terms newton_step(const Primer& primer) const {
    Terms slope{};
    Matrix curvature{};
    for (std::size_t i = 0; i < slope.size(); ++i) {
      slope[i] = needed_[i] - give_[i] * primer.terms[i];
      curvature[i][i] = give_[i];
    }
    for (std::size_t slice = 0; slice < slices; ++slice) {
      const double time = to_go(slice);
      const double before_lowest = std::max(time - primer.lowest_at, 0.0);
      const auto effects = [&](Vec2 way) {
        return Terms{way.x, way.y, way.x * time, way.y * time, way.y * before_lowest};
      };
      const double length = std::max(engine::length(primer.at(time)), 1e-9);
      const Firing firing(length);
      const Terms along = effects(primer.at(time) / length);
      const Terms across = effects(engine::perpendicular(primer.at(time)) / length);
      for (std::size_t i = 0; i < slope.size(); ++i) {
        slope[i] -= gains_[slice] * firing.throttle * along[i];
        for (std::size_t j = 0; j < slope.size(); ++j)
          curvature[i][j] += gains_[slice] * (firing.opening * along[i] * along[j] +
                                              firing.throttle / length * across[i] * across[j]);
      }
    }
    const Terms change = solve_linear(curvature, slope);
    if (primer.terms[lift_term] > 0 || change[lift_term] > 0) return change;
    // The ground can only push, so a path that is clear of it keeps a lift of 0.
    curvature[lift_term] = {0, 0, 0, 0, 1};
    slope[lift_term] = 0;
    return solve_linear(curvature, slope);
  }

  /// Makes as much of the change as raises the dual from `value`, and returns the rise.
  double climb(Primer& primer, const Terms& change, double value, std::int64_t& work) const {
    double share = 1;
    for (int tries = 0; tries < 9; ++tries, share /= 3) {
      Primer next = primer;
      for (std::size_t i = 0; i < change.size(); ++i) next.terms[i] += share * change[i];
      next.terms[lift_term] = std::max(next.terms[lift_term], 0.0);
      const double rise = dual(next) - value;
      work += work_per_pass;
      if (rise > 0) {
        primer = next;
        return rise;
      }
    }
    return 0;
  }

  const Rules& rules_;
  const State& state_;
  Vec2 offset_;
  double seconds_;
  double slice_;
  Vec2 pull_;
  Terms needed_{};  ///< What the engine must add to a coast, for each condition.
  Terms give_{};
  std::array<double, slices> gains_{};  ///< The speed that full throttle adds in each slice.
};

}  // namespace

std::optional<Command> Descent::command(const Rules& rules, const State& state, const Deck& deck,
                                        const Style& style, double seconds) {
  if (end_time_ > 0 && state.time() > end_time_ - handover_seconds) return std::nullopt;
  const Craft& craft = rules.craft;
  const double power = power_of(rules, state);
  const double spare = std::max(power - rules.world.gravity, power / 20);
  const Vec2 to_deck = offset_between(rules.world, state.position, deck.centre);

  // It ends on the curve of the last burn by sight, high enough to straighten up.
  const double upright = style.flare * (seconds_to_turn(craft, 60) + handover_seconds);
  const double touch = style.touch * rules.limits.max_vertical_speed;
  const double sink = touch + style.brake * spare * upright;
  const auto problem = [&](double to_go) {
    return DescentProblem(rules, state, to_deck + Vec2{aim_, craft.size.y / 2 + (sink + touch) / 2 * upright},
                          {0, -sink}, to_go);
  };

  if (end_time_ == 0) {
    const double slack = std::max(deck.width / 2 - craft.size.x * (0.5 + 2 * style.inset), 0.0);
    aim_ = std::clamp(state.velocity.x * std::abs(state.velocity.x) / power - to_deck.x, -slack, slack);
    // The fuel has one least value over the time of flight, so it shortens a long flight for as long as that
    // helps.
    double best = std::min(
        3 * std::sqrt(engine::length(to_deck) / spare) + 3 * engine::length(state.velocity) / spare + 1,
        600.0);
    double least = std::numeric_limits<double>::infinity();
    Primer primer;
    double to_go = best;
    while (to_go > handover_seconds) {
      const double needed = problem(to_go).solve(primer, 20, work_done_);
      if (needed > 1.05 * least) break;
      if (needed < least) std::tie(least, best, primer_) = std::tuple(needed, to_go, primer);
      to_go *= 0.95;
    }
    end_time_ = state.time() + best * style.descent_time;
  }
  const double to_go = end_time_ - state.time();
  if (state.time() >= next_solve_) {
    DescentProblem now = problem(to_go);
    now.solve(primer_, next_solve_ == 0 ? 20 : 5, work_done_);
    throttle_ = now.first_throttle(primer_);
    next_solve_ = state.time() + std::max(0.8 * to_go / slices, 0.1);
  }
  const Vec2 way = engine::direction(primer_.at(to_go));
  return Command::nearest(turn_towards(craft, state, engine::bearing(way), seconds),
                          throttle_ * engine::dot(way, engine::heading(state.angle)));
}

}  // namespace lander
