#include "engine/core/pumped_jobs.hpp"
#include "engine/core/random.hpp"
#include "engine/core/threaded_jobs.hpp"
#include "game/screens/screen.hpp"
#include "tests/rig/author.hpp"

namespace lander::test {
namespace {

using testing::HasSubstr;

TEST(Screens, AnErrandPointsToALoadAndThenToItsPad) {
  const std::string level = R"(
world = { width = 8000, edges = "walls", camera = "follow" }
terrain.points = [[0, 100], [8000, 100]]
pad = [{ left = 580, right = 700 }, { name = "yard", left = 7000, right = 7200 }]
load = [{ name = "crate", position = [4000, 112], to = "yard" }]
)";
  Rig away(level + "lander.position = [640, 300]");
  EXPECT_THAT(away.texts(), testing::Contains("crate"));
  EXPECT_THAT(away.texts(), testing::Not(testing::Contains("LOAD")));

  Rig beside(level + "lander.position = [4000, 160]");
  beside.run(2);
  EXPECT_THAT(beside.screen(), HasSubstr("\nLOAD\nto yard\n"));
  EXPECT_THAT(beside.texts(), testing::Contains("yard"));
  EXPECT_THAT(beside.texts(), testing::Not(testing::Contains("crate")));
}

TEST(Screens, AReleaseReachesTheScreenThatGotItsPress) {
  const ScratchFolder folder;
  Rig flown(flat_ground, {}, landing_script);
  flown.run_to_the_end();
  write_text(folder / "flight.replay", write_replay(flown.flight().attempt().replay()));
  for (const char* cover : {"f2", "tab", "f1"}) {
    Rig rig(*OpenedLevel::of_replay(folder / "flight.replay"), {.windowed = true});
    rig.texts();
    rig.loop.handle(engine::PointerMoved{{640, 668}});
    rig.hold("mouse_left");
    rig.tap(cover);
    rig.release("mouse_left");
    rig.tap(cover);
    rig.run(10);
    EXPECT_EQ(rig.state().tick, 494) << cover;
  }
}

TEST(Screens, TheEditorAndTheMenuOpenWhileAnotherProcessHoldsTheDataFolder) {
  const ScratchFolder home;
  std::filesystem::create_directory(home / "data");
  Rig rig(OpenedLevel::of_level({.text = hill}), Rig::player_in(home), "",
          std::make_unique<engine::ThreadedJobs>());
  const engine::FolderLock busy(home / "data");
  rig.tap("up");
  rig.run(1);
  rig.tap("tab");
  rig.wait_until([&] { return rig.screen().find("01 Classic") != std::string::npos; });
  rig.tap("f2");
  EXPECT_TRUE(rig.showing<EditorScreen>());
}

TEST(Screens, ADoubleTapOfEscapeClosesOneScreenAndDoesNotQuit) {
  for (const char* opener : {"tab", "f1", "f2"}) {
    Rig rig(flat_ground, {.windowed = true});
    rig.tap(opener);
    rig.tap("escape");
    rig.run(24);
    rig.tap("escape");
    EXPECT_FALSE(rig.loop.closed()) << opener;
    rig.run(24);
    rig.tap("escape");
    EXPECT_EQ(rig.loop.closed(), engine::CloseReason::quit) << opener;
  }
}

TEST(Screens, TakingAnotherActionsKeyIsTold) {
  Rig rig(flat_ground, {.windowed = true});
  for (const char* key : {"tab", "page_up", "down", "down", "enter", "r"}) {
    rig.tap(key);
    rig.game.catch_up();
  }
  EXPECT_THAT(rig.screen(), HasSubstr("R was taken from Restart, which now has no key."));
}

/// Presses, clicks, drags, resizes and saves at random. It only keeps from quitting.
class Monkey {
 public:
  Monkey(Rig& rig, engine::Path file, std::uint64_t seed)
      : rig_(rig), file_(std::move(file)), random_(seed) {}

