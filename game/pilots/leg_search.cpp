#include "game/pilots/leg_search.hpp"

#include "game/pilots/itinerary.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr std::array cautions{1.5, 2.5, 1.0, 4.0, 0.7, 1.9, 0.45};
constexpr std::uint32_t fresh_legs_per_caution = 12;
constexpr std::uint32_t most_retimings = 5;
constexpr double longest_wait = 60;
constexpr std::int64_t work_per_suggestion = 200;

/// Up to the longest period. Short waits are the likelier, as most things come round sooner than that.
std::uint32_t any_wait(const NavMap& map, engine::Random& random) {
  const double share = random.unit() * random.between(0.4, 1.0);
  return static_cast<std::uint32_t>(share * std::min(1.2 * map.longest_period, longest_wait) *
                                    ticks_per_second);
}

std::uint32_t earlier(std::uint32_t tick, std::uint32_t by) {
  return tick - std::min(tick, by);
}

/// Leaves later, or hovers just before the trouble began. Whatever the leg did before that stays as it was.
Leg retimed(Leg leg, std::uint32_t clear_tick, const NavMap& map, const State& state,
            engine::Random& random) {
  const std::uint32_t wait = any_wait(map, random);
  if (!map.prospect.holds.empty() && random.below(3) == 0) {
    leg.lateness += static_cast<std::int32_t>(wait / 3);
    return leg;
  }
  const bool has_hovered = leg.hovers.front().until != 0;
  if (state.resting() && (clear_tick <= leg.departure || (!has_hovered && random.below(2) == 0))) {
    leg.departure = std::max(leg.departure, state.tick) + wait;
    leg.hovers = {};
    return leg;
  }
  // A hover that ended only a moment before was for this same hazard, and is replaced.
  constexpr std::uint32_t moment = 2 * ticks_per_second;
  const auto hover = std::find_if(leg.hovers.begin(), leg.hovers.end() - 1, [&](const Hover& other) {
    return other.until == 0 || other.until + moment > clear_tick;
  });
  const bool keeps_place = hover->until != 0 && hover->from <= clear_tick && random.below(2) == 0;
  const std::uint32_t from = keeps_place ? hover->from : earlier(clear_tick, random.below(ticks_per_second));
  *hover = {from, std::max(from, state.tick) + 1 + wait};
  std::fill(hover + 1, leg.hovers.end(), Hover{});
  return leg;
}

}  // namespace

bool LegSearch::try_next(const Rules& rules, const NavMap& map, const State& state, std::int64_t most_work,
                         Budget& budget) {
  const bool is_retry = std::exchange(retries_best_, false);
  Budget flying(most_work);
  last_ = try_leg(rules, map, state, is_retry ? best_.leg : suggest(rules, map, state, budget), flying);
  ++trials_;
  budget.spend(work_per_suggestion + flying.used());
  if (!is_retry && !last_.beats(best_)) return false;
  best_ = last_;
  return true;
}

Leg LegSearch::suggest(const Rules& rules, const NavMap& map, const State& state, Budget& budget) {
  engine::Random random(trials_, request_.attempt);
  // A leg that was blocked early on may yet be the quickest.
  const bool has_promise = !best_.is_safe() || (was_fresh_ && last_.end.tick < best_.end.tick);
  if (last_.blocked_after && retimings_++ < (has_promise ? most_retimings : 1))
    return retimed(last_.leg, *last_.blocked_after, map, state, random);
  retimings_ = 0;

  // Every other try starts afresh, in case the best so far is a dead end, waits needlessly, or is to the
  // wrong pad.
  const bool has_waited = best_.leg.hovers.front().until != 0;
  const bool explores = !best_.arrived() || has_waited || best_.was_knocked || other_pad(rules, map, state);
  was_fresh_ = explores && (!was_fresh_ || (!best_.arrived() && fresh_legs_ < stock_style_count));
  if (was_fresh_) {
    budget.spend(10 * std::ssize(map.useful) * std::ssize(map.useful));
    return fresh_leg(rules, map, state, random);
  }
  Leg leg = best_.leg;
  const bool tries_stock = best_.arrived() && ++restylings_ < stock_style_count;
  leg.style = tries_stock ? stock_styles(rules)[restylings_] : varied(leg.style, random, 0.25);
  return leg;
}

/// Goes round the pads in each stock style, and then in random ones.
Leg LegSearch::fresh_leg(const Rules& rules, const NavMap& map, const State& state, engine::Random& random) {
  const std::optional<std::size_t> pad = other_pad(rules, map, state);
  const auto round = static_cast<std::uint32_t>(fresh_legs_++ / (pad ? map.pad_count : 1));
  const double caution = cautions[(request_.attempt + round / fresh_legs_per_caution) % cautions.size()];
  const bool chooses_pad = !request_.goal && map.has_choice_of_pad;
  Leg leg = next_leg(rules, map, state, chooses_pad ? pad.value_or(best_.leg.goal) : request_.goal, caution);
  leg.waypoints |= request_.waypoints;
  // Where the nearest miss ran dry, half of the random styles come from the last, which saves fuel.
  const bool is_short_of_fuel =
      round >= stock_style_count && !best_.arrived() && best_.end.fuel == 0 && round % 2 == 0;
  leg.style = stock_styles(rules)[is_short_of_fuel ? stock_style_count - 1 : round % stock_style_count];
  if (round >= stock_style_count) leg.style = varied(leg.style, random, 0.5);
  if (round > 0) {
    leg.meeting = static_cast<Meeting>(random.below(3));
    if (state.resting() && random.below(3) != 0) leg.departure += any_wait(map, random);
  }
  return leg;
}

/// Where the search chooses the pad: the next in turn on which a landing could beat the best so far.
std::optional<std::size_t> LegSearch::other_pad(const Rules& rules, const NavMap& map,
                                                const State& state) const {
  if (request_.goal || !map.has_choice_of_pad) return std::nullopt;
  const double fuel = offers_fuel(rules) ? std::max(tank_of(rules), state.fuel) : state.fuel;
  for (std::size_t i = 0; i < map.pad_count; ++i) {
    const std::size_t pad = map.useful[(fresh_legs_ + i) % map.pad_count];
    const bool is_best = best_.landed() && pad == best_.leg.goal;
    if (!is_best && could_beat(rules, rules.ground.pads()[pad], fuel, best_)) return pad;
  }
  return std::nullopt;
}

}  // namespace lander
