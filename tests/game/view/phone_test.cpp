#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/test_flight_screen.hpp"
#include "game/screens/flight/rewards.hpp"
#include "game/screens/help_screen.hpp"
#include "game/view/effects/lander_figure.hpp"
#include "tests/game/screens/landing.hpp"
#include "tests/game/view/pixels.hpp"
#include "tests/game/view/shown_texts.hpp"

namespace lander::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

struct PhoneShape {
  Vec2 points;
  double density;
  double ui_scale;
};

/// All of a phone's screen, and then the least that a page leaves of it, with the largest letters.
constexpr std::array<PhoneShape, 4> phone_shapes{
    {{{390, 844}, 3, 1}, {{844, 390}, 1, 1}, {{390, 520}, 2.625, 2}, {{560, 340}, 2, 2}}};

/// The game in a page, and a finger.
class Phone : public testing::TestWithParam<PhoneShape> {
 protected:
  void open(const OpenedLevel& level, PilotPtr pilot = nullptr) {
    std::filesystem::create_directories(home / "config");
    write_text(home / "config/settings.toml", fmt::format("display.ui_scale = {}", GetParam().ui_scale));
    GameOptions options = Rig::player_in(home);
    options.can_quit = false;
    options.pilot = std::move(pilot);
    rig_.emplace(level, options);
    rig().game.set_density(GetParam().density);
    rig().game.set_touch(true);
    settle();
  }
  void open(const std::string& text) { open(OpenedLevel::of_level({.file = "test.toml", .text = text})); }
  void open_built_in(std::string_view name, PilotPtr pilot = nullptr) {
    open(OpenedLevel::of_level(Catalogue().find(std::string(name))), std::move(pilot));
  }

  Rig& rig() { return *rig_; }
  static Vec2 size() { return GetParam().points * GetParam().density; }
  std::vector<std::string> texts() { return rig().texts(size()); }
  std::string words() { return fmt::format("{}", fmt::join(texts(), " ")); }

  /// A button of the page's own.
  void press(Act act) {
    rig().game.press(action_of(act));
    settle();
  }

  void settle() {
    rig().game.catch_up();
    texts();
    rig().game.catch_up();
  }

  Vec2 button(std::string_view label) {
    texts();
    for (const TapTarget& target : rig().game.targets().all()) {
      if (target.label.view() == label) return target.box.centre();
    }
    throw std::runtime_error(fmt::format("no button says `{}` in: {}", label, words()));
  }

  void tap(std::string_view label) {
    rig().click(button(label));
    settle();
  }

  void drag(Vec2 from, Vec2 to) {
    rig().loop.handle(engine::PointerMoved{from});
    rig().hold("mouse_left");
    for (const double share : {0.3, 0.6, 1.0})
      rig().loop.handle(engine::PointerMoved{engine::mix(from, to, share)});
    rig().release("mouse_left");
    settle();
  }

  /// Checks the picture. A dialog covers the texts that come before its `first`.
  void look(std::string_view screen, std::string_view first = "") {
    SCOPED_TRACE(screen);
    std::vector<ShownText> shown = shown_texts(rig(), size(), first);
    ASSERT_FALSE(shown.empty()) << words();
    expect_apart_and_whole(shown, size(), screen);
    const engine::DrawList& picture = rig().renderer.picture();
    for (const engine::DrawList::Text& text : picture.texts())
      EXPECT_GE(std::round(text.style.size), 14 * GetParam().density) << picture.characters_of(text);
    for (const TapTarget& target : rig().game.targets().all()) expect_tappable(target.box, target.label);
    if (screen == "menu-Controls") return;
    EXPECT_THAT(words(), Not(testing::ContainsRegex("Esc|Enter|Tab |F1|Backspace|[Pp]ress a flight key")));
  }

  static void expect_tappable(const Box& box, std::string_view name) {
    const Box screen = Box{{0, 0}, size()}.grown(0.01);
    EXPECT_GE(std::min(box.size().x, box.size().y), 44 * GetParam().density - 0.01) << name;
    EXPECT_TRUE(screen.contains(box.min) && screen.contains(box.max)) << name;
  }

  double lander_points() {
    texts();
    const Box cabin = lines_in(rig().renderer.picture(), lander_parts()[4].edge).value();
    EXPECT_TRUE((Box{{0, 0}, size()}.contains(cabin.centre())));
    return cabin.size().y / 0.53 / GetParam().density;
  }

