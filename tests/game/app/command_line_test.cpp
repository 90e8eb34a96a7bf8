#include "tests/game/app/command_line.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

void expect_near(const Json& actual, const Json& expected, double tolerance) {
  if (expected.is_number()) {
    EXPECT_NEAR(actual.get<double>(), expected.get<double>(), tolerance);
  } else if (expected.is_array() && actual.size() == expected.size()) {
    for (std::size_t i = 0; i < expected.size(); ++i) expect_near(actual[i], expected[i], tolerance);
  } else {
    EXPECT_EQ(actual, expected);
  }
}

TEST_F(CommandLine, EveryReferenceFlightGivesItsOutcome) {
  const Json flights = Json::parse(read_text(source_path("tests/data/flights.json")));
  ASSERT_EQ(flights["flights"].size(), 22);
  for (const Json& flight : flights["flights"]) {
    SCOPED_TRACE(flight["name"]);
    Words words{"run", source_path("tests/data") / flight["level"].get<std::string>(), "--input",
                flight["input"]};
    if (!flight["frames"].is_null()) words.insert(words.end(), {"--frames", flight["frames"].dump()});
    const Json actual = report(words);
    for (const auto& [field, expected] : flight["expect"].items())
      expect_near(actual[field], expected, flights["tolerance"]);
  }
}

TEST_F(CommandLine, TheReportHasEveryPromisedField) {
  const Json expected =
      Json::parse(R"({"level": "Classic", "seed": 0, "frames": 400, "inputs": 5, "attempt": 2, "ticks": 100,
    "time": 0.8333, "paused": false, "state": "flying", "position": [640.0, 569.479], "velocity": [0.0, -25.0], "angle": 0.0,
    "spin": 0.0, "fuel": 100.0, "altitude": 394.146, "thrusting": false, "score": 0, "score_parts": null, "pad": null,
    "ace": false, "stops_made": 0, "resting": false, "cargo": 0.0, "pickups": 0, "events": [], "armour": 0, "load": null,
    "medal": null, "crash_reasons": [], "practice": false, "assisted": false, "hash": "cf36897da533872c",
    "close_reason": "frame_limit"})");
  const Json actual = report({"run", "classic", "--input",
                              "right:0-15,thrust:30-200,pause:210,pause:240,restart:300", "--frames", "400"});
  for (const auto& [field, value] : expected.items()) expect_near(actual.at(field), value, 0.001);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(CommandLine, TheReportFollowsAMission) {
  const std::string file = folder / "errand.toml";
  write_text(file, flat_ground + R"(name = "mine"
    [[pad]]
    name = "ferry"
    left = 560
    right = 720
    y = 300
    floating = true
    travel = [40, 0]
    [lander]
    position = [640, 130]
    [[pickup]]
    position = [640, 104]
    radius = 4
    score = 70
    [[stop]]
    pad = "mine"
    cargo = 0.25
    [[stop]]
    pad = "ferry")");
  const Json resting = report({"run", file, "--frames", "240"});
  const Json expected = {
      {"state", "flying"}, {"resting", true}, {"stops_made", 1}, {"cargo", 0.25}, {"pickups", 1}};
  for (const auto& [field, value] : expected.items()) EXPECT_EQ(resting.at(field), value) << field;
  const Json landed = report({"run", file, "--pilot", "auto"});
  EXPECT_EQ(landed["score_parts"]["pickups"], 70);
  EXPECT_EQ(landed["score_parts"]["time"], 0);
}

TEST_F(CommandLine, TheReportFollowsEventsArmourAndTheLoad) {
  const std::string works = source_path("tests/data/missions/works.toml").string();
  const Json falling = report({"run", works, "--frames", "440"});
  EXPECT_EQ(falling["events"], Json::array({"key"}));
  EXPECT_EQ(falling["armour"], 5);
  EXPECT_EQ(falling["load"]["name"], "crate");
  expect_near(falling["load"]["position"], Json::array({400.0, 112.0}), 0.01);
}