  void act() {
    const std::uint32_t choice = random_.below(100);
    if (choice < 25) {
      press(engine::find_control(
                pick({"tab", "f1", "f2", "f2", "f5", "escape", "enter", "up", "down", "page_down", "d"}))
                .value());
    } else if (choice < 50) {
      press(static_cast<engine::Control>(random_.below(engine::control_names.size())));
    } else if (choice < 65) {
      rig_.set(pick({"mouse_left", "mouse_left", "mouse_right"}), random_.below(2));
    } else if (choice < 85) {
      rig_.loop.handle(engine::PointerMoved{Vec2{random_.between(0, 1), random_.between(0, 1)} * size_});
    } else if (choice < 88) {
      rig_.loop.handle(engine::Scrolled{random_.between(-3, 3)});
    } else if (choice < 91) {
      size_ = {random_.between(64, 2000), random_.between(64, 1200)};
    } else if (choice < 93) {
      rig_.loop.handle(engine::FocusChanged{random_.below(2) == 0});
    } else if (choice < 94) {
      rig_.loop.handle(engine::FileDropped{
          pick({"", "replay"}).empty() ? file_ : rig_.game.context().options.data->last_replay()});
    } else if (choice < 97) {
      write_text(file_, hill + std::string(pick({"", "[world]\nwind = 2", "[world]\ngravty = 1",
                                                 "[lander]\nfuel = 90", "[["})));
    }
    rig_.game.take_news();
    rig_.run(static_cast<int>(random_.below(30)));
    rig_.loop.draw(rig_.renderer, size_);
    const Screen& top = rig_.game.context().screens.top();
    seen.insert(typeid(top).name());
  }

  std::set<std::string> seen;

 private:
  std::string_view pick(std::initializer_list<std::string_view> names) {
    return names.begin()[random_.below(static_cast<std::uint32_t>(names.size()))];
  }

  void press(engine::Control control) {
    engine::ControlChanged change{
        .control = control, .level = 1, .ctrl = random_.below(5) == 0, .shift = random_.below(5) == 0};
    const ScreenStack& screens = rig_.game.context().screens;
    if (&screens.top() == &screens.bottom() &&
        action_for(change, rig_.game.bindings()) == action_of(Act::quit))
      return;
    rig_.loop.handle(change);
    change.level = 0;
    if (random_.below(10) > 0) rig_.loop.handle(change);
  }

  Rig& rig_;
  engine::Path file_;
  engine::Random random_;
  Vec2 size_{1280, 720};
};

class RandomPlay : public testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomPlay, AcrossAllScreensEndsAbleToFly) {
  const ScratchFolder home;
  const engine::Path file = home / "hill.toml";
  write_text(file, "[[");
  Rig rig(OpenedLevel::of_level(LevelSource::at(file)), Rig::player_in(home));
  Monkey monkey(rig, file, GetParam());
  constexpr std::size_t kinds_of_screen = 7;
  for (int i = 0; i < 2000 || (monkey.seen.size() < kinds_of_screen && i < 20'000); ++i) monkey.act();
  EXPECT_GE(monkey.seen.size(), kinds_of_screen);

  GameContext& game = rig.game.context();
  rig.loop.handle(engine::FocusChanged{false});
  rig.loop.handle(engine::FocusChanged{true});
  game.change_settings({});
  write_text(home / "last.toml", flat_ground);
  rig.game.catch_up();
  for (int i = 0; i < 20 && &game.screens.top() != &game.screens.bottom(); ++i) {
    if (rig.showing<QuestionScreen>()) rig.tap("d");
    if (&game.screens.top() != &game.screens.bottom()) rig.tap("escape");
    rig.run(120);
  }
  rig.loop.handle(engine::FileDropped{home / "last.toml"});
  rig.game.catch_up();
  rig.hold("up");
  rig.run(60);
  EXPECT_FALSE(rig.loop.closed());
  EXPECT_EQ(rig.state().tick, 60);
  EXPECT_GT(rig.state().velocity.y, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomPlay, testing::Values(1, 2));

TEST(Screens, OneThatHasClosedStillSavesButReadsNothing) {
  struct Blank : Screen {
    void draw(Canvas) override {}
  };
  engine::PumpedJobs jobs;
  std::vector<engine::Queue> done;
  {
    Blank screen;
    for (const engine::Queue queue : {engine::Queue::browsing, engine::Queue::saving}) {
      const auto work = [&done, queue] { return done.emplace_back(queue); };
      screen.await(jobs, queue, work, [](engine::Queue) { ADD_FAILURE() << "the screen has closed"; });
    }
  }
  jobs.pump();
  EXPECT_EQ(done, std::vector{engine::Queue::saving});
}

}  // namespace
}  // namespace lander::test
