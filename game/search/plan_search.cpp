#include "game/search/plan_search.hpp"

namespace lander {
namespace {

constexpr double angle_unit = 45;
constexpr double touch_unit = 0.5;

// What else takes time, as ticks in open air.
constexpr Work work_per_batch_step = 8;
constexpr Work work_per_command = 8;

Work work_per_scalar_step(const Rules& rules) {
  std::size_t points = rules.ground.profile().size();
  for (const Rock& rock : rules.ground.rocks()) points += rock.points.size();
  const std::size_t extras =
      rules.fields.size() + rules.pickups.size() + (rules.ground.movers().empty() ? 0 : 30);
  return 16 + 4 * static_cast<Work>(std::bit_width(points)) + static_cast<Work>(extras);
}

/// In units that make a step of the same size about as bold along every axis.
Evolution::Point point_for(const Plan& plan, double seconds_unit) {
  Evolution::Point point;
  for (const Manoeuvre& manoeuvre : plan.manoeuvres)
    point.insert(point.end(),
                 {manoeuvre.seconds / seconds_unit, manoeuvre.angle / angle_unit, manoeuvre.throttle});
  point.push_back(plan.touch / touch_unit);
  return point;
}

}  // namespace

PlanSearch::PlanSearch(const Guess& guess, engine::Random random)
    : hop_(guess.hop),
      distance_weight_(guess.distance_weight),
      work_per_scalar_step_(work_per_scalar_step(hop_.rules())),
      seconds_unit_(
          std::max(guess.plan.seconds() / static_cast<double>(guess.plan.manoeuvres.size()), tick_seconds)),
      evolution_(point_for(guess.plan, seconds_unit_), guess.spread, guess.population, random),
      costs_(guess.population) {
  begin_generation();
}

Plan PlanSearch::plan_at(std::size_t point) const {
  const Evolution::Point& numbers = evolution_.points()[point];
  Plan plan{.touch = std::abs(numbers.back()) * touch_unit};
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 3)
    plan.manoeuvres.push_back(
        {std::abs(numbers[i]) * seconds_unit_, numbers[i + 1] * angle_unit, numbers[i + 2]});
  return plan;
}

void PlanSearch::begin_generation() {
  for (std::size_t point = 0; point < costs_.size(); ++point) {
    batch_.add(hop_.from(), hop_.rules().seed);
    lanes_.push_back({point, PlanPilot(plan_at(point))});
  }
  commands_.resize(costs_.size());
  arrivals_ = 0;
}

Work PlanSearch::advance() {
  for (std::size_t lane = lanes_.size(); lane-- > 0;) {
    const State state = batch_.state(lane);
    if (lanes_[lane].pilot.is_done(hop_, state)) {
      end_flight(lane, state);
    } else {
      commands_[lane] = lanes_[lane].pilot.command(hop_, state);
    }
  }
  if (lanes_.empty()) return end_generation();

  const auto lanes = static_cast<Work>(lanes_.size());
  Work work = lanes * work_per_command + (lanes + work_per_batch_step) * hop_.beat();
  for (std::uint32_t tick = 0; tick < hop_.beat(); ++tick)
    work += work_per_scalar_step_ * static_cast<Work>(batch_.step(hop_.rules(), commands_));
  return work;
}

void PlanSearch::end_flight(std::size_t lane, const State& end) {
  const std::size_t point = lanes_[lane].point;
  const HopResult result = hop_.result_of(end);
  const double miss = distance_weight_ * result.too_far + result.too_hard;
  costs_[point] = penalty_ * miss - result.worth / hop_.price_of_a_second();
  arrivals_ += result.arrived ? 1 : 0;
  if (!best_ || result.beats(best_->result)) {
    if (!best_ || result.arrived || result.miss() < 0.99 * best_->result.miss()) stale_generations_ = 0;
    best_ = {plan_at(point), result, end.time() - hop_.from().time()};
  }

  batch_.remove(lane);
  std::swap(lanes_[lane], lanes_.back());
  lanes_.pop_back();
  commands_[lane] = commands_.back();
  commands_.pop_back();
}

/// The best flights lie at the very limits. A penalty under which a fifth arrive keeps the search astride
/// them, where it learns more than from within.
Work PlanSearch::end_generation() {
  penalty_ = std::clamp(arrivals_ < costs_.size() / 5 ? penalty_ * 1.05 : penalty_ / 1.05, 0.1, 1000.0);
  ++stale_generations_;
  evolution_.advance(costs_);
  begin_generation();
  const auto numbers = static_cast<Work>(evolution_.points().front().size());
  return std::ssize(costs_) * (200 + numbers * numbers / 4);
}

bool PlanSearch::has_settled() const {
  return evolution_.narrowest_spread() < 3e-4 || stale_generations_ > (has_arrived() ? 150 : 80);
}

}  // namespace lander
