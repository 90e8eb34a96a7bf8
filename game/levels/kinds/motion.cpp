#include "engine/core/polygon.hpp"
#include "engine/data/key_path.hpp"
#include "game/levels/kinds/kinds.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// An object that moves, and is within the world where it begins.
struct MotionCheck {
  Findings& found;
  const std::string& path;
  const Motion& motion;
  std::span<const Vec2> corners;

  std::string noun = path.substr(0, path.find('['));
  std::string way = motion.path ? "path" : "travel";
  engine::Box home = engine::bounds_of(corners);

  bool leaves_world(const engine::Box& box) const {
    return found.is_outside(box.min.x) || found.is_outside(box.max.x);
  }
  static double outer_x(const engine::Box& box) { return box.min.x < 0 ? box.min.x : box.max.x; }

  bool check_way() const {
    for (std::size_t i = 0; i < motion.way().size(); ++i) {
      const Vec2 offset = motion.way()[i];
      const engine::Box there{home.min + offset, home.max + offset};
      if (!leaves_world(there)) continue;
      found.refuse(motion.path ? engine::item_path(path + ".path", i) : path + ".travel",
                   fmt::format("the {} travels out of the world, to x = {}", noun, outer_x(there)),
                   fmt::format("keep the x of `{}` from {} to {}; it is an offset from where the {} begins",
                               way, 0 - home.min.x, found.design.world.width - home.max.x, noun),
                   there.centre());
      return false;
    }
    return true;
  }

  bool check_circle() const {
    const engine::Box track = track_of(corners, motion);
    if (!leaves_world(track)) return true;
    found.refuse(
        path + (motion.pivot ? ".pivot" : ".spin"),
        fmt::format("the circle in which the {} spins leaves the world, at x = {:g}", noun, outer_x(track)),
        "move it away from the side, or move its `pivot`, which is a place in the world",
        pivot_of(corners, motion));
    return false;
  }

  void check_speed() const {
    const double speed = Mover({{corners.begin(), corners.end()}, motion}).top_speed();
    if (speed <= top_speed) return;
    const bool by_spin = motion.peak_speed() < speed / 2;
    found.refuse(path + '.' + (by_spin ? "spin" : way),
                 fmt::format("the {} would reach a speed of {:.0f}, and the limit is {}", noun,
                             std::ceil(speed), top_speed),
                 by_spin ? "lower `spin`" : fmt::format("shorten `{}`, or lengthen `period`", way),
                 home.centre());
  }
};

/// The first key that is set and, as the others stand, changes nothing.
std::string_view idle_key(const Motion& motion) {
  const Motion still;
  const bool timed = motion.travels() || (motion.spin != 0 && motion.pattern == Pattern::once);
  if (!motion.moves() && !motion.starts.name.empty()) return "starts";
  if (!timed && motion.period != still.period) return "period";
  if (!motion.travels() && motion.phase != still.phase) return "phase";
  return !motion.moves() && motion.pattern != still.pattern ? "motion" : "";
}

}  // namespace

void check_motion(Findings& found, const std::string& path, const Motion& motion,
                  std::span<const Vec2> corners) {
  if (motion.path && motion.travel != Vec2{0, 0})
    return found.refuse(path + ".path", "`path` and `travel` cannot go together", "keep one of them");
  if (motion.way().size() > longest_path) {
    return found.refuse_excess(
        engine::item_path(path + ".path", longest_path),
        fmt::format("this `path` has {} points, and the limit is {}", motion.way().size(), longest_path));
  }
  if (!motion.moves() || !found.read_well(path)) return;
  const MotionCheck check{found, path, motion, corners};
  if (!check.leaves_world(check.home) && check.check_way() && check.check_circle()) check.check_speed();
}

void review_motion(Findings& found, const std::string& path, const Motion& motion) {
  if (motion.pivot && motion.spin == 0)
    return found.warn(path + ".pivot", "`pivot` does nothing without `spin`", "add `spin`, or remove it");
  if (motion.path && !motion.travels())
    return found.warn(path + ".path", "this `path` goes nowhere",
                      "list offsets such as [[100, 0], [100, 80]]");
  if (const std::string_view key = idle_key(motion); !key.empty()) {
    found.warn(engine::key_path(path, key), fmt::format("`{}` does nothing without `travel` or `path`", key),
               "add `travel = [x, y]`, or remove it");
  }
}

}  // namespace lander
