#include <utility>

#include "engine/data/key_path.hpp"
#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

std::vector<LevelKey> pad_keys() {
  using namespace keys;
  return {
      key<&D::pads, &PadDesign::name>(
          otherwise("no name",
                    text("name", 40,
                         "It is shown, and stops and loads refer to the pad by it. No two pads share one."))),
      key<&D::pads, &PadDesign::left>(
          required(number("left", any, {0, 1280}, "units", "The x of its left end."))),
      key<&D::pads, &PadDesign::right>(
          required(number("right", any, {0, 1280}, "units", "The x of its right end."))),
      key<&D::pads, &PadDesign::y>(
          otherwise("the ground's height midway",
                    number("y", any, {0, 720}, "units",
                           "Its height. Unless it floats, the ground is levelled to this."))),
      key<&D::pads, &PadDesign::multiplier>(
          whole("multiplier", {1, 100}, {1, 10}, "Multiplies the score of a landing here.")),
      key<&D::pads, &PadDesign::refuel>(
          number("refuel", from_zero, {0, 100}, "fuel/s", "Fills the tank while the lander rests here.")),
      key<&D::pads, &PadDesign::floating>(
          flag("floating",
               "Makes it a thin slab at `y` that leaves the ground alone, and may move, come and go.")),
      key<&D::pads, &PadDesign::material>(material),
  };
}

/// Roughly where a pad is at `x`, for a problem's mark. The ground cannot be made yet.
Vec2 place_on(const Design& design, const PadDesign& pad, double x) {
  if (pad.y) return {x, *pad.y};
  if (!design.points || design.points->empty()) return {x, 0};
  return {x, std::ranges::min(*design.points, {}, [x](Vec2 p) { return std::abs(p.x - x); }).y};
}

bool knows_pad_key(const Findings& found, std::size_t pad, std::string_view key) {
  return found.read_well(engine::key_path(engine::item_path("pad", pad), key));
}

/// Pads on the ground shape it, so they keep apart at any height. Floating ones clash only side by side.
bool may_clash(const Findings& found, std::size_t first, std::size_t second) {
  for (const std::string_view key : {"left", "right", "floating"}) {
    if (!knows_pad_key(found, first, key) || !knows_pad_key(found, second, key)) return false;
  }
  const PadDesign& a = found.design.pads[first];
  const PadDesign& b = found.design.pads[second];
  return a.floating == b.floating &&
         (!a.floating || (a.y && a.y == b.y && a.motion == b.motion && a.presence == b.presence));
}

void check_ends(Findings& found, std::size_t item, const std::string& path) {
  const Design& design = found.design;
  const PadDesign& pad = design.pads[item];
  if (pad.left >= pad.right) {
    return found.refuse(
        path + ".left",
        fmt::format("the pad's `left` ({}) must be less than its `right` ({})", pad.left, pad.right),
        "swap them, or widen the pad", place_on(design, pad, pad.left));
  }
  found.require_within_width(path + ".left", "the pad's left end", place_on(design, pad, pad.left));
  found.require_within_width(path + ".right", "the pad's right end", place_on(design, pad, pad.right));
  const bool wraps =
      design.world.edges == Edges::wrap && found.read_well("world.width") && found.read_well("world.edges");
  for (std::size_t i = 0; i < item; ++i) {
    const PadDesign& other = design.pads[i];
    const bool meet = pad.left <= other.right && other.left <= pad.right;
    const bool meet_at_seam = wraps && std::min(pad.left, other.left) == 0 &&
                              std::max(pad.right, other.right) == design.world.width;
    if (other.left >= other.right || !(meet || meet_at_seam) || !may_clash(found, i, item)) continue;
    return found.refuse(path + ".left",
                        fmt::format("this pad overlaps or touches the one from {} to {}{}", other.left,
                                    other.right, meet ? "" : ", across the seam"),
                        "leave a gap between them", place_on(design, pad, (pad.left + pad.right) / 2));
  }
}

