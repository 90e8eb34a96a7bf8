#include <csignal>

#include "game/replay/replay.hpp"
#include "tests/end_to_end/desk.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;

/// With no gravity a flight lasts for as long as a test needs.
const std::string weightless = flat_ground + "[world]\ngravity = 0\n";

/// Pauses and resumes until the paused report is as wanted, since a key's tick comes when it comes.
template <class Wanted>
Json pause_when(Desk& desk, Wanted wanted) {
  while (true) {
    desk.press({"p"});
    Json report = desk.await("paused");
    if (wanted(report)) return report;
    desk.press({"p"});
    desk.await("resumed");
  }
}

TEST(RealWindow, FliesByRealKeysReloadsAndClosesWithEscape) {
  Desk desk;
  write_text(desk.home() / "mine.toml", weightless);
  EXPECT_EQ(desk.launch({"mine.toml"})["state"], "ready");

  desk.tool({"xdotool", "keydown", "Right", "keydown", "Up"});
  const Json flying = pause_when(desk, [](const Json& report) { return report["fuel"] < 100; });
  desk.tool({"xdotool", "keyup", "Right", "keyup", "Up"});
  EXPECT_EQ(flying["spin"], 120);
  EXPECT_EQ(flying["thrusting"], true);

  write_text(desk.home() / "mine.toml", weightless + "gravty = 3");
  const Json failed = desk.await("reload_failed");
  EXPECT_EQ(failed["file"], "mine.toml");
  EXPECT_EQ(failed["diagnostics"][0]["line"], 9);

  write_text(desk.home() / "mine.toml", "name = 'Mended'\n" + weightless);
  const Json reloaded = desk.await("reloaded");
  EXPECT_EQ(reloaded["level"], "Mended");
  EXPECT_EQ(reloaded["paused"], true);
  EXPECT_EQ(reloaded["hash"], flying["hash"]);

  desk.press({"F3", "r"});
  EXPECT_EQ(desk.await("restarted")["attempt"], 2);
  desk.press({"Escape"});
  EXPECT_EQ(desk.await("closed")["close_reason"], "quit");
  EXPECT_EQ(desk.exit_code(), 0);
  EXPECT_FALSE(engine::path_exists(desk.home() / "imgui.ini"));
}

TEST(RealWindow, TabOpensTheMenuAndDoesNotTrapTheKeysInTheInspector) {
  Desk desk;
  desk.launch({"classic", "--inspector"});
  desk.tool({"xdotool", "key", "--delay", "400", "Tab", "Right", "Return"});
  EXPECT_EQ(desk.await("opened")["level"], "Feather");
}

TEST(RealWindow, ClosesWithTheCloseButton) {
  Desk desk;
  EXPECT_EQ(desk.launch({})["level"], "Classic");
  desk.tool({"wmctrl", "-c", "Lunar Lander"});
  EXPECT_EQ(desk.await("closed")["close_reason"], "window_closed");
  EXPECT_EQ(desk.exit_code(), 0);
}

TEST(RealWindow, ASignalFinishesTheReplay) {
  for (const int signal : {SIGINT, SIGTERM}) {
    Desk desk;
    desk.launch({"classic", "--input", "thrust:0-20,pause:30", "--record", "flight.replay"});
    EXPECT_EQ(desk.await("paused")["frames"], 31);
    desk.game().send(signal);
    EXPECT_EQ(desk.await("closed")["close_reason"], "signal");
    EXPECT_EQ(desk.exit_code(), 128 + signal);
    EXPECT_EQ(load_replay(desk.home() / "flight.replay").verified->end.tick, 30);
  }
}

TEST(RealWindow, AScriptFliesAsItDoesWithNoWindow) {
  Desk desk;
  const std::string script = "right:0-15,thrust:30-100,pause:50,pause:60";
  const Json headless =
      Json::parse(desk.tool({LANDER_PROGRAM, "run", "classic", "--input", script, "--frames", "120"}));
  const std::string log =
      desk.tool({LANDER_PROGRAM, "play", "classic", "--input", script, "--frames", "120", "--log", "-"});
  Json closed = Json::parse(log.substr(log.rfind("{\"event\"")));
  closed.erase("event");
  EXPECT_EQ(closed, headless);
}