TEST_F(CommandLine, AFlightFromAStopIsPracticeAndRestartsThere) {
  const Json start =
      report({"run", "post", "--from-stop", "2", "--input", "thrust:0-90,restart:100", "--frames", "110"});
  const Json expected = {
      {"resting", true}, {"stops_made", 2}, {"cargo", 0.05}, {"practice", true}, {"attempt", 2}};
  for (const auto& [field, value] : expected.items()) EXPECT_EQ(start.at(field), value) << field;
  EXPECT_EQ(report({"run", "post", "--from-stop", "2", "--pilot", "auto"})["state"], "landed");
}

TEST_F(CommandLine, ARunEndsWithTheFlightTheLastPressAQuitOrTheLimit) {
  const auto ending = [&](const std::string& script) {
    const Json json = report({"run", "classic", "--input", script});
    return Json::array({json["close_reason"], json["frames"], json["ticks"]}).dump();
  };
  EXPECT_EQ(ending(""), R"(["flight_ended",623,623])");
  EXPECT_EQ(ending("restart:1000"), R"(["flight_ended",1623,623])");
  EXPECT_EQ(ending("quit:10"), R"(["quit",11,10])");
  EXPECT_EQ(ending("pause:10"), R"(["frame_limit",72000,10])");
}

TEST_F(CommandLine, TheTraceHasARowAfterEachTick) {
  report(
      {"run", "classic", "--input", "retro:0-1,left:0-1,pause:1,restart:3,quit:4", "--trace", "trace.csv"});
  EXPECT_THAT(
      read_text(folder / "trace.csv"),
      testing::MatchesRegex("frame,attempt,tick,x,y,vx,vy,angle,spin,fuel,turn,throttle,retro\n"
                            "0,1,1,[^\n]*,-1,-120,99.98,-1,0,1\n3,2,1,640,[^\n]*,0,-0.25,0,0,100,0,0,0\n"));
}

TEST_F(CommandLine, AScreenshotNeedsNoDisplay) {
  report({"run", "classic", "--size", "800x450", "--inspector", "--screenshot", "shot.png"});
  const std::string png = read_text(folder / "shot.png");
  EXPECT_THAT(png, StartsWith("\x89PNG"));
  EXPECT_EQ(png.substr(16, 8), std::string("\0\0\x03\x20\0\0\x01\xC2", 8));
  EXPECT_GT(png.size(), 50'000) << "a blank picture would be far smaller";
}

TEST_F(CommandLine, WrongUsageExits2AndNamesWhatIsWrong) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"run", "classic", "--input", "thrust:1-2,thrsut:3-4"}, "entry 2, `thrsut:3-4`"},
      {{"run", "classic", "--frames", "-1"}, "--frames"},
      {{"run", "classic", "--seed", "4294967296"}, "--seed"},
      {{"run", "classic", "--swarm", "100001"}, "--swarm"},
      {{"run", "classic", "--size", "big"}, "--size"},
      {{"run", "classic", "--pilot", "me"}, "--pilot"},
      {{"play", "--pilot", "stdin"}, "--pilot"},
      {{"run", "classic", "--pilot", "stdin", "--swarm", "2"}, "--swarm"},
      {{"run", "classic", "--expect", "won"}, "--expect"},
      {{"run", "--commands", "x"}, "LEVEL"},
      {{"run", "classic", "--commands", "x", "--pilot", "auto"}, "--commands"},
      {{"run", "classic", "--commands", "x", "--record", "x"}, "--commands"},
      {{"run", "classic", "--input", "@x", "--trace", "x"}, "--input"},
      {{"run", "classic", "--trace", "--inspector"}, "--trace"},
      {{"run", "classic", "--trace", "-"}, "--trace"},
      {{"run", "classic", "--log", "x"}, "--log"},
      {{"run", "classic", "eagle"}, "eagle"},
      {{"run", "--replay", "x", "--pilot", "auto"}, "--replay"},
      {{"run"}, "LEVEL"},
      {{"check"}, "LEVEL"},
      {{"chekc", "classic"}, "lander check"},
  };
  for (const auto& [words, named] : cases) {
    const Finished finished = lander(words);
    EXPECT_EQ(finished.exit, 2) << named;
    EXPECT_THAT(finished.errors, HasSubstr(named));
    EXPECT_EQ(finished.output, "");
  }
}