void check_pad(Findings& found, std::size_t item, const std::string& path) {
  const PadDesign& pad = found.design.pads[item];
  if (knows_pad_key(found, item, "left") && knows_pad_key(found, item, "right"))
    check_ends(found, item, path);
  if (!pad.name.empty() && pad_named(found.design, pad.name) != item) {
    found.refuse(path + ".name", fmt::format("two pads are named {}", engine::backticked(pad.name)),
                 "give each its own `name`");
  }
  if (!found.read_well(path)) return;
  const auto refuse_on_ground = [&](std::string_view key, std::string_view doing) {
    found.refuse(engine::key_path(path, key), fmt::format("only a floating pad can {}", doing),
                 "add `floating = true` and a `y`");
  };
  if (!pad.floating && pad.motion.moves()) refuse_on_ground(pad.motion.path ? "path" : "travel", "travel");
  if (!pad.floating && pad.presence != Presence{})
    refuse_on_ground(pad.presence.after.names.empty() ? "until" : "after", "come and go");
  if (pad.floating && !pad.y)
    found.refuse(path + ".floating", "a floating pad needs a `y`", "add `y = ` and its height");
  if (pad.floating && pad.y)
    check_motion(found, path, pad.motion, std::array{Vec2{pad.left, *pad.y}, Vec2{pad.right, *pad.y}});
}

void review_place(Findings& found, const Pad& pad, const std::string& path, const Rules& rules) {
  if (pad.width() < rules.craft.size.x) {
    found.warn(path + ".left",
               fmt::format("this pad is {:g} wide, which is narrower than the hull's {}", pad.width(),
                           rules.craft.size.x),
               "widen the pad, or make the lander's `size` smaller", pad.centre());
  }
  if (found.design.camera == CameraMode::fixed && (pad.y < 0 || pad.y > rules.world.height)) {
    found.warn(path + ".y", fmt::format("this pad is out of the camera's frame, at y = {:g}", pad.y),
               fmt::format(R"(keep it from 0 to {}, or set `camera = "follow"`)", rules.world.height),
               pad.centre());
  }
  const auto covered = [&](double x) { return rules.ground.is_buried({x, pad.y + rules.craft.size.y / 4}); };
  if (pad.motion.moves() || !covered(pad.centre().x) || !covered(pad.left) || !covered(pad.right)) return;
  if (pad.y < height_at(rules.ground.profile(), pad.centre().x)) {
    found.warn(path + ".y", "this floating pad is under the ground", "raise its `y`", pad.centre());
  } else {
    found.warn(path + ".left", "this pad is buried in a rock", "move one of them", pad.centre());
  }
}

void review_pad(Findings& found, std::size_t item, const std::string& path, const Rules& rules) {
  const Pad& pad = rules.ground.pads()[item];
  review_place(found, pad, path, rules);
  review_motion(found, path, pad.motion);
  if (rules.stops.empty() && pad.refuel > 0) {
    found.warn(path + ".refuel", "nobody can refuel here, because any landing ends the flight",
               "add a [[stop]] for the pad that should end it");
  }
  if (!rules.stops.empty() && pad.multiplier != 1 && std::cmp_not_equal(item, rules.stops.back().pad)) {
    found.warn(path + ".multiplier", "this `multiplier` never counts, because the flight cannot end here",
               "move it to the pad of the last [[stop]]");
  }
}

}  // namespace

const ObjectKind& kind_of(std::vector<PadDesign> Design::*) {
  static const ObjectKind kind{
      .table =
          {"pad",
           "A place to land. Pads lie within the world, and those on the ground neither overlap nor touch.",
           64},
      .is_ground = true,
      .keys = with_presence_keys<&Design::pads, &PadDesign::presence>(
          with_motion_keys<&Design::pads, &PadDesign::motion>(pad_keys())),
      .check = check_pad,
      .review = review_pad,
      .add_to_rules = nothing_to_add};
  return kind;
}

}  // namespace lander