  ScratchFolder home;

 private:
  std::optional<Rig> rig_;
};

INSTANTIATE_TEST_SUITE_P(Shapes, Phone, testing::ValuesIn(phone_shapes), [](const auto& test) {
  return fmt::format("{}x{}", test.param.points.x, test.param.points.y);
});

TEST_P(Phone, AFlightIsBegunPausedCrashedRewoundAndTriedAgainByTouch) {
  open_built_in("classic");
  look("briefing");
  rig().tap("left");
  rig().run(120);
  look("flight");
  EXPECT_GT(lander_points(), 20);
  EXPECT_FALSE(rig().game.can(Act::share));
  press(Act::pause);
  look("pause");
  tap("resume");
  while (rig().state().position.y > 190) rig().run(1);
  look("danger");
  EXPECT_THAT(words(), HasSubstr("Hold [Thrust]"));
  EXPECT_GT(lander_points(), 16);

  crash(rig());
  look("crash", "CRASHED");
  EXPECT_TRUE(rig().game.can(Act::share));
  EXPECT_FALSE(rig().game.can(Act::pause));
  const std::uint32_t end = rig().state().tick;
  rig().loop.handle(engine::PointerMoved{button("rewind")});
  rig().hold("mouse_left");
  rig().run(30);
  rig().release("mouse_left");
  EXPECT_LE(rig().state().tick, end - 30);
  crash(rig());
  tap("try again");
  EXPECT_EQ(rig().flight().attempt_number(), 2);
}

TEST_P(Phone, AMissionIsTidyFromItsBriefingToItsDebrief) {
  open_built_in("ferry", std::make_shared<SessionAutopilot>());
  settle();
  for (int moment = 0; !rig().flight().finished(); ++moment) {
    rig().run(rig().state().resting() ? 120 : 480);
    settle();
    if (!rig().state().ended()) look(fmt::format("mission-{}", moment));
  }
  rig().run(120);
  look("landing", "LANDED");
  tap("next level");
  EXPECT_NE(rig().session().file().source().id, "ferry");
}

TEST_P(Phone, HelpTakesTapsAndSwipes) {
  open(flat_ground);
  press(Act::help);
  for (const std::string page : {"CONTROLS", "INSTRUMENTS", "MISSIONS"}) {
    tap(page);
    look("help-" + page, "CONTROLS");
  }
  for (int swipe = 0; swipe < 8; ++swipe) drag(size() * Vec2{0.5, 0.7}, size() * Vec2{0.5, 0.3});
  look("help-end", "CONTROLS");
  EXPECT_THAT(texts(), Contains("Par"));
  tap("close");
  EXPECT_FALSE(rig().showing<HelpScreen>());
}

TEST_P(Phone, ASwipeMovesTheMenusListAndATapChooses) {
  open_built_in("classic");
  crash(rig());
  press(Act::menu);
  for (const std::string page : {"Replays", "Settings", "Controls", "Levels"}) {
    tap(page);
    look("menu-" + page);
    expect_tappable(rig().menu()->cell(0), page);
  }
  const MenuScreen& menu = *rig().menu();
  const Box before = menu.cell(5);
  const Vec2 way{0, -100 * GetParam().density};
  drag(size() * 0.7, size() * 0.7 + way);
  look("menu-swiped");
  EXPECT_NEAR(menu.cell(5).min.y, before.min.y + way.y, 0.01);
  EXPECT_EQ(menu.focus(), 0);

  drag(size() * 0.7, size() * 0.7 + Vec2{0, menu.layout().area.centre().y - menu.cell(5).centre().y});
  const std::string id = menu.contents().levels[5].id;
  rig().click(menu.cell(5).centre());
  settle();
  EXPECT_EQ(rig().session().file().source().id, id);
  press(Act::menu);
  tap("close");
  EXPECT_FALSE(rig().menu());
}