TEST(RealWindow, ABrokenShaderKeepsTheLastGoodOneAndIsTold) {
  Desk desk;
  for (const char* folder : {"levels", "shaders"})
    std::filesystem::copy(source_path(folder), desk.home() / folder);
  desk.launch({"classic", "--assets", "."});
  const engine::Path shader = desk.home() / "shaders/line.frag";
  const std::string good = read_text(shader);
  write_text(shader, "#version 330 core\nvoid main() {\n  nonsense;\n}\n");
  const Json failed = desk.await("reload_failed");
  EXPECT_THAT(failed["file"], HasSubstr("line.frag"));
  EXPECT_THAT(failed["diagnostics"][0]["message"], HasSubstr("nonsense"));
  EXPECT_EQ(failed["diagnostics"][0]["line"], 3);
  const std::string column = failed["diagnostics"][0]["column"].dump();
  EXPECT_THAT(failed["diagnostics"][0]["message"], HasSubstr("0:3(" + column + ")"));
  write_text(shader, good);
  EXPECT_THAT(desk.await("reloaded")["file"], HasSubstr("line.frag"));
}

TEST(RealWindow, MinimisingPausesAndAReloadStillComes) {
  Desk desk;
  write_text(desk.home() / "mine.toml", weightless + "[lander]\nheld = false\n");
  desk.launch({"mine.toml"});
  desk.tool({"xdotool", "windowminimize", "--sync", desk.window()});
  desk.await("paused");
  write_text(desk.home() / "mine.toml", "name = 'Unseen'\n" + weightless);
  EXPECT_EQ(desk.await("reloaded")["level"], "Unseen");
}

TEST(RealWindow, OnAzertyFlightKeysGoByPlaceAndShortcutsByLabel) {
  Desk desk;
  // The server takes a new keyboard's layout from the first key that it sees.
  desk.press({"Shift_L"});
  desk.tool({"setxkbmap", "fr"});
  write_text(desk.home() / "mine.toml", weightless);
  desk.launch({"mine.toml"});
  desk.press({"z", "m"});
  pause_when(desk, [](const Json& report) { return report["fuel"] < 100; });
  desk.press({"Escape"});
  EXPECT_EQ(desk.exit_code(), 0);
  EXPECT_THAT(read_text(desk.home() / ".config/lander/settings.toml"), HasSubstr("muted = true"));
}

TEST(RealWindow, OnColemakRestartHasASpareKey) {
  Desk desk;
  desk.press({"Shift_L"});
  desk.tool({"setxkbmap", "us", "-variant", "colemak"});
  desk.launch({"classic"});
  desk.press({"r", "g"});
  desk.await("restarted");
  desk.press({"Escape"});
  EXPECT_EQ(desk.exit_code(), 0);
}

std::string size_of_window(Desk& desk) {
  const std::string geometry = desk.tool({"xdotool", "getwindowgeometry", desk.window()});
  return geometry.substr(geometry.rfind(' ') + 1);
}

TEST(RealWindow, OpensAtTheSizeThatItWasLeftAtUnlessTold) {
  Desk desk;
  const auto size_after = [&](const Words& arguments, const std::function<void()>& play = {}) {
    desk.launch(arguments);
    std::string size = size_of_window(desk);
    if (play) play();
    desk.press({"Escape"});
    EXPECT_EQ(desk.exit_code(), 0);
    return size;
  };
  EXPECT_EQ(size_after({},
                       [&] {
                         desk.tool({"xdotool", "windowsize", "--sync", desk.window(), "900", "500"});
                       }),
            "1280x720\n");
  EXPECT_EQ(size_after({"--size", "700x400"}), "700x400\n");
  EXPECT_EQ(size_after({}), "900x500\n");
  EXPECT_THAT(read_text(desk.home() / ".config/lander/settings.toml"), testing::Not(HasSubstr("900")));

  const engine::Path file = desk.home() / ".local/share/lander/window.toml";
  write_text(file, "format = 1\nwidth = 3\n");
  EXPECT_EQ(size_after({}), "1280x720\n");
  EXPECT_THAT(desk.game().errors(), HasSubstr("window.toml is left untouched"));
}

