#include "game/levels/level.hpp"

#include "engine/core/number_text.hpp"
#include "game/levels/checks.hpp"
#include "game/levels/fingerprint.hpp"
#include "game/levels/generator.hpp"

namespace lander {
namespace {

Ground ground_of(const Design& design) {
  const World& world = design.world;
  Profile profile = extend_to_edges(terrain_of(design), world.width, world.edges);
  std::vector<Pad> pads;
  for (const PadDesign& pad : pads_of(design)) {
    pads.push_back({pad.left, pad.right, pad.y.value_or(height_at(profile, (pad.left + pad.right) / 2)),
                    pad.multiplier, pad.floating, pad.refuel, pad.motion});
  }
  return {std::move(profile), std::move(pads), design.rocks,
          world.width,        world.edges,     hull_radius(design.craft.size)};
}

Rules rules_of(const Design& design) {
  const Start start{design.start_position(), design.velocity, design.angle, design.fuel};
  Rules rules{design.seed,   design.world,   design.craft,     start,
              design.limits, design.scoring, ground_of(design)};
  for (const StopDesign& stop : design.stops) {
    if (const auto pad = pad_named(design, stop.pad))
      rules.stops.push_back({static_cast<std::int8_t>(*pad), stop.cargo});
  }
  rules.pickups = design.pickups;
  rules.fields = design.fields;
  return rules;
}

bool any_error(std::span<const Problem> problems, std::string_view under = {}) {
  return std::ranges::any_of(problems, [&](const Problem& p) {
    return p.severity == engine::Severity::error && p.path.starts_with(under);
  });
}

/// The start can often be judged although a pad or a rock is at fault, on the ground without them.
std::vector<Problem> check_start_on_bare_terrain(Design design, const WasReadWell& read_well) {
  const double x = design.start_position().x;
  const double reach = hull_radius(design.craft.size);
  const bool may_be_levelled = std::ranges::any_of(design.pads, [&](const PadDesign& pad) {
    const double middle = (pad.left + pad.right) / 2;
    return std::abs(engine::short_way(x, middle, design.world.width)) <= std::abs(pad.right - middle) + reach;
  });
  if (may_be_levelled || design.generator || !read_well("pad")) return {};
  design.pads.clear();
  design.rocks.clear();
  return check_start(design, rules_of(design));
}

}  // namespace

BuiltLevel build_level(Design design, const WasReadWell& read_well) {
  BuiltLevel built{.problems = check_layout(design, read_well)};
  std::ranges::move(check_mission(design, read_well), std::back_inserter(built.problems));
  const std::array<std::string_view, 8> start_keys{"seed",         "world.width",    "world.height",
                                                   "world.edges",  "terrain",        "lander.size",
                                                   "lander.angle", "lander.position"};
  if (!std::ranges::all_of(start_keys, read_well) || any_error(built.problems, "terrain") ||
      any_error(built.problems, "lander"))
    return built;
  if (any_error(built.problems) || !read_well("pad") || !read_well("rock")) {
    std::ranges::move(check_start_on_bare_terrain(std::move(design), read_well),
                      std::back_inserter(built.problems));
    return built;
  }

  Rules rules = rules_of(design);
  std::ranges::move(check_start(design, rules), std::back_inserter(built.problems));
  const std::array<std::string_view, 7> reviewed{"world",  "lander", "scoring", "stop",
                                                 "pickup", "field",  "sign"};
  if (any_error(built.problems) || !std::ranges::all_of(reviewed, read_well)) return built;

  std::ranges::move(find_warnings(design, rules), std::back_inserter(built.problems));
  std::ranges::move(find_mission_warnings(design, rules), std::back_inserter(built.problems));
  const std::uint64_t fingerprint = fingerprint_of(rules, design.time_scale);
  built.level = std::make_shared<const Level>(Level{std::move(design), std::move(rules), fingerprint});
  return built;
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
