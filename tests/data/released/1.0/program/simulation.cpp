#include "check.hpp"
#include "game/levels/design.hpp"
#include "game/levels/level.hpp"
#include "game/levels/read_level.hpp"
#include "game/pilots/pilot.hpp"
#include "game/sim/command.hpp"
#include "game/sim/ground.hpp"
#include "game/sim/hull.hpp"
#include "game/sim/profile.hpp"
#include "game/sim/rules.hpp"
#include "game/sim/state.hpp"
#include "game/sim/step.hpp"
#include "game/sim/verdict.hpp"

using namespace lander;

const std::string flat = "[terrain]\npoints = [[0, 100], [1280, 100]]\n\n[[pad]]\nleft = 580\nright = 700\n";

struct LateBurn final : Pilot {
  Command command(const Rules&, const State& state) override {
    return Command::nearest(0, state.tick >= 531 && state.tick < 851 ? 1 : 0, false);
  }
};

void expect_the_landing(const Rules& rules) {
  LateBurn burn;
  Pilot& pilot = burn;
  State state = start_state(rules);
  CHECK(state == State{{640, 612}, {0, 0}, 0, 0, 100, 0, Phase::flying, State::no_pad});
  CHECK(altitude_of(rules, state) == 496 && has_room(rules, state) && wind_at(rules, 0) == 0);
  double burnt = 0;
  while (state.flying()) {
    const Burn used = step(rules, state, pilot.command(rules, state));
    burnt += used.main + used.retro;
  }
  CHECK(burnt == 320 && hash_of(state) == 0x6e03c562896d12d0 && state.time() == 968.0 / ticks_per_second);
  CHECK(state.phase == Phase::landed && state.pad == 0 && state.position == Vec2{640, 116});
  CHECK(state.velocity.y < 0 && state.angle == 0 && state.spin == 0 && whole_fuel(state.fuel) == 78);
  const Verdict verdict = judge(rules.limits, state);
  CHECK(verdict.landed() && verdict.on_pad && verdict.vertical_speed && verdict.horizontal_speed &&
        verdict.angle);
  CHECK(Verdict{true, true, true, true}.landed() && !Verdict{true, true, true, false}.landed());
  const Score score = score_of(rules, state);
  CHECK(score.total() == 1468 &&
        Score{score.base, score.fuel, score.softness, score.multiplier}.total() == 1468);
}