TEST(RealWindow, HasAnIconAndStaysFullScreenWithoutTheFocus) {
  Desk desk;
  write_text(desk.home() / "mine.toml", weightless + "[lander]\nheld = false\n");
  desk.launch({"mine.toml"});
  EXPECT_THAT(desk.tool({"xprop", "-id", desk.window(), "-len", "16", "32c", "_NET_WM_ICON"}),
              HasSubstr("128, 128"));
  desk.press({"F11"});
  wait_until([&] { return size_of_window(desk) == "1600x1000\n"; });
  const Process text_editor({"xev"}, desk.environment());
  const std::string other =
      desk.tool({"xdotool", "search", "--sync", "--onlyvisible", "--name", "Event Tester"});
  desk.tool({"xdotool", "windowactivate", "--sync", std::to_string(std::stoul(other))});
  desk.await("paused");
  write_text(desk.home() / "mine.toml", weightless);
  desk.await("reloaded");
  EXPECT_THAT(desk.tool({"xprop", "-id", desk.window(), "WM_STATE"}), HasSubstr("Normal"));
  desk.game().send(SIGTERM);
  desk.exit_code();
  EXPECT_FALSE(engine::path_exists(desk.home() / ".local/share/lander/window.toml"));
}

TEST(RealWindow, APlayerGoesFromTheMenuToALandingAndFindsItAgain) {
  Desk desk;
  const engine::Path levels = desk.home() / "levels";
  std::filesystem::create_directory(levels);
  std::filesystem::copy(source_path("shaders"), desk.home() / "shaders");
  for (const char* file : {"01-first.toml", "02-second.toml", "03-third.toml"}) {
    write_text(levels / file, flat_ground + "[lander]\nposition = [640, 120]\nfuel = 10" + file[1]);
  }
  desk.launch({"--assets", "."});
  desk.press({"Tab", "Right", "Return"});
  EXPECT_EQ(desk.await("opened")["level"], "02-second");
  desk.press({"Down"});
  const Json landed = desk.await("landed");
  desk.press({"Return"});
  EXPECT_EQ(desk.await("opened")["level"], "03-third");
  desk.press({"Escape"});
  EXPECT_EQ(desk.exit_code(), 0);

  EXPECT_EQ(desk.launch({"--assets", "."})["level"], "03-third");
  // The replays are the last attempt, then the best that the record names.
  desk.press({"Tab", "Next", "Down", "Return"});
  EXPECT_EQ(desk.await("landed")["score"], landed["score"]);
  const auto records = engine::files_in(desk.home() / ".local/share/lander/records", ".toml");
  ASSERT_EQ(records.size(), 1);
  EXPECT_THAT(read_text(records[0]), HasSubstr("best_score = " + landed["score"].dump()));
}

TEST(RealWindow, AFolderIsPlayedInOrderAndTakenUpWhereItWasLeft) {
  Desk desk;
  std::filesystem::create_directory(desk.home() / "tour");
  for (const char* file : {"1.toml", "2.toml", "10.toml"})
    write_text(desk.home() / "tour" / file, flat_ground + "[lander]\nposition = [640, 120]");
  const auto land_and_go_on = [&] {
    desk.press({"Down"});
    desk.await("landed");
    desk.press({"Return"});
    return desk.await("opened")["level"];
  };
  EXPECT_EQ(desk.launch({"./tour/"})["level"], "1");
  EXPECT_EQ(land_and_go_on(), "2");
  desk.press({"Escape"});
  EXPECT_EQ(desk.exit_code(), 0);

  EXPECT_EQ(desk.launch({})["level"], "2");
  EXPECT_EQ(land_and_go_on(), "10");
}

TEST(RealWindow, WithoutOpenGl33ItSaysSo) {
  Desk desk;
  desk.environment()["MESA_GL_VERSION_OVERRIDE"] = "2.1";
  const Finished finished = run_program({LANDER_PROGRAM, "play"}, desk.environment());
  EXPECT_EQ(finished.exit, 1);
  EXPECT_THAT(finished.errors, HasSubstr("OpenGL 3.3"));
}

}  // namespace
}  // namespace lander::test
