#include <fmt/format.h>

#include "game/levels/checks.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"
#include "game/sim/verdict.hpp"

namespace lander {
namespace {

void warn_of_lander(Findings& found, const Rules& rules) {
  const double weight = rules.craft.mass * rules.world.gravity;
  if (rules.craft.thrust <= weight) {
    // The place is that of a key which the author has set.
    const std::string_view cause = rules.craft.mass != Craft{}.mass ? "lander.mass" : "world.gravity";
    found.warn(std::string(rules.craft.thrust != Craft{}.thrust ? "lander.thrust" : cause),
               fmt::format("a `thrust` of {} cannot lift the lander, which weighs {:g} when empty",
                           rules.craft.thrust, weight),
               "raise `thrust`, or lower `gravity` or `mass`; about three times the weight suits beginners");
  }
  const double push = rules.craft.thrust / rules.craft.mass;
  if (rules.craft.thrust > weight && std::abs(rules.world.wind) >= push) {
    found.warn("world.wind", fmt::format("this `wind` is more than the engine's {:g} can fly against", push),
               "it is an acceleration, like `gravity`, and not a speed; a tenth of gravity is a breeze");
  }
  if (rules.start.fuel == 0 && (tank_of(rules) == 0 || !offers_fuel(rules)))
    found.warn("lander.fuel", "the tank starts empty, so no engine will fire", "give it some `fuel`");
  if (!offers_fuel(rules) && tank_of(rules) != rules.start.fuel) {
    found.warn("lander.tank", "nothing can fill this `tank`",
               "raise `fuel` to start with more, or add a pad's `refuel` or a [[pickup]] with `fuel`");
  }
  if (std::max(std::abs(rules.start.velocity.x), std::abs(rules.start.velocity.y)) > top_speed) {
    found.warn("lander.velocity", "the first tick will cut this `velocity` to the top speed",
               "keep each part within 10000");
  }
  if (rules.limits.max_angle >= 90) {
    found.warn("landing.max_angle", "this `max_angle` lets the lander land on its side",
               "it is in degrees; 12 is usual");
  }
}

void warn_of_par(Findings& found, const Scoring& scoring) {
  if (scoring.par && scoring.per_second == 0)
    found.warn("scoring.par", "beating `par` earns nothing",
               "add `per_second`, the points for each second under it");
  if (!scoring.par && scoring.per_second != 0)
    found.warn("scoring.per_second", "`per_second` does nothing without `par`",
               "add `par`, the seconds to beat");
}

/// With a full tank, every pickup and load, no time gone and a perfect touch.
std::int64_t highest_score(const Rules& rules) {
  const Scoring& scoring = rules.scoring;
  const auto pads = rules.ground.pads();
  const std::int64_t multiplier = rules.stops.empty()
                                      ? std::ranges::max(pads, {}, &Pad::multiplier).multiplier
                                      : pads[static_cast<std::size_t>(rules.stops.back().pad)].multiplier;
  const double fuel = offers_fuel(rules) ? tank_of(rules) : rules.start.fuel;
  const std::int64_t extras = scoring.softness + points_on_offer(rules) + time_bonus(scoring, 0);
  return (scoring.base + whole_fuel(fuel) * scoring.per_fuel + extras) * multiplier;
}

void warn_of_medals(Findings& found, const Rules& rules) {
  const Design& design = found.design;
  if (design.silver && design.gold && *design.silver >= *design.gold) {
    found.warn("scoring.silver", "nobody can earn silver, because `gold` is no higher",
               "make `silver` less than `gold`");
  }
  if (design.ace && design.gold && *design.ace <= *design.gold)
    found.warn("scoring.ace", "every gold earns a star, because `ace` is no higher",
               "make `ace` more than `gold`");
  const std::int64_t most = highest_score(rules);
  for (const auto& [name, score] :
       {std::pair{"silver", design.silver}, {"gold", design.gold}, {"ace", design.ace}}) {
    if (score.value_or(0) <= most) continue;
    found.warn(fmt::format("scoring.{}", name),
               fmt::format("nobody can earn {}: even a full tank and a perfect touch score {}", name, most),
               "lower it");
  }
}

}  // namespace

void review_burden(Findings& found, const std::string& path, std::string_view key, double mass,
                   const Rules& rules) {
  const Craft& craft = rules.craft;
  const double gravity = rules.world.gravity;
  bool may_be_lifted = false;
  for_each_zone(rules, [&](const Zone& zone) { may_be_lifted |= zone.push.y > 0 || zone.pull != 0; });
  if (may_be_lifted || craft.thrust <= craft.mass * gravity || craft.thrust > (craft.mass + mass) * gravity)
    return;
  found.warn(fmt::format("{}.{}", path, key),
             fmt::format("a `thrust` of {} cannot lift the lander with this `{}`", craft.thrust, key),
             fmt::format("keep it well below {:g}, or raise `thrust`; it adds to a `mass` of {}",
                         craft.thrust / gravity - craft.mass, craft.mass));
}

void review_basics(Findings& found, const Rules& rules) {
  warn_of_lander(found, rules);
  warn_of_medals(found, rules);
  warn_of_par(found, rules.scoring);
}

}  // namespace lander