TEST_F(CommandLine, EveryCommandHasHelpWithExamples) {
  for (const std::string command : {"play", "run", "check", "verify", "edit", "new", "levels", "schema"}) {
    const Finished finished = lander({command, "--help"});
    EXPECT_EQ(finished.exit, 0);
    EXPECT_THAT(finished.output, testing::ContainsRegex("Examples:.*lander " + command));
  }
  EXPECT_THAT(lander({"--version"}).output, StartsWith("lander 2."));
}

TEST_F(CommandLine, NoDisplayAndNoSuchLevelAreExplained) {
  const Finished no_display = lander({});
  EXPECT_EQ(no_display.exit, 1);
  EXPECT_THAT(no_display.errors, HasSubstr("no display"));
  const Finished misspelt = lander({"run", "clasic"});
  EXPECT_EQ(misspelt.exit, 1);
  EXPECT_THAT(misspelt.errors, HasSubstr("`classic`"));
}

TEST_F(CommandLine, AFailedWriteExits1AndLeavesNoHalfFile) {
  for (const std::string option : {"--trace", "--record", "--screenshot"}) {
    EXPECT_EQ(lander({"run", "classic", option, "missing/file"}).exit, 1) << option;
    write_text(folder / "kept", "as it was");
    // Two blocks, because Clang's OpenMP library cannot start with less.
    const std::string script =
        "ulimit -f 2; MESA_SHADER_CACHE_DISABLE=true exec \"$0\" run classic --pilot random " + option +
        " kept";
    EXPECT_EQ(run_program({"sh", "-c", script, LANDER_PROGRAM}, {}, folder.path()).exit, 1) << option;
    EXPECT_EQ(read_text(folder / "kept"), "as it was");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  }
  EXPECT_EQ(run_program({"sh", "-c", "exec \"$0\" run classic > /dev/full", LANDER_PROGRAM}).exit, 1);
}

TEST_F(CommandLine, AnOutputNeverReplacesTheLevelTheReplayOrAnotherOutput) {
  write_text(folder / "mine.toml", flat_ground);
  for (const std::string option : {"--trace", "--record", "--screenshot"})
    EXPECT_EQ(lander({"run", "mine.toml", option, "./mine.toml"}).exit, 2) << option;
  EXPECT_THAT(lander({"edit", "mine.toml", "--log", "mine.toml"}).errors, HasSubstr("the file of the level"));
  EXPECT_EQ(read_text(folder / "mine.toml"), flat_ground);

  EXPECT_EQ(lander({"run", "classic", "--record", "flight", "--trace", "flight"}).exit, 2);
  EXPECT_EQ(lander({"run", "classic", "--record", "/dev/null", "--trace", "/dev/null"}).exit, 0);
  EXPECT_EQ(lander({"run", "classic", "--record", "flight"}).exit, 0);
  EXPECT_EQ(lander({"run", "--replay", "flight", "--trace", "flight"}).exit, 2);
  EXPECT_EQ(lander({"run", "--replay", "flight", "--record", "flight"}).exit, 0);
}

TEST_F(CommandLine, NewWritesALevelThatIsProvenAndNeverOverwrites) {
  EXPECT_EQ(lander({"new", "моя луна.TOML"}).exit, 0);
  const Json checked = report({"check", ".", "--prove", "--json"});
  EXPECT_EQ(checked[0]["proof"]["landed"], true);
  EXPECT_EQ(checked[0]["diagnostics"], Json::array());
  write_text(folder / "mine.toml", "precious");
  EXPECT_EQ(lander({"new", "mine.toml"}).exit, 1);
  EXPECT_EQ(read_text(folder / "mine.toml"), "precious");
}

TEST_F(CommandLine, TheBestPilotOutscoresTheAutopilotAndItsReplayVerifies) {
  write_text(folder / "low.toml", flat_ground + "[lander]\nposition = [640, 120]");
  const Finished best = lander({"run", "low.toml", "--pilot", "best", "--record", "best.replay"});
  EXPECT_EQ(best.errors, "");
  EXPECT_GT(Json::parse(best.output)["score"], report({"run", "low.toml", "--pilot", "auto"})["score"]);
  EXPECT_EQ(lander({"verify", "best.replay"}).exit, 0);
}

