#include "engine/gl/host.hpp"

#include "engine/core/pumped_jobs.hpp"
#include "engine/desktop/offscreen.hpp"
#include "tests/support/fixtures.hpp"

namespace engine::test {
namespace {

using namespace std::chrono_literals;

struct FakeSurface final : Surface {
  void read_key_labels(ControlLabels& labels) const override { labels.set(control("s"), printed_on_s); }
  void follow(const Wishes&) override {}
  Shape shape() const override { return {pixels}; }
  void present() override { ++presented; }
  void start_imgui() override {}
  void begin_imgui_frame() override {}
  void stop_imgui() override {}

  PixelSize pixels{16, 16};
  std::string printed_on_s = "s";
  int presented = 0;
};

/// Fills the picture with red. Space sets it going, or stops it.
struct RedModule final : Module {
  std::span<const Binding> bindings() const override { return space; }
  Wishes wishes() const override { return {.ticks_per_second = 100, .still = still}; }
  bool intercept(const Event& event) override {
    events.push_back(event);
    return false;
  }
  void press(Action) override { still = !still; }
  void tick(const ActionLevels&) override { ticks += still ? 0 : 1; }
  void draw(DrawList& list, const Frame&) override { list.triangle({0, 0}, {40, 0}, {0, 40}, rgb(0xff0000)); }
  std::optional<Path> take_screenshot_request() override { return std::exchange(screenshot, std::nullopt); }

  void show_host_notice(const std::string& notice) override { told += notice; }

  std::string told;
  std::array<Binding, 1> space{{{0, control("space")}}};
  std::vector<Event> events;
  std::optional<Path> screenshot;
  bool still = false;
  int ticks = 0;
};

class Hosting : public testing::Test {
 protected:
  Path copy_of_shaders() {
    std::filesystem::copy(lander::test::source_path("shaders"), folder / "shaders");
    return folder / "shaders";
  }

  bool frame_after(Duration wait) { return host.frame(now += wait); }

  void come_to_rest() {
    module.still = true;
    while (frame_after(10ms)) {
    }
  }

  lander::test::ScratchFolder folder;
  std::shared_ptr<void> context = open_offscreen({16, 16}).value();
  PumpedJobs jobs;
  FakeSurface surface;
  RedModule module;
  Loop loop{module};
  Shaders shaders{copy_of_shaders(), &jobs};
  Host host{surface, loop, jobs, shaders, nullptr};
  Instant now;
};

TEST_F(Hosting, TheGamesTimeStartsAfterItsFirstPicture) {
  EXPECT_TRUE(frame_after(1h));
  EXPECT_THAT(read_picture({1, 1}).pixels, testing::ElementsAre(255, 0, 0));
  EXPECT_TRUE(frame_after(80ms));
  EXPECT_EQ(module.ticks, 0);
  frame_after(10ms);
  EXPECT_EQ(module.ticks, 1);
  EXPECT_EQ(surface.presented, 3);
}

TEST_F(Hosting, AStillPictureIsDrawnAgainOnlyAfterAnEvent) {
  come_to_rest();
  const int presented = surface.presented;
  EXPECT_TRUE(host.idle());
  EXPECT_FALSE(frame_after(10ms));
  surface.add(PointerMoved{{1, 1}});
  EXPECT_TRUE(frame_after(10ms));
  EXPECT_EQ(surface.presented, presented + 1);
}

TEST_F(Hosting, AGameDoesNotJumpAsItResumesAfterALongSleep) {
  come_to_rest();
  const int ticks = module.ticks;
  surface.add(ControlChanged{control("space"), 1});
  frame_after(90ms);
  frame_after(10ms);
  EXPECT_EQ(module.ticks, ticks + 1);
}

TEST_F(Hosting, ADevicesNoticeReachesTheModuleAndIsDrawn) {
  come_to_rest();
  surface.add(Surface::Notice{"No mapping."});
  EXPECT_TRUE(frame_after(10ms));
  EXPECT_EQ(module.told, "No mapping.");
}

TEST_F(Hosting, ASwitchOfLayoutIsFoundByTheFirstKeyThatItMoves) {
  come_to_rest();
  surface.printed_on_s = "r";
  surface.add(ControlChanged{control("s"), 1, control("r")});
  frame_after(10ms);
  EXPECT_EQ(loop.labels().on_this_keyboard(control("s")), "R");
}

TEST_F(Hosting, FractionsOfAScrollAddUpToWholeStepsAndAreKeptToo) {
  const std::vector<double> steps{0.25, 0.5, 0.5, -0.5, -0.5, -3, 1};
  for (const double each : steps) loop.handle(Scrolled{each});
  std::vector<int> whole;
  for (const Event& event : module.events) {
    EXPECT_EQ(std::get<Scrolled>(event).steps, steps[whole.size()]);
    whole.push_back(std::get<Scrolled>(event).whole_steps);
  }
  EXPECT_THAT(whole, testing::ElementsAre(0, 0, 1, 0, -1, -3, 1));
}

TEST_F(Hosting, AMinimisedGameTicksAndIsNotDrawn) {
  surface.pixels = {};
  for (int i = 0; i < 4; ++i) frame_after(10ms);
  EXPECT_TRUE(host.idle());
  EXPECT_EQ(module.ticks, 2);
  EXPECT_EQ(surface.presented, 0);
}

TEST_F(Hosting, AScreenshotIsSavedByAJobAndNotByTheFrame) {
  module.screenshot = folder / "new/shot.png";
  come_to_rest();
  EXPECT_FALSE(path_exists(folder / "new"));
  jobs.pump();
  EXPECT_TRUE(frame_after(10ms));
  EXPECT_TRUE(std::get<ScreenshotSaved>(module.events.at(0)).result);
  EXPECT_THAT(lander::test::read_text(folder / "new/shot.png"), testing::HasSubstr("PNG"));
}

TEST_F(Hosting, AShaderReloadsWithNoThreads) {
  come_to_rest();
  lander::test::write_text(folder / "shaders/fill.frag",
                           "#version 330 core\nout vec4 c;\nvoid main() { c = vec4(0, 1, 0, 1); }\n");
  while (!frame_after(10ms)) jobs.pump();
  EXPECT_THAT(std::get<ShaderReloaded>(module.events.at(0)).diagnostics, testing::IsEmpty());
  EXPECT_THAT(read_picture({1, 1}).pixels, testing::ElementsAre(0, 255, 0));
}

TEST_F(Hosting, AFolderMayReplaceOneShaderWhichIsToldTheTime) {
  lander::test::write_text(folder / "fill.frag",
                           "#version 330 core\nuniform float time;\nout vec4 c;\n"
                           "void main() { c = vec4(0, time, 0, 1); }\n");
  Shaders own(folder.path());
  EXPECT_FALSE(own.reload());
  Painter painter(own, nullptr, nullptr);
  for (const int green : {51, 102}) {
    for (int tick = 0; tick < 20; ++tick) loop.step();
    painter.paint(loop, {surface.pixels});
    EXPECT_THAT(read_picture({1, 1}).pixels, testing::ElementsAre(0, green, 0));
  }
}

TEST_F(Hosting, AFolderWithNoShaderAtAllIsReported) {
  const std::optional<ShaderReloaded> first = Shaders(folder / "misspelt").reload();
  ASSERT_TRUE(first);
  EXPECT_THAT(first->diagnostics.at(0).message, testing::HasSubstr("cannot read the shader"));
}

}  // namespace
}  // namespace engine::test