void use_rules() {
  const World world{1280, 720, Edges::wrap, 30, 0, 0, 0};
  const Craft craft{{28, 32}, 1, 0, 78, 0.3, 8, 120, 0};
  const Start start{{640, 612}, {0, 0}, 0, 100};
  const Limits limits{35, 20, 12};
  const Scoring scoring{1000, 5, 500};
  CHECK(world == World{.width = 1280,
                       .height = 720,
                       .edges = Edges::wrap,
                       .gravity = 30,
                       .wind = 0,
                       .gust = 0,
                       .drag = 0});
  CHECK(craft == Craft{.size = {28, 32},
                       .mass = 1,
                       .fuel_mass = 0,
                       .thrust = 78,
                       .retro = 0.3,
                       .burn_rate = 8,
                       .turn_rate = 120,
                       .turn_acceleration = 0});
  CHECK(start == Start{.position = {640, 612}, .velocity = {0, 0}, .angle = 0, .fuel = 100});
  CHECK(limits == Limits{.max_vertical_speed = 35, .max_horizontal_speed = 20, .max_angle = 12});
  CHECK(scoring == Scoring{.base = 1000, .per_fuel = 5, .softness = 500} && craft.mass_with(9) == 1);
  CHECK(stream::gusts == 1 && stream::terrain == 2 && stream::pad == 3 && stream::scatter == 4 &&
        stream::first_pilot == 1000);

  const std::vector<Pad> pads{{580, 700, 100, 1}};
  CHECK(pads[0] == Pad{.left = 580, .right = 700, .y = 100, .multiplier = 1});
  CHECK(pads[0].centre() == Vec2{640, 100} && pads[0].width() == 120);
  const Profile profile =
      level_for_pads(extend_to_edges(Profile{{0, 100}, {1280, 100}}, 1280, Edges::wrap), pads);
  const Ground ground(profile, pads, {Rock{{{10, 200}, {30, 200}, {20, 220}}}}, 1280, Edges::wrap,
                      hull_radius(craft.size));
  const Hull hull = hull_at(craft.size, 0);
  CHECK(height_at(ground.profile(), 5) == 100 && ground.pads().size() == 1 &&
        ground.rocks()[0].points.size() == 3);
  CHECK(ground.lowest() == 100 && ground.highest() >= 100 && ground.clears({640, 600}, {0, -1}));
  CHECK(ground.contains({5, 5}) && ground.overlaps(hull, {640, 110}) &&
        ground.clearance_below(hull, {640, 126}) == 10);
  const Touch touch = *ground.first_touch(hull, {640, 126}, {0, -20});
  CHECK(touch.when == 0.5 && touch.pad == 0);
  int segments = 0;
  ground.outlines().search([](const engine::Box&) { return true; },
                           [&](std::size_t, const engine::Segment&) { ++segments; });
  CHECK(segments > 3);
  CHECK(offset_between(world, {10, 0}, {1270, 0}).x == -20 &&
        outside_world({.edges = Edges::walls}, craft, {1, 500}));

  const Command command{Command::full_turn, Command::full_throttle, true};
  CHECK(command == Command{.turn = 127, .throttle = 255, .retro = true} &&
        command.turn_share() == command.throttle_share());
  CHECK(top_speed == 10'000 && tick_seconds == 1.0 / 120 && Phase::crashed != Phase::landed);

  const Rules rules{0, world, craft, start, limits, scoring, ground};
  CHECK(rules.seed == 0 && rules.world == world && rules.craft == craft && rules.start == start &&
        rules.scoring == scoring);
  expect_the_landing(rules);
}

void use_levels() {
  const Design design{1,
                      "Flat",
                      "",
                      0,
                      World{},
                      1,
                      CameraMode::fixed,
                      Theme::moon,
                      std::vector<Vec2>{{0, 100}, {1280, 100}},
                      std::nullopt,
                      {PadDesign{580, 700, std::nullopt, 1}},
                      {},
                      std::nullopt,
                      {0, 0},
                      0,
                      100,
                      Craft{},
                      true,
                      Limits{},
                      Scoring{},
                      std::nullopt,
                      std::nullopt};
  CHECK(*read_design(flat, {.default_name = "Flat"}) == design && design.start_position() == Vec2{640, 612});
  CHECK(terrain_of(design) == *design.points && pads_of(design) == design.pads &&
        design.format <= level_format);
  const BuiltLevel built = build_level(design, [](std::string_view) { return true; });
  CHECK(built.problems.empty() && built.level->design == design &&
        built.level->fingerprint == 0xb75e086e463f8a7e);

  const Design other{.name = "Other",
                     .briefing = "Hello",
                     .seed = 1,
                     .world = {},
                     .time_scale = 2,
                     .camera = CameraMode::follow,
                     .theme = Theme::ice,
                     .generator = Generator{.divisions = 16, .ground_height = 60, .mountain_height = 180},
                     .pads = {{.left = 1, .right = 99, .y = 200, .multiplier = 2}},
                     .rocks = {},
                     .position = Vec2{640, 700},
                     .velocity = {1, 0},
                     .angle = 1,
                     .fuel = 50,
                     .craft = {},
                     .held = false,
                     .limits = {},
                     .scoring = {},
                     .silver = 10,
                     .gold = 20};
  CHECK(build_level(other).level && other.generator == Generator{16, 60, 180} &&
        Theme::mars != Theme::vector);
  CHECK(medal_for(other, 9) == Medal::bronze && medal_for(other, 10) == Medal::silver);
  CHECK(name_of(Medal::gold) == "gold" && Medal{} == Medal::none && most_points == 100'000 &&
        level_size_limit == 4 << 20);

  const Problem note{engine::Severity::warning, "pad[0].left", "what", "how", Vec2{0, 0},
                     engine::Fault::content};
  const LoadedLevel loaded = read_level(flat, {"Flat", 7, [&](const Level&) { return std::vector{note}; }});
  const LevelPtr level = loaded.level;
  CHECK(level->design.seed == 7 && loaded.diagnostics[0].place->line == 5 && note.where &&
        !note.path.empty());
  expect_the_landing(level->rules);
  CHECK(!failure_of(read_level(std::string("gravity")).diagnostics).message.empty());
}

int main() {
  use_rules();
  use_levels();
}
