#include "game/pilots/leg_search.hpp"

#include "game/pilots/itinerary.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr std::array cautions{1.5, 2.5, 1.0, 4.0, 0.7, 1.9, 0.45};
constexpr std::uint32_t fresh_legs_per_caution = 12;
constexpr std::uint32_t most_retimings = 5;
constexpr double longest_wait = 60;

/// Up to the longest period. Short waits are the likelier, as most things come round sooner than that.
std::uint32_t any_wait(const Atlas& atlas, engine::Random& random) {
  const double share = random.unit() * random.between(0.4, 1.0);
  return static_cast<std::uint32_t>(share * std::min(1.2 * atlas.longest_period, longest_wait) *
                                    ticks_per_second);
}

std::uint32_t earlier(std::uint32_t tick, std::uint32_t by) {
  return tick - std::min(tick, by);
}

/// Leaves later, or hovers just before the trouble began. Whatever the leg did before that stays as it was.
Leg retimed(Leg leg, std::uint32_t clear_tick, const Atlas& atlas, const State& state,
            engine::Random& random) {
  const std::uint32_t wait = any_wait(atlas, random);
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

/// Moves one of the times by up to half a second, or waits on the pad in place of the first hover.
Leg nudged(Leg leg, const State& state, engine::Random& random) {
  const auto nudge = [&](std::uint32_t tick) {
    return earlier(tick + random.below(ticks_per_second), ticks_per_second / 2);
  };
  Hover& hover = leg.hovers[random.below(2)];
  if (hover.until == 0) {
    leg.departure = nudge(leg.departure);
  } else if (state.resting() && random.below(2) == 0) {
    leg.departure = nudge(std::max(leg.departure, state.tick) + leg.hovers[0].until - leg.hovers[0].from);
    std::shift_left(leg.hovers.begin(), leg.hovers.end(), 1);
    leg.hovers.back() = {};
  } else {
    hover.until = std::max(nudge(hover.until), hover.from + 1);
  }
  return leg;
}

/// In a level without stops: the first pad from the `turn`-th on that could do better than `best`.
std::optional<std::size_t> pad_worth_trying(const Rules& rules, const Atlas& atlas, const Trial& best,
                                            std::size_t turn) {
  for (std::size_t i = 0; i < atlas.pad_count && rules.stops.empty(); ++i) {
    const std::size_t site = (turn + i) % atlas.pad_count;
    const bool is_flown = best.landed() && site == best.approach.site();
    if (!is_flown && could_beat(rules, atlas.sites[site].pad(rules), tank_of(rules), best)) return site;
  }
  return std::nullopt;
}

}  // namespace

Approach LegSearch::suggest(const Rules& rules, const Atlas& atlas, const State& state, const Trial& best) {
  engine::Random random(suggestions_++, attempt_);
  if (blocked_after_ && retimings_ < (best.is_safe() ? 1 : most_retimings)) {
    ++retimings_;
    return Approach(retimed(blocked_leg_, *blocked_after_, atlas, state, random));
  }
  retimings_ = 0;
  // Every other try starts afresh, in case the best so far is a dead end or another pad is worth more.
  const bool explores = !best.arrived() || pad_worth_trying(rules, atlas, best, 0);
  was_fresh_ = explores && (!was_fresh_ || (!best.arrived() && fresh_legs_ < stock_style_count));
  if (was_fresh_) return Approach(fresh_leg(rules, atlas, state, best, random));

  Leg leg = best.approach.leg();
  if (atlas.longest_period > 0 && random.below(3) == 0) return Approach(nudged(leg, state, random));
  const auto stock = stock_styles(rules);
  leg.style = best.arrived() && random.below(4) == 0 ? stock[random.below(stock.size())]
                                                     : varied(leg.style, random, 0.25);
  return Approach(leg);
}

Leg LegSearch::fresh_leg(const Rules& rules, const Atlas& atlas, const State& state, const Trial& best,
                         engine::Random& random) {
  const std::uint32_t turn = fresh_legs_++;
  const auto round = static_cast<std::uint32_t>(rules.stops.empty() ? turn / atlas.pad_count : turn);
  const double caution = cautions[(attempt_ + round / fresh_legs_per_caution) % cautions.size()];
  Leg leg = next_leg(rules, atlas, state, pad_worth_trying(rules, atlas, best, turn).value_or(0), caution);
  leg.pickups |= prizes_;
  const auto stock = stock_styles(rules);
  leg.style = stock[round % stock.size()];
  if (round >= stock.size()) leg.style = varied(leg.style, random, 0.5);
  if (round > 0) {
    leg.meeting = static_cast<Meeting>(random.below(3));
    if (state.resting() && random.below(3) != 0) leg.departure += any_wait(atlas, random);
  }
  return leg;
}

std::uint32_t LegSearch::work_of_suggestion(const Atlas& atlas) const {
  const auto sites = static_cast<std::uint32_t>(atlas.sites.size());
  const bool planned_itinerary = was_fresh_ && retimings_ == 0;
  return 200 + (planned_itinerary ? 10 * sites * sites : 0);
}

void LegSearch::learn(const Trial& trial) {
  blocked_leg_ = trial.approach.leg();
  blocked_after_ = trial.blocked_after;
}

std::uint32_t patience_for(const Rules& rules, const Atlas& atlas, const State& state, const Leg& leg) {
  const double mass = mass_of(rules, state);
  double seconds = seconds_for(rules, mass, atlas.distance(rules.world, leg.site, state.position));
  for (std::size_t site = atlas.pad_count; site < atlas.sites.size(); ++site) {
    if ((leg.pickups >> atlas.sites[site].index & 1) != 0)
      seconds += 2 * seconds_for(rules, mass, atlas.distance(rules.world, site, state.position));
  }
  std::uint32_t last_wait = leg.departure;
  for (const Hover& hover : leg.hovers) last_wait = std::max(last_wait, hover.until);
  // Thick air and tight limits slow a flight in ways that the estimate leaves out.
  const double ticks =
      (30 + 6 * seconds * (1 + rules.world.drag) + 2 * atlas.longest_period) * ticks_per_second;
  return static_cast<std::uint32_t>(std::min(earlier(last_wait, state.tick) + ticks, double{longest_flight}));
}

}  // namespace lander
