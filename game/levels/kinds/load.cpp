#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

std::vector<LevelKey> load_keys() {
  using namespace keys;
  static constexpr auto looks =
      std::to_array<Words>({"crate", "pod", "tank", "stone", "egg", "lamp", "idol"});
  return {
      key<&D::loads, &Load::event, &Event::name>(event("name", "The event that fires when it is delivered.")),
      key<&D::loads, &Load::position>(centre),
      key<&D::loads, &Load::radius>(number("radius", {1, huge}, {4, 40}, "units", "The size of its circle.")),
      key<&D::loads, &Load::mass>(
          number("mass", {0.001, 1e9}, {0.05, 2}, "", "In the same unit as the lander's.")),
      key<&D::loads, &Load::rope>(number("rope", {1, huge}, {30, 200}, "units",
                                         "The rope's length, from the lander's centre to the load's.")),
      key<&D::loads, &Load::to>(otherwise("it is never delivered",
                                          text("to", longest_name, "The `name` of the pad to bring it to."))),
      key<&D::loads, &Load::score>(
          whole("score", from_zero, {0, 2000}, "The points that its delivery adds to a landing.")),
      key<&D::loads, &Load::look>(
          keyword("look", looks, "How it is drawn. It is a circle whatever its look.")),
  };
}

void check_load(Findings& found, std::size_t item, const std::string& path) {
  const Load& load = found.design.loads[item];
  found.require_within_width(path + ".position", "this load", load.position);
  if (!load.to.empty()) found.require_pad(path + ".to", load.to);
  const World& world = found.design.world;
  if (world.edges == Edges::wrap && 2 * load.rope >= world.width && found.read_well("world")) {
    found.refuse(path + ".rope", "this `rope` reaches half-way round a world that wraps",
                 fmt::format("keep it below {:g}, or set `edges = \"walls\"`", world.width / 2));
  }
}

void review_load(Findings& found, std::size_t item, const std::string& path, const Rules& rules) {
  const Load& load = rules.loads[item];
  if (load.to.empty()) {
    found.warn(path, "this load can never be delivered", "add `to`, with the `name` of a pad");
  }
  if (rules.ground.is_buried(load.position)) {
    const double ground = height_at(rules.ground.profile(), load.position.x);
    found.warn(
        path + ".position", "this load is buried",
        load.position.y <= ground
            ? fmt::format("`position` is its centre; it lies on the ground at y = {:g}", ground + load.radius)
            : "move it out of the rock");
  }
  if (const double least = rules.craft.size.y / 2 + load.radius; load.rope <= least) {
    found.warn(path + ".rope", "this `rope` is too short for the load to hang below the lander",
               fmt::format("make it well over {:g}; it runs from centre to centre", least));
  }
  review_burden(found, path, "mass", load.mass, rules);
}

void add_loads(const Design& design, Rules& rules) {
  rules.loads = design.loads;
  for (Load& load : rules.loads) {
    if (const auto pad = pad_named(design, load.to)) load.pad = static_cast<std::int8_t>(*pad);
  }
}

}  // namespace

const ObjectKind& kind_of(std::vector<Load> Design::*) {
  static const ObjectKind kind{.table = {"load", "Something to carry to a pad, on a rope.", most_loads},
                               .keys = load_keys(),
                               .check = check_load,
                               .review = review_load,
                               .add_to_rules = add_loads};
  return kind;
}

}  // namespace lander
