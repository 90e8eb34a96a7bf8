#include <fmt/format.h>

#include <utility>

#include "game/levels/checks.hpp"
#include "game/levels/findings.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

class MissionReview {
 public:
  MissionReview(const Design& design, const Rules& rules) : design_(design), rules_(rules) {}

  std::vector<Problem> run() && {
    for (std::size_t i = 0; i < design_.pads.size(); ++i) review_pad(i);
    for (std::size_t i = 0; i < design_.rocks.size(); ++i)
      review_motion(fmt::format("rock[{}]", i), design_.rocks[i].motion);
    for (std::size_t i = 0; i < rules_.stops.size(); ++i) review_stop(i);
    for (std::size_t i = 0; i < rules_.pickups.size(); ++i) review_pickup(i);
    for (std::size_t i = 0; i < rules_.fields.size(); ++i) review_field(i);
    for (std::size_t i = 0; i < design_.signs.size(); ++i) review_sign(i);
    review_tank();
    review_par();
    return found_.take();
  }

 private:
  void review_motion(const std::string& path, const Motion& motion) {
    if (motion.moves() || motion == Motion{}) return;
    const std::string_view key = motion.period != Motion{}.period ? "period" : "phase";
    found_.warn(fmt::format("{}.{}", path, key), fmt::format("`{}` does nothing without `travel`", key),
                "add `travel = [x, y]`, or remove it");
  }

  void review_pad(std::size_t index) {
    const Pad& pad = rules_.ground.pads()[index];
    const std::string path = fmt::format("pad[{}]", index);
    review_motion(path, pad.motion);
    if (rules_.stops.empty() && pad.refuel > 0) {
      found_.warn(path + ".refuel", "nobody can refuel here, because any landing ends the flight",
                  "add a [[stop]] for the pad that should end it", pad.centre());
    }
    if (!rules_.stops.empty() && pad.multiplier != 1 && std::cmp_not_equal(index, rules_.stops.back().pad)) {
      found_.warn(path + ".multiplier", "this `multiplier` never counts, because the flight cannot end here",
                  "move it to the pad of the last [[stop]]", pad.centre());
    }
  }

  void review_stop(std::size_t index) {
    const double cargo = rules_.stops[index].cargo;
    const std::string path = fmt::format("stop[{}].cargo", index);
    if (cargo == 0) return;
    if (index + 1 == rules_.stops.size()) {
      return found_.warn(path, "this `cargo` is never carried, because the last stop ends the flight",
                         "put it on the stop where it is loaded");
    }
    const Craft& craft = rules_.craft;
    const double gravity = rules_.world.gravity;
    const bool may_be_lifted = std::ranges::any_of(
        rules_.fields, [](const Field& field) { return field.push.y > 0 || field.pull != 0; });
    if (may_be_lifted || craft.thrust <= craft.mass * gravity ||
        craft.thrust > (craft.mass + cargo) * gravity)
      return;
    found_.warn(path, fmt::format("a `thrust` of {} cannot lift the lander with this `cargo`", craft.thrust),
                fmt::format("keep it well below {:g}, or raise `thrust`; it adds to a `mass` of {}",
                            craft.thrust / gravity - craft.mass, craft.mass));
  }

  void review_pickup(std::size_t index) {
    const Pickup& pickup = rules_.pickups[index];
    const std::string path = fmt::format("pickup[{}]", index);
    if (pickup.fuel == 0 && pickup.score == 0)
      found_.warn(path, "this pickup gives nothing", "add `fuel` or `score`", pickup.position);
    const auto buried = [&](int eighth) {
      return rules_.ground.contains(pickup.position + engine::heading(45 * eighth) * pickup.radius);
    };
    if (std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5, 6, 7}, buried))
      found_.warn(path + ".position", "this pickup is buried", "move it into the open", pickup.position);
  }

  void review_field(std::size_t index) {
    const Field& field = rules_.fields[index];
    const std::string path = fmt::format("field[{}]", index);
    if (field.push == Vec2{0, 0} && field.pull == 0 && field.drag == 0)
      found_.warn(path, "this field does nothing", "add `push`, `pull` or `drag`", field.position);
    if (field.period == 0 && field.phase != 0)
      found_.warn(path + ".phase", "`phase` does nothing without `period`", "add one, or remove it",
                  field.position);
    if (field.period > 0 && field.period < 2 * tick_seconds) {
      found_.warn(path + ".period", "this field pulses faster than the flight's ticks",
                  "`period` is in seconds; try 4", field.position);
    }
    const engine::Box box = field.box();
    if (box.max.x < 0 || box.min.x > rules_.world.width || box.max.y < rules_.ground.lowest()) {
      found_.warn(path + ".position", "this field lies outside the world",
                  "`position` is the centre of its box", field.position);
    }
  }

  void review_sign(std::size_t index) {
    const Sign& sign = design_.signs[index];
    const std::string path = fmt::format("sign[{}]", index);
    if (sign.text.empty())
      found_.warn(path + ".text", "this sign says nothing", "give it some words", sign.position);
    const World& world = rules_.world;
    const bool framed =
        design_.camera != CameraMode::fixed || (sign.position.y >= 0 && sign.position.y <= world.height);
    if (framed && sign.position.x >= 0 && sign.position.x <= world.width) return;
    found_.warn(path + ".position", "this sign is out of the camera's frame",
                fmt::format("keep it from [0, 0] to [{}, {}]", world.width, world.height), sign.position);
  }

  void review_tank() {
    if (offers_fuel(rules_) || tank_of(rules_) == rules_.start.fuel) return;
    found_.warn("lander.tank", "nothing can fill this `tank`",
                "raise `fuel` to start with more, or add a pad's `refuel` or a [[pickup]] with `fuel`");
  }

  void review_par() {
    const Scoring& scoring = rules_.scoring;
    if (scoring.par && scoring.per_second == 0)
      found_.warn("scoring.par", "beating `par` earns nothing",
                  "add `per_second`, the points for each second under it");
    if (!scoring.par && scoring.per_second != 0)
      found_.warn("scoring.per_second", "`per_second` does nothing without `par`",
                  "add `par`, the seconds to beat");
  }

  const Design& design_;
  const Rules& rules_;
  Findings found_;
};

}  // namespace

std::vector<Problem> find_mission_warnings(const Design& design, const Rules& rules) {
  return MissionReview(design, rules).run();
}

}  // namespace lander
