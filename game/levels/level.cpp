#include "game/levels/level.hpp"

#include "engine/core/number_text.hpp"
#include "engine/data/key_path.hpp"
#include "game/levels/checks.hpp"
#include "game/levels/event_names.hpp"
#include "game/levels/fingerprint.hpp"
#include "game/levels/generator.hpp"
#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

Ground ground_of(const Design& design) {
  const World& world = design.world;
  Profile profile = extend_to_edges(terrain_of(design), world.width, world.edges);
  std::vector<Pad> pads;
  for (const PadDesign& pad : pads_of(design)) {
    pads.push_back({pad.left, pad.right, pad.y.value_or(height_at(profile, (pad.left + pad.right) / 2)),
                    pad.multiplier, pad.floating, pad.refuel, pad.motion, pad.presence});
  }
  return {std::move(profile), std::move(pads), design.rocks,
          world.width,        world.edges,     hull_radius(design.craft.size)};
}

void check_objects(Findings& found) {
  for (const ObjectKind* kind : object_kinds()) {
    for (std::size_t i = 0, count = table_count(found.design, kind->table.name); i < count; ++i)
      kind->check(found, i, engine::item_path(kind->table.name, i));
  }
}

void review_objects(Findings& found, const Rules& rules) {
  // The pad that generated terrain gets has no table of its own.
  if (found.design.pads.empty()) kind_of(&Design::pads).review(found, 0, "terrain.generate", rules);
  for (const ObjectKind* kind : object_kinds()) {
    for (std::size_t i = 0, count = table_count(found.design, kind->table.name); i < count; ++i)
      kind->review(found, i, engine::item_path(kind->table.name, i), rules);
  }
}

/// The start can often be judged although a pad or a rock is at fault, on the ground without them.
void check_start_on_bare_terrain(Findings& found) {
  Design design = found.design;
  const double x = design.start_position().x;
  const double reach = hull_radius(design.craft.size);
  const bool may_be_levelled = std::ranges::any_of(design.pads, [&](const PadDesign& pad) {
    const double middle = (pad.left + pad.right) / 2;
    return std::abs(engine::short_way(x, middle, design.world.width)) <= std::abs(pad.right - middle) + reach;
  });
  if (may_be_levelled || design.generator || !found.read_well("pad")) return;
  design.pads.clear();
  design.rocks.clear();
  check_start(found, rules_of(design));
}

/// Gives the rules of a design that turns out to be valid.
std::optional<Rules> check_design(Findings& found) {
  check_point_count(found);
  if (found.has_error()) return std::nullopt;
  check_basics(found);
  check_objects(found);
  check_events(found);
  const std::array<std::string_view, 8> start_keys{"seed",         "world.width",    "world.height",
                                                   "world.edges",  "terrain",        "lander.size",
                                                   "lander.angle", "lander.position"};
  if (!std::ranges::all_of(start_keys, found.read_well) || found.has_error("terrain") ||
      found.has_error("lander"))
    return std::nullopt;
  if (found.has_error() || !found.read_well("pad") || !found.read_well("rock")) {
    check_start_on_bare_terrain(found);
    return std::nullopt;
  }

  Rules rules = rules_of(found.design);
  check_start(found, rules);
  if (found.has_error() || !std::ranges::all_of(level_tables(), found.read_well, &engine::TableInfo::name))
    return std::nullopt;
  review_basics(found, rules);
  review_objects(found, rules);
  review_events(found);
  return rules;
}

}  // namespace

BuiltLevel build_level(Design design, const WasReadWell& read_well) {
  Findings found(design, read_well);
  std::optional<Rules> rules = check_design(found);
  if (!rules) return {nullptr, found.take()};
  const std::uint64_t fingerprint = fingerprint_of(*rules, design.time_scale);
  return {std::make_shared<const Level>(Level{std::move(design), std::move(*rules), fingerprint}),
          found.take()};
}

Rules rules_of(Design design) {
  std::vector<std::string> events = event_names(design);
  number_events(design, events);
  events.resize(std::min(events.size(), most_events));
  const Start start{design.start_position(), design.velocity, design.angle, design.fuel};
  Rules rules{design.seed,   design.world,   design.craft,     start,
              design.limits, design.scoring, ground_of(design)};
  for (const ObjectKind* kind : object_kinds()) kind->add_to_rules(design, rules);
  rules.events = std::move(events);
  return rules;
}

std::size_t point_count(const Design& design) {
  std::size_t count = design.points ? design.points->size() : 0;
  for (const Rock& rock : design.rocks) count += rock.points.size();
  for (const Decor& decor : design.decor) count += decor.points.size();
  return count;
}

std::vector<Vec2> terrain_of(const Design& design) {
  if (design.generator) return generate_terrain(*design.generator, design.world, design.seed);
  return design.points.value_or(std::vector<Vec2>{});
}

std::vector<PadDesign> pads_of(const Design& design) {
  if (!design.pads.empty() || !design.generator) return design.pads;
  return {generate_pad(*design.generator, design.world, design.craft.size.x, design.seed)};
}

std::optional<std::size_t> pad_named(const Design& design, std::string_view name) {
  const auto pad = std::ranges::find(design.pads, name, &PadDesign::name);
  if (name.empty() || pad == design.pads.end()) return std::nullopt;
  return static_cast<std::size_t>(pad - design.pads.begin());
}

std::optional<std::uint32_t> parse_colour(std::string_view text) {
  if (text.size() != 7 || text.front() != '#') return std::nullopt;
  return engine::parse_whole<std::uint32_t>(text.substr(1), 16);
}

bool is_ace(const Design& design, std::int64_t score) {
  return design.ace && score >= *design.ace;
}

Medal medal_for(const Design& design, std::int64_t score) {
  if (design.gold && score >= *design.gold) return Medal::gold;
  return design.silver && score >= *design.silver ? Medal::silver : Medal::bronze;
}

std::string_view name_of(Medal medal) {
  constexpr std::array<std::string_view, 4> names{"none", "bronze", "silver", "gold"};
  return names[static_cast<std::size_t>(medal)];
}

}  // namespace lander
