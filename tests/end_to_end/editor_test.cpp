#include <csignal>

#include "engine/core/pumped_jobs.hpp"
#include "game/editor/ui/editor_view.hpp"
#include "game/levels/starter.hpp"
#include "tests/end_to_end/desk.hpp"

namespace lander::test {
namespace {

constexpr std::string_view valley_format = R"(# My valley.
[terrain]
points = [
  [0, 100],
  {},  # the top
  [500, 100],
  [1280, 100],
]

[[pad]]
left  = {}   # home
right = {}
)";

std::string valley(std::string_view top = "[300, 200]", int pad_left = 580) {
  return fmt::format(valley_format, top, pad_left, pad_left + 120);
}

/// How the editor first shows the valley in a window of 1280 by 720, beside its panel.
Camera first_view() {
  engine::PumpedJobs jobs;
  LevelDocument document({.name = "valley"}, valley(), {}, nullptr, jobs);
  EditorUi ui(document, jobs, {});
  engine::DrawList list;
  const Vec2 size{1280 - 360, 720};
  const engine::ControlLabels labels;
  ui.lay_out({list, size, editor_ui_scale(size, 1), palette_for(Theme::moon), {{}, labels}});
  return ui.viewport().camera();
}

void drag_in_the_valley(Desk& desk, Vec2 from, Vec2 to) {
  const Camera camera = first_view();
  desk.point_at(camera.to_screen(from));
  desk.tool({"xdotool", "mousedown", "1"});
  desk.point_at(camera.to_screen(engine::mix(from, to, 0.5)));
  desk.point_at(camera.to_screen(to));
  desk.tool({"xdotool", "mouseup", "1"});
}

TEST(RealEditor, DragsAPointAndAPadAndSavesOnlyThose) {
  Desk desk;
  write_text(desk.home() / "valley.toml", valley());
  desk.launch({"edit", "valley.toml"});
  drag_in_the_valley(desk, {300, 200}, {350, 320});
  drag_in_the_valley(desk, {640, 100}, {840, 100});
  desk.press({"ctrl+s"});
  EXPECT_EQ(desk.await("saved")["file"], "valley.toml");
  EXPECT_EQ(read_text(desk.home() / "valley.toml"), valley("[350, 320]", 780));

  // The first drops the selection, and the second steps back to the flight, which can then be paused.
  desk.press({"Escape", "Escape", "p"});
  EXPECT_EQ(desk.await("paused")["practice"], false);
  desk.press({"Escape"});
  EXPECT_EQ(desk.await("closed")["close_reason"], "quit");
  EXPECT_EQ(desk.exit_code(), 0);
}

TEST(RealEditor, ANumberFieldMissesNoKeyThatComesStraightAfterADigit) {
  Desk desk;
  const engine::Path file = desk.home() / "valley.toml";
  write_text(file, valley());
  desk.launch({"edit", "valley.toml"});
  // The panel logs nothing, but a reload does, and shows that a frame has had the input so far.
  const auto send = [&](const Words& command) {
    desk.tool(command);
    write_text(file, read_text(file) + "#\n");
    desk.await("reloaded");
  };
  const auto open_the_seeds_field = [&] {
    desk.point_at({1040, 121});
    send({"xdotool", "keydown", "ctrl"});
    send({"xdotool", "click", "1"});
    send({"xdotool", "keyup", "ctrl"});
  };

  open_the_seeds_field();
  desk.tool({"xdotool", "key", "--delay", "0", "1", "2", "ctrl+s"});
  desk.await("saved");
  EXPECT_EQ(level_from(read_text(file))->design.seed, 12U);

  open_the_seeds_field();
  send({"xdotool", "key", "--delay", "0", "1", "7", "Return"});
  send({"xdotool", "key", "shift"});
  // A field that had missed the Enter would still have the keys.
  desk.press({"F5", "p"});
  EXPECT_EQ(desk.await("paused")["seed"], 17);
}

TEST(RealEditor, OffersBackWhatASignalInterrupted) {
  Desk desk;
  write_text(desk.home() / "valley.toml", valley());
  desk.launch({"edit", "valley.toml"});
  drag_in_the_valley(desk, {300, 200}, {350, 320});
  // Pausing a test flight is logged, which shows that the drag has arrived.
  desk.press({"F5", "p"});
  EXPECT_EQ(desk.await("paused")["practice"], true);
  desk.game().send(SIGTERM);
  EXPECT_EQ(desk.exit_code(), 128 + SIGTERM);
  EXPECT_EQ(read_text(desk.home() / "valley.toml"), valley());

  desk.launch({"edit", "valley.toml"});
  desk.press({"Return", "ctrl+s"});
  desk.await("saved");
  EXPECT_EQ(read_text(desk.home() / "valley.toml"), valley("[350, 320]"));
}

TEST(RealEditor, WritesANewFileOnlyWhenAskedTo) {
  Desk desk;
  desk.launch({"edit", "new.toml", "--size", "640x360"});
  desk.press({"F2", "d", "Escape"});
  EXPECT_EQ(desk.exit_code(), 0);
  EXPECT_FALSE(engine::path_exists(desk.home() / "new.toml"));

  desk.launch({"edit", "new.toml"});
  desk.press({"F2", "Return", "Escape"});
  EXPECT_EQ(desk.exit_code(), 0);
  EXPECT_EQ(read_text(desk.home() / "new.toml"), starter_level(""));
}

}  // namespace
}  // namespace lander::test
