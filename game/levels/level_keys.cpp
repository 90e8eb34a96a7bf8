#include "game/levels/level_keys.hpp"

#include <array>

#include "game/levels/kinds/kinds.hpp"

namespace lander::keys {
namespace {

constexpr std::array<Words, 3> edge_words{"wrap", "walls", "solid"};
constexpr std::array<Words, 2> camera_words{"fixed", "follow"};
constexpr std::array<Words, 4> theme_words{"moon", "mars", "ice", "vector"};
constexpr std::array<Words, 3> shape_words{"rocket", "module", "hauler"};
constexpr std::array<Words, 2> contact_words{"touch", "support"};

constexpr auto backdrop_words =
    std::to_array<Words>({"hills", "none", "craters", "mountains", "mesas", "dunes", "volcanoes", "forest",
                          "city", "works", "sea", "clouds", "grid"});
constexpr auto sky_words = std::to_array<Words>(
    {"planet", "stars", "sun", "giant", "rings", "galaxy", "aurora", "comet", "overcast"});
constexpr auto weather_words =
    std::to_array<Words>({"none", "snow", "rain", "dust", "embers", "petals", "fireflies", "meteors"});
constexpr auto surface_words =
    std::to_array<Words>({"rock", "snow", "grass", "crystal", "masonry", "metal", "windows"});
constexpr auto sea_words = std::to_array<Words>({"none", "water", "lava", "cloud"});
constexpr auto music_words =
    std::to_array<Words>({"none", "overture", "daybreak", "tightrope", "faraway", "hollow", "courier",
                          "fortune", "gale", "clockwork", "vault", "pendulum"});

constexpr KeyInfo colour(Words path, Words help) {
  return otherwise("the theme's", text(path, 40, help));
}

constexpr std::array basic_keys{
    key<&D::format>(
        whole("format", {1, level_format}, {}, "The version of the level format. A later one is refused.")),
    key<&D::name>(otherwise("the file's name", text("name", 200, "The level's name."))),
    key<&D::briefing>(text("briefing", 2000, "A sentence or two for the player.")),
    key<&D::author>(text("author", 200, "Who made it. It is shown on the briefing.")),
    key<&D::chapter>(text("chapter", 200, "Neighbouring levels with the same one are grouped in the menu.")),
    key<&D::seed>(
        whole("seed", {0, 4294967295}, {0, 999}, "Drives generated terrain, gusts and random pilots.")),

    key<&D::world, &World::width>(
        number("world.width", {200, huge}, {200, 5000}, "units", "The width of the world.")),
    key<&D::world, &World::height>(number("world.height", positive, {100, 3000}, "units",
                                          "What the camera frames. The sky above it is open.")),
    key<&D::world, &World::edges>(
        keyword("world.edges", edge_words, "Whether the sides join up, stop the lander, or crash it.")),
    key<&D::world, &World::gravity>(
        number("world.gravity", from_zero, {0, 100}, "units/s²", "Downward acceleration.")),
    key<&D::world, &World::wind>(number("world.wind", any, {-30, 30}, "units/s²",
                                        "Sideways acceleration. Positive blows to the right.")),
    key<&D::world, &World::gust>(
        number("world.gust", from_zero, {0, 30}, "units/s²", "The wind varies smoothly by up to this much.")),
    key<&D::world, &World::drag>(
        number("world.drag", {0, 10}, {0, 2}, "1/s", "Slows the lander in proportion to its speed.")),
    key<&D::time_scale>(number("world.time_scale", {0.1, 10}, {0.1, 10}, "",
                               "Runs more or fewer ticks per real second, never longer ones.")),
    key<&D::camera>(keyword("world.camera", camera_words, "Show all of the world, or follow the lander.")),
    key<&D::theme>(keyword("world.theme", theme_words, "The palette.")),
    key<&D::scenery>(keyword("world.scenery", backdrop_words, "The far land behind the level.")),
    key<&D::sky>(keyword("world.sky", sky_words, "What is in the sky.")),
    key<&D::weather>(
        keyword("world.weather", weather_words, "What drifts through the air. It is only seen.")),
    key<&D::buildings>(flag("world.buildings", "Whether buildings stand beside the pads.")),
    key<&D::music>(
        otherwise("its chapter's piece", keyword("world.music", music_words, "The piece that plays."))),
    key<&D::unit>(
        text("world.unit", 12, R"(The name of the unit of length on the instruments, such as "m".)")),

    key<&D::colours, &Colours::sky>(colour("colours.sky", R"(The sky, as "#rrggbb".)")),
    key<&D::colours, &Colours::horizon>(
        colour("colours.horizon", R"(The light low in the sky, as "#rrggbb".)")),
    key<&D::colours, &Colours::ground>(
        colour("colours.ground", R"(The ground and the rocks, as "#rrggbb".)")),
    key<&D::colours, &Colours::edge>(colour("colours.edge", R"(Their outline, as "#rrggbb".)")),
    key<&D::colours, &Colours::pad>(colour("colours.pad", R"(The pads, as "#rrggbb".)")),

    key<&D::points>(otherwise("[terrain.generate]",
                              points("terrain.points",
                                     "The ground from left to right: two or more, within the world. "
                                     "Two with the same x make a cliff."))),
    key<&D::surface>(keyword("terrain.surface", surface_words, "What the ground and plain rocks look like.")),
    key<&D::sea>(keyword("terrain.sea", sea_words,
                         "What the ground below `sea_level` is painted as. It is as solid as ever.")),
    key<&D::sea_level>(number("terrain.sea_level", any, {0, 400}, "units", "The height of the `sea`.")),
    key<&D::generator, &Generator::divisions>(
        whole("terrain.generate.divisions", {2, 10000}, {2, 200}, "How many segments of equal width.")),
    key<&D::generator, &Generator::ground_height>(number(
        "terrain.generate.ground_height", from_zero, {0, 400}, "units", "The height of the lowest point.")),
    key<&D::generator, &Generator::mountain_height>(number("terrain.generate.mountain_height", from_zero,
                                                           {0, 600}, "units",
                                                           "How much higher the highest point is.")),

    key<&D::position>(
        otherwise("half the width, 85% of the height",
                  pair("lander.position", any, {0, 1280}, "units", "Where the centre starts."))),
    key<&D::velocity>(pair("lander.velocity", any, {-200, 200}, "units/s", "The velocity at the start.")),
    key<&D::angle>(number("lander.angle", any, {-180, 180}, "degrees",
                          "The angle at the start, clockwise from upright.")),
    key<&D::craft, &Craft::size>(
        pair("lander.size", positive, {4, 100}, "units",
             "Width and height of the hull, each at most a quarter of the world's width.")),
    key<&D::shape>(keyword("lander.shape", shape_words, "How it looks. The hull is the same triangle.")),
    key<&D::craft, &Craft::mass>(
        number("lander.mass", {0.001, 1e9}, {0.1, 10}, "", "The mass without fuel.")),
    key<&D::fuel>(number("lander.fuel", from_zero, {0, 400}, "", "The fuel at the start.")),
    key<&D::craft, &Craft::tank>(
        otherwise("`fuel`", number("lander.tank", from_zero, {0, 400}, "", "The most fuel that it holds."))),
    key<&D::craft, &Craft::fuel_mass>(
        number("lander.fuel_mass", from_zero, {0, 0.05}, "", "The mass of one unit of fuel.")),
    key<&D::craft, &Craft::thrust>(
        number("lander.thrust", {0, 1e9}, {0, 300}, "",
               "The main engine's force. With mass 1 and weightless fuel it is an acceleration.")),
    key<&D::craft, &Craft::retro>(number("lander.retro", {0, 1}, {0, 1}, "",
                                         "The retro-thruster's share of the thrust. With 0 there is none.")),
    key<&D::craft, &Craft::burn_rate>(
        number("lander.burn_rate", from_zero, {0, 40}, "fuel/s", "Fuel burned at full throttle.")),
    key<&D::craft, &Craft::turn_rate>(number("lander.turn_rate", {0.001, 1440}, {10, 360}, "degrees/s",
                                             "The fastest that the lander turns.")),
    key<&D::craft, &Craft::turn_acceleration>(
        number("lander.turn_acceleration", from_zero, {0, 720}, "degrees/s²",
               "With 0 it turns at a fixed rate. More gives it inertia.")),
    key<&D::craft, &Craft::armour>(
        whole("lander.armour", {0, 9}, {0, 9},
              "How many knocks it survives, each at up to twice the landing's limits of speed.")),
    key<&D::held>(flag("lander.held", "In a window, each attempt waits for the first flight key.")),

    key<&D::limits, &Limits::max_vertical_speed>(
        number("landing.max_vertical_speed", positive, {1, 100}, "units/s", "The fastest safe descent.")),
    key<&D::limits, &Limits::max_horizontal_speed>(
        number("landing.max_horizontal_speed", positive, {1, 100}, "units/s", "The fastest safe drift.")),
    key<&D::limits, &Limits::max_angle>(
        number("landing.max_angle", positive, {1, 45}, "degrees", "The greatest safe tilt.")),
    key<&D::limits, &Limits::contact>(
        keyword("landing.contact", contact_words,
                "Whether any touch of a pad is on it, or only coming down with the centre over it.")),

    key<&D::scoring, &Scoring::base>(whole("scoring.base", from_zero, {0, 5000}, "Points for any landing.")),
    key<&D::scoring, &Scoring::per_fuel>(
        whole("scoring.per_fuel", from_zero, {0, 50}, "Points for each whole unit of fuel left.")),
    key<&D::scoring, &Scoring::softness>(
        whole("scoring.softness", from_zero, {0, 2000},
              "Points for touching down at rest, falling to none at the speed limits.")),
    key<&D::scoring, &Scoring::par>(
        otherwise("no time bonus", number("scoring.par", from_zero, {0, 300}, "s", "The time to beat."))),
    key<&D::scoring, &Scoring::per_second>(
        whole("scoring.per_second", from_zero, {0, 100}, "Points for each whole second under `par`.")),
    key<&D::silver>(
        otherwise("no silver medal", whole("scoring.silver", from_zero, {0, 10000},
                                           "The score that earns silver. Any landing earns bronze."))),
    key<&D::gold>(otherwise("no gold medal",
                            whole("scoring.gold", from_zero, {0, 10000}, "The score that earns gold."))),
    key<&D::ace>(otherwise(
        "no star", whole("scoring.ace", from_zero, {0, 10000}, "A score above gold that earns a star."))),
};

}  // namespace
}  // namespace lander::keys

namespace lander {
namespace {

/// Calls `visit` with the design's list for a table that repeats.
template <class AnyDesign, class Visit>
void visit_list(AnyDesign& design, std::string_view table, const Visit& visit) {
  for_each_kind([&](auto list) {
    if (kind_of(list).table.name == table) visit(design.*list);
  });
}

std::vector<engine::TableInfo> tables_in_order() {
  std::vector<engine::TableInfo> tables{
      {"world", "The world's size, forces and look."},
      {"terrain", "The ground: either `points` or [terrain.generate]."},
      {"terrain.generate", "Ground made from the seed. Without a [[pad]] it gets one."}};
  const auto add_kinds = [&](bool of_ground) {
    for (const ObjectKind* kind : object_kinds()) {
      if (kind->is_ground == of_ground) tables.push_back(kind->table);
    }
  };
  add_kinds(true);
  tables.push_back({"lander", "The lander, and how it starts."});
  tables.push_back({"landing", "The limits of a safe touch on a pad."});
  tables.push_back({"scoring", "The score of a landing, and the medals."});
  add_kinds(false);
  tables.push_back({"colours", "Colours in place of the theme's."});
  return tables;
}

}  // namespace

std::vector<const ObjectKind*> object_kinds() {
  std::vector<const ObjectKind*> kinds;
  for_each_kind([&](auto list) { kinds.push_back(&kind_of(list)); });
  return kinds;
}

std::span<const LevelKey> level_keys() {
  static const std::vector<LevelKey> all = [] {
    std::vector<LevelKey> joined(keys::basic_keys.begin(), keys::basic_keys.end());
    for (const ObjectKind* kind : object_kinds()) {
      for (const LevelKey& key : kind->keys) joined.emplace_back(key).table = kind->table.name;
    }
    return joined;
  }();
  return all;
}

std::span<const LevelKey> keys_of(std::string_view table) {
  const auto is_of_table = [&](const LevelKey& key) { return key.table == table; };
  const auto first = std::ranges::find_if(level_keys(), is_of_table);
  return {first, std::find_if_not(first, level_keys().end(), is_of_table)};
}

std::span<const engine::TableInfo> level_tables() {
  static const std::vector<engine::TableInfo> all = tables_in_order();
  return all;
}

engine::TableInfo table_named(std::string_view name) {
  return name.empty() ? engine::TableInfo{}
                      : *std::ranges::find(level_tables(), name, &engine::TableInfo::name);
}

std::string item_name(std::string_view table, std::size_t item) {
  return table_named(table).repeats() ? fmt::format("{} {}", table, item + 1) : std::string(table);
}

std::size_t table_count(const Design& design, std::string_view table) {
  std::size_t count = table != "terrain.generate" || design.generator ? 1 : 0;
  visit_list(design, table, [&](const auto& list) { count = list.size(); });
  return count;
}

void resize_table(Design& design, std::string_view table, std::size_t count) {
  visit_list(design, table, [&](auto& list) { list.resize(count); });
}

const Design& default_design() {
  static const Design defaults = [] {
    Design design{.generator = Generator{}};
    for (const engine::TableInfo& table : level_tables()) resize_table(design, table.name, 1);
    return design;
  }();
  return defaults;
}

std::vector<KeyValue> keys_to_write(const Design& design, std::string_view table, std::size_t item) {
  std::vector<KeyValue> written;
  for (const LevelKey& key : keys_of(table)) {
    engine::Value value = key.get(design, item);
    const bool always = key.required || key.path() == "format" || key.path() == "name";
    if (always || value != key.get(default_design()))
      written.emplace_back(key.name, engine::as_written(key, std::move(value)));
  }
  return written;
}

}  // namespace lander
