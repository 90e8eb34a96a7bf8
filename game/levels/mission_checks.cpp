#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/polygon.hpp"
#include "engine/data/spelling.hpp"
#include "game/levels/checks.hpp"
#include "game/levels/findings.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

class MissionCheck {
 public:
  MissionCheck(const Design& design, const WasReadWell& read_well) : design_(design), read_well_(read_well) {}

  std::vector<Problem> run() && {
    for (std::size_t i = 0; i < design_.pads.size(); ++i) {
      check_name(i);
      check_floating(i);
    }
    for (std::size_t i = 0; i < design_.rocks.size(); ++i) {
      const Rock& rock = design_.rocks[i];
      if (!rock.points.empty()) check_motion("rock", i, rock.motion, engine::bounds_of(rock.points));
    }
    for (std::size_t i = 0; i < design_.stops.size(); ++i) check_stop(i);
    for (std::size_t i = 0; i < design_.pickups.size(); ++i) check_pickup(i);
    check_tank();
    check_colours();
    return found_.take();
  }

 private:
  bool is_outside(double x) const { return read_well_("world.width") && (x < 0 || x > design_.world.width); }

  void check_name(std::size_t index) {
    const std::string& name = design_.pads[index].name;
    if (name.empty() || pad_named(design_, name) == index) return;
    found_.refuse(fmt::format("pad[{}].name", index),
                  fmt::format("two pads are named {}", engine::backticked(name)), "give each its own `name`");
  }

  void check_floating(std::size_t index) {
    const PadDesign& pad = design_.pads[index];
    const std::string path = fmt::format("pad[{}]", index);
    if (!read_well_(path)) return;
    if (!pad.floating && pad.motion.moves())
      return found_.refuse(path + ".travel", "only a floating pad can travel",
                           "add `floating = true` and a `y`");
    if (!pad.floating) return;
    if (!pad.y)
      return found_.refuse(path + ".floating", "a floating pad needs a `y`", "add `y = ` and its height");
    check_motion("pad", index, pad.motion, engine::Box::around({pad.left, *pad.y}, {pad.right, *pad.y}));
  }

  void check_motion(std::string_view table, std::size_t index, const Motion& motion,
                    const engine::Box& home) {
    const std::string path = fmt::format("{}[{}]", table, index);
    if (!motion.moves() || !read_well_(path) || is_outside(home.min.x) || is_outside(home.max.x)) return;
    const engine::Box track = motion.track_of(home);
    if (is_outside(track.min.x) || is_outside(track.max.x)) {
      return found_.refuse(path + ".travel",
                           fmt::format("the {} travels out of the world, to x = {}", table,
                                       track.min.x < 0 ? track.min.x : track.max.x),
                           fmt::format("keep the x of `travel` from {} to {}", 0 - home.min.x,
                                       design_.world.width - home.max.x),
                           home.centre() + motion.travel);
    }
    const double speed = engine::length(motion.peak_velocity());
    if (speed <= top_speed) return;
    found_.refuse(path + ".travel",
                  fmt::format("the {} would reach a speed of {:.0f}, and the limit is {}", table,
                              std::ceil(speed), top_speed),
                  "shorten `travel`, or lengthen `period`", home.centre());
  }

  void check_stop(std::size_t index) {
    const std::string path = fmt::format("stop[{}].pad", index);
    if (!read_well_(path)) return;
    const std::string& name = design_.stops[index].pad;
    if (!pad_named(design_, name)) {
      if (knows_names())
        found_.refuse(path, fmt::format("no pad is named {}", engine::backticked(name)), hint_for(name));
    } else if (index > 0 && design_.stops[index - 1].pad == name) {
      found_.refuse(path,
                    fmt::format("this stop is at {}, and so is the one before it", engine::backticked(name)),
                    "put a stop at another pad between them, or remove one");
    }
  }

  bool knows_names() const {
    for (std::size_t i = 0; i < design_.pads.size(); ++i) {
      if (!read_well_(fmt::format("pad[{}].name", i))) return false;
    }
    return read_well_("pad.name");
  }

  std::string hint_for(std::string_view typed) const {
    std::vector<std::string_view> names;
    std::vector<std::string> quoted;
    for (const PadDesign& pad : design_.pads) {
      if (pad.name.empty()) continue;
      names.emplace_back(pad.name);
      quoted.push_back(engine::backticked(pad.name));
    }
    if (names.empty()) return "give a [[pad]] a `name`, and write the same here";
    if (const auto guess = engine::closest_name(typed, names))
      return fmt::format("did you mean {}?", engine::backticked(*guess));
    return fmt::format("the pads that have a `name` are {}", fmt::join(quoted, ", "));
  }

  void check_pickup(std::size_t index) {
    const Vec2 at = design_.pickups[index].position;
    if (!is_outside(at.x)) return;
    found_.refuse(fmt::format("pickup[{}].position", index),
                  fmt::format("this pickup lies outside the world, at x = {}", at.x),
                  fmt::format("keep x from 0 to {}, or change `width` in [world]", design_.world.width), at);
  }

  void check_tank() {
    const double tank = design_.craft.tank.value_or(design_.fuel);
    if (tank >= design_.fuel || !read_well_("lander.fuel")) return;
    found_.refuse("lander.tank",
                  fmt::format("a `tank` of {} cannot hold the {} of `fuel` at the start", tank, design_.fuel),
                  "raise `tank`, or lower `fuel`");
  }

  void check_colours() {
    const auto& [sky, ground, edge, pad] = design_.colours;
    for (const auto& [name, colour] :
         {std::pair{"sky", &sky}, {"ground", &ground}, {"edge", &edge}, {"pad", &pad}}) {
      if (colour->empty() || parse_colour(*colour)) continue;
      found_.refuse(fmt::format("colours.{}", name),
                    fmt::format("`{}` cannot be {}", name, engine::backticked(*colour)),
                    R"(write # and six hexadecimal digits for red, green and blue, such as "#ff8800")");
    }
  }

  const Design& design_;
  const WasReadWell& read_well_;
  Findings found_;
};

}  // namespace

std::vector<Problem> check_mission(const Design& design, const WasReadWell& read_well) {
  return MissionCheck(design, read_well).run();
}

}  // namespace lander