TEST_P(Phone, ASliderIsDraggedAndEachStepOfTheScaleShows) {
  open(flat_ground);
  press(Act::menu);
  tap("Settings");
  const MenuScreen& menu = *rig().menu();
  const auto row = static_cast<std::size_t>(std::ranges::find(setting_rows(), "ui_scale", &SettingKey::name) -
                                            setting_rows().begin());
  double last_scale = 0;
  for (const double share : {0.0, 0.5, 0.75, 1.0}) {
    const Box slider = menu.layout().slider(menu.cell(row));
    drag({share < 0.6 ? slider.max.x : slider.min.x, slider.centre().y},
         {engine::mix(slider.min.x, slider.max.x, share), slider.centre().y});
    EXPECT_NEAR(rig().settings().ui_scale, engine::mix(0.8, 2.0, share), 1e-9);
    EXPECT_GT(menu.layout().shape.ui_scale, std::exchange(last_scale, menu.layout().shape.ui_scale));
  }
}

TEST_P(Phone, AReplayHasButtonsAndATimeLine) {
  open(flat_ground);
  crash(rig());
  open(OpenedLevel::of_replay(home / "data/replays/last.replay").value());
  rig().game.context().notices.hush();
  rig().run(30);
  tap("pause");
  tap("faster");
  look("replay");
  EXPECT_EQ(rig().flight().speed(), 2);
  const bool narrow = GetParam().points.x < 480;
  const Vec2 start{size().x * 0.1, button("play").y - (narrow ? 46 * GetParam().density : 0)};
  drag(start, {size().x * 0.3, start.y});
  EXPECT_GT(rig().state().tick, 100);
  tap("race it");
  EXPECT_FALSE(rig().flight().replay());
}

TEST_P(Phone, TheArcadeItsTableAndItsQuestionFit) {
  OpenedLevel site = OpenedLevel::of_level({.id = "arcade", .file = "arcade", .text = easy_drop});
  site.arcade = ArcadeRun::begin(7);
  open(site);
  settle();
  look("arcade");
  tap("best runs");
  look("table-empty", "BEST RUNS");
  EXPECT_THAT(words(), HasSubstr("No run has ended yet"));
  tap("close");
  land(rig());
  rig().run(60);
  look("arcade-landing", "LANDED");
  EXPECT_THAT(texts(), Not(Contains("Softness")));

  for (std::int64_t i = 1; i <= 12; ++i)
    ASSERT_TRUE(
        keep_arcade_run(DataFolder(home / "data"), {.started = i, .seed = 999'999, .score = 11'111 * i}));
  ++site.arcade->started;
  open(site);
  settle();
  look("question", "Go on with your run?");
  tap("Keep it for later, and begin a new run");
  tap("best runs");
  look("table", "BEST RUNS");
}

TEST_P(Phone, TheHangarAndTheEndingFit) {
  open(flat_ground);
  press(Act::hangar);
  tap(ships.back().title);
  look("hangar", "HANGAR");
  tap("close");
  show_ending(rig().game.context());
  settle();
  rig().run(6 * ticks_per_second);
  look("ending");
  EXPECT_FALSE(rig().game.can(Act::share));
  tap("skip");
  look("tally");
  tap("levels");
  EXPECT_TRUE(rig().menu());
}

TEST_P(Phone, TheEditorsBarsTakeFingersAndItsTestFlightCanBeLeft) {
  open(read_text(source_path("tests/data/missions/ferry.toml")));
  press(Act::editor);
  EditorUi& ui = rig().game.context().editor.get()->ui();
  const auto tap_on = [&](Button button) { rig().click(ui.toolbar().box(button).value().centre()); };
  EXPECT_FALSE(ui.lit(Button::panel));
  EXPECT_GT(ui.viewport().stage().size().y, 0.38 * size().y);
  for (int page = 0; page < 3; ++page) {
    const auto is_shown = [&](const ButtonInfo& info) { return ui.toolbar().box(info.button).has_value(); };
    look(fmt::format("editor-{}", page), std::ranges::find_if(buttons(), is_shown)->name);
    for (const std::optional<Box>& box : ui.toolbar().boxes) {
      if (box) expect_tappable(*box, "a button of the editor");
    }
    tap_on(Button::more);
    texts();
  }
  tap_on(Button::fly);
  look("test-flight");
  tap("back to the editor");
  EXPECT_TRUE(rig().showing<EditorScreen>());
}

TEST_P(Phone, ABrokenLevelShowsItsErrorAndAWayOut) {
  open("[world]\ngravty = 3\n" + flat_ground);
  look("broken");
  EXPECT_THAT(words(), HasSubstr("gravty"));
  EXPECT_THAT(texts(), Not(Contains("quit")));
  tap("menu");
  EXPECT_TRUE(rig().menu());
}

}  // namespace
}  // namespace lander::test
