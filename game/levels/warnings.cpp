#include <fmt/format.h>

#include "game/levels/checks.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"
#include "game/sim/verdict.hpp"

namespace lander {
namespace {

void warn(std::vector<Problem>& problems, std::string path, std::string message, std::string hint,
          std::optional<Vec2> where = {}) {
  problems.push_back(
      {engine::Severity::warning, std::move(path), std::move(message), std::move(hint), where});
}

void warn_of_lander(const Rules& rules, std::vector<Problem>& problems) {
  const double weight = rules.craft.mass * rules.world.gravity;
  if (rules.craft.thrust <= weight) {
    // The place is that of a key which the author has set.
    const std::string_view cause = rules.craft.mass != Craft{}.mass ? "lander.mass" : "world.gravity";
    warn(problems, std::string(rules.craft.thrust != Craft{}.thrust ? "lander.thrust" : cause),
         fmt::format("a `thrust` of {} cannot lift the lander, which weighs {:g} when empty",
                     rules.craft.thrust, weight),
         "raise `thrust`, or lower `gravity` or `mass`; about three times the weight suits beginners");
  }
  const double push = rules.craft.thrust / rules.craft.mass;
  if (rules.craft.thrust > weight && std::abs(rules.world.wind) >= push) {
    warn(problems, "world.wind",
         fmt::format("this `wind` is more than the engine's {:g} can fly against", push),
         "it is an acceleration, like `gravity`, and not a speed; a tenth of gravity is a breeze");
  }
  if (rules.start.fuel == 0 && (tank_of(rules) == 0 || !offers_fuel(rules)))
    warn(problems, "lander.fuel", "the tank starts empty, so no engine will fire", "give it some `fuel`");
  if (std::max(std::abs(rules.start.velocity.x), std::abs(rules.start.velocity.y)) > top_speed) {
    warn(problems, "lander.velocity", "the first tick will cut this `velocity` to the top speed",
         "keep each part within 10000");
  }
  if (rules.limits.max_angle >= 90) {
    warn(problems, "landing.max_angle", "this `max_angle` lets the lander land on its side",
         "it is in degrees; 12 is usual");
  }
}

void warn_of_ground(const Design& design, const Rules& rules, std::vector<Problem>& problems) {
  const auto pads = rules.ground.pads();
  for (std::size_t i = 0; i < pads.size(); ++i) {
    const Pad& pad = pads[i];
    const std::string path = design.pads.empty() ? "terrain.generate" : fmt::format("pad[{}]", i);
    if (pad.width() < rules.craft.size.x) {
      warn(problems, path + ".left",
           fmt::format("this pad is {:g} wide, which is narrower than the hull's {}", pad.width(),
                       rules.craft.size.x),
           "widen the pad, or make the lander's `size` smaller", pad.centre());
    }
    if (design.camera == CameraMode::fixed && (pad.y < 0 || pad.y > rules.world.height)) {
      warn(problems, path + ".y", fmt::format("this pad is out of the camera's frame, at y = {:g}", pad.y),
           fmt::format(R"(keep it from 0 to {}, or set `camera = "follow"`)", rules.world.height),
           pad.centre());
    }
    const auto covered = [&](double x) { return rules.ground.contains({x, pad.y + rules.craft.size.y / 4}); };
    if (pad.motion.moves() || !covered(pad.centre().x) || !covered(pad.left) || !covered(pad.right)) continue;
    if (pad.y < height_at(rules.ground.profile(), pad.centre().x)) {
      warn(problems, path + ".y", "this floating pad is under the ground", "raise its `y`", pad.centre());
    } else {
      warn(problems, path + ".left", "this pad is buried in a rock", "move one of them", pad.centre());
    }
  }
}

/// With a full tank, every pickup, no time gone and a perfect touch.
std::int64_t highest_score(const Rules& rules) {
  const Scoring& scoring = rules.scoring;
  const auto pads = rules.ground.pads();
  const std::int64_t multiplier = rules.stops.empty()
                                      ? std::ranges::max(pads, {}, &Pad::multiplier).multiplier
                                      : pads[static_cast<std::size_t>(rules.stops.back().pad)].multiplier;
  const double fuel = offers_fuel(rules) ? tank_of(rules) : rules.start.fuel;
  return Score{scoring.base,
               whole_fuel(fuel) * scoring.per_fuel,
               scoring.softness,
               multiplier,
               pickup_points(rules, {.pickups = ~std::uint64_t{0}}),
               time_bonus(scoring, 0)}
      .total();
}

void warn_of_medals(const Design& design, const Rules& rules, std::vector<Problem>& problems) {
  if (design.silver && design.gold && *design.silver >= *design.gold) {
    warn(problems, "scoring.silver", "nobody can earn silver, because `gold` is no higher",
         "make `silver` less than `gold`");
  }
  if (design.ace && design.gold && *design.ace <= *design.gold)
    warn(problems, "scoring.ace", "every gold earns a star, because `ace` is no higher",
         "make `ace` more than `gold`");
  const std::int64_t most = highest_score(rules);
  for (const auto& [name, score] :
       {std::pair{"silver", design.silver}, {"gold", design.gold}, {"ace", design.ace}}) {
    if (score.value_or(0) <= most) continue;
    warn(problems, fmt::format("scoring.{}", name),
         fmt::format("nobody can earn {}: even a full tank and a perfect touch score {}", name, most),
         "lower it");
  }
}

}  // namespace

std::vector<Problem> find_warnings(const Design& design, const Rules& rules) {
  std::vector<Problem> problems;
  warn_of_lander(rules, problems);
  warn_of_ground(design, rules, problems);
  warn_of_medals(design, rules, problems);
  if (std::optional<Problem> spin = find_spin_warning(design)) problems.push_back(std::move(*spin));
  return problems;
}

}  // namespace lander