TEST_F(CommandLine, CheckSearchesBeforeItSaysNotProven) {
  const Json checked =
      report({"check", source_path("tests/data/hard/weak-engine.toml"), "--prove", "--json"});
  EXPECT_EQ(checked[0]["proof"]["landed"], true);
}

TEST_F(CommandLine, CheckProvesEachPadAndWarnsAtOneThatIsWalledOff) {
  const Json checked =
      report({"check", source_path("tests/data/hard/walled-off-pad.toml"), "--prove", "--json"})[0];
  EXPECT_EQ(checked["ok"], true);
  EXPECT_EQ(checked["proof"]["pad"], 1);
  EXPECT_EQ(checked["proof"]["pads"], Json::parse(R"([{"landed": false}, {"landed": true}])"));
  ASSERT_EQ(checked["diagnostics"].size(), 1);
  EXPECT_EQ(checked["diagnostics"][0]["severity"], "warning");
  EXPECT_EQ(checked["diagnostics"][0]["line"], 10);
}

TEST_F(CommandLine, CheckTellsErrorsFromWarningsAndFromAFailedProof) {
  write_text(folder / "typo.toml", flat_ground + "[world]\ngravty = 1");
  const Finished typo = lander({"check", "classic", "typo.toml", "--json"});
  EXPECT_EQ(typo.exit, 1);
  EXPECT_EQ(Json::parse(typo.output)[1],
            Json::parse(R"({"file": "typo.toml", "ok": false, "diagnostics": [{"severity": "error",
    "kind": "level", "line": 8, "column": 1, "message": "unknown key `gravty` in [world]: did you mean `gravity`?"}]})"));

  write_text(folder / "weak.toml", flat_ground + "[lander]\nthrust = 1\nposition = [640, 150]");
  EXPECT_EQ(lander({"check", "weak.toml"}).exit, 0);
  const Finished weak = lander({"check", "weak.toml", "--prove"});
  EXPECT_EQ(weak.exit, 1);
  EXPECT_THAT(weak.errors, HasSubstr("not proven"));
  EXPECT_THAT(weak.errors, HasSubstr("more `fuel` or `thrust`"));

  write_text(folder / "greedy.toml", flat_ground + "[scoring]\ngold = 1990");
  const Finished greedy = lander({"check", "greedy.toml", "--prove"});
  EXPECT_EQ(greedy.exit, 0);
  EXPECT_THAT(greedy.errors, HasSubstr("greedy.toml:8:"));
}

TEST_F(CommandLine, CheckWarnsOfAnyTextThatNoFontCanShow) {
  write_text(folder / "valley.toml",
             "name = 'The שלום'\nbriefing = \"Go \\U00050000\"\n" + flat_ground + "name = 'ש'");
  const Finished valley = lander({"check", "valley.toml"});
  EXPECT_EQ(valley.exit, 0);
  EXPECT_THAT(valley.errors, HasSubstr("cannot show `ש` (U+05E9) in `name`\n --> valley.toml:1:8"));
  EXPECT_THAT(valley.errors, HasSubstr("(U+50000) in `briefing`\n --> valley.toml:2:12"));
  EXPECT_THAT(valley.errors, HasSubstr("(U+05E9) in `name`\n --> valley.toml:9:8"));

  // Japanese needs a font of the system's, which `./dev test` installs.
  write_text(folder / "moon.toml", "name = '月の谷'\n" + flat_ground);
  EXPECT_EQ(lander({"check", "moon.toml"}).errors, "");
  write_text(folder / "no-fonts.conf", "<fontconfig/>");
  EXPECT_THAT(run_program({LANDER_PROGRAM, "check", "moon.toml"},
                          {{"FONTCONFIG_FILE", folder / "no-fonts.conf"}}, folder.path())
                  .errors,
              HasSubstr("cannot show `月` (U+6708) in `name`"));

  write_text(folder / "sea.toml",
             "name = 'Море – Θάλασσα, Café'\nbriefing = \"a\\n\\t→ 5°\"\n" + flat_ground);
  EXPECT_EQ(report({"check", "sea.toml", "--json"})[0]["diagnostics"], Json::array());
}

TEST_F(CommandLine, CheckReadsAPacksSubFoldersAndSaysToUnpackAnArchive) {
  std::filesystem::create_directories(folder / "tour/moon");
  write_text(folder / "tour/moon/a.toml", flat_ground);
  EXPECT_EQ(lander({"check", "tour"}).output, "tour/moon/a.toml: ok\n");

  write_text(folder / "tour.zip", std::string("PK\3\4") + std::string(40, '\0'));
  for (const char* command : {"check", "run", "play"}) {
    const Finished finished = lander({command, "tour.zip"});
    EXPECT_EQ(finished.exit, 1);
    EXPECT_THAT(finished.errors, HasSubstr("it is an archive. Unpack it"));
  }
}

TEST_F(CommandLine, AssetsMayHoldOnlyShadersButNotNothing) {
  EXPECT_THAT(lander({"levels", "--assets", "."}).errors,
              HasSubstr("there is no folder ./levels or ./shaders"));
  std::filesystem::copy(source_path("shaders"), folder / "shaders");
  EXPECT_EQ(report({"levels", "--json", "--assets", "."}), report({"levels", "--json"}));
}

TEST_F(CommandLine, ALevelsTextCannotSteerTheTerminal) {
  write_text(folder / "\x1b[31m.toml", R"(name = "\u001b[2J {} %s \u009b")"
                                       "\n" +
                                           flat_ground);
  write_text(folder / "bad.toml", R"("\u001b[2J" = 1)");
  for (const Words& words :
       {Words{"run", "\x1b[31m.toml", "--record", "r"}, Words{"verify", "r"}, Words{"check", "."}}) {
    const Finished finished = lander(words);
    EXPECT_EQ((finished.output + finished.errors).find_first_of("\x1b\x9b"), std::string::npos);
    EXPECT_NE(finished.output, "");
  }
}

TEST_F(CommandLine, ARecordedFlightReplaysAndVerifiesWithNoOtherFile) {
  const Json flown = report({"run", "eagle", "--seed", "9", "--pilot", "auto", "--record", "flight.replay"});
  EXPECT_EQ(flown["state"], "landed");
  EXPECT_EQ(report({"run", "--replay", "flight.replay"}), flown);
  EXPECT_EQ(report({"verify", "flight.replay", "--json"})[0]["score"], flown["score"]);
  write_text(folder / "cut.replay", read_text(folder / "flight.replay").substr(0, 600));
  EXPECT_EQ(lander({"verify", "flight.replay", "cut.replay"}).exit, 1);
  EXPECT_THAT(lander({"check", "flight.replay"}).errors, HasSubstr("a replay, not a level"));
}

TEST_F(CommandLine, AnOldReplayThatPassedThroughRockPlaysWithAWarningAndFailsToVerify) {
  const std::string replay = source_path("tests/data/differing/spin-through.replay");
  const Finished played = lander({"run", "--replay", replay});
  EXPECT_EQ(played.exit, 0);
  EXPECT_EQ(Json::parse(played.output)["state"], "crashed");
  EXPECT_THAT(played.errors, HasSubstr("between ticks 0 and 120"));
  EXPECT_EQ(lander({"verify", replay}).exit, 1);
}

TEST_F(CommandLine, ASwarmEndsWhenAllAreDownAndItsFirstLanderFliesAsItDoesAlone) {
  const Json swarm = report({"run", "classic", "--swarm", "600"});
  EXPECT_EQ(swarm["swarm"]["flying"], 0);
  EXPECT_EQ(swarm["swarm"]["landed"].get<int>() + swarm["swarm"]["crashed"].get<int>(), 600);
  EXPECT_EQ(swarm["hash"], report({"run", "classic", "--pilot", "random"})["hash"]);
  EXPECT_EQ(report({"run", "classic", "--swarm", "600", "--frames", "10"})["swarm"]["steps"], 6000);
}

TEST_F(CommandLine, LevelsAndSchemaMatchTheCheckout) {
  EXPECT_THAT(lander({"levels"}).output, StartsWith("classic "));
  EXPECT_EQ(report({"levels", "--json"}), report({"--assets", source_path(""), "levels", "--json"}));
  EXPECT_EQ(lander({"schema"}).output, read_text(source_path("levels/level.schema.json")));
}

}  // namespace
}  // namespace lander::test
