#include "engine/desktop/joysticks.hpp"

#include <GLFW/glfw3.h>

#include "tests/support/fixtures.hpp"

namespace {

/// What GLFW would have: one stick at most, in slot 3, and the mappings that it was given.
struct FakeGlfw {
  bool plugged = false;
  int buttons = 12;
  std::string mappings;
} fake;

const std::string stick_id = "03000000c82d00000161000011010000";

}  // namespace

// The linker sends the engine's calls here.
// NOLINTBEGIN(clang-diagnostic-reserved-identifier,readability-identifier-naming)
extern "C" {
int __wrap_glfwUpdateGamepadMappings(const char* lines) {
  fake.mappings += lines;
  return GLFW_TRUE;
}
int __wrap_glfwJoystickPresent(int slot) {
  return fake.plugged && slot == 3;
}
int __wrap_glfwJoystickIsGamepad(int) {
  return ('\n' + fake.mappings).find('\n' + stick_id) != std::string::npos;
}
int __wrap_glfwGetGamepadState(int slot, GLFWgamepadstate* state) {
  *state = {.buttons = {GLFW_PRESS}};
  return __wrap_glfwJoystickIsGamepad(slot);
}
const char* __wrap_glfwGetJoystickName(int) {
  return "Odd Stick";
}
const float* __wrap_glfwGetJoystickAxes(int, int* count) {
  *count = 2;
  return nullptr;
}
const unsigned char* __wrap_glfwGetJoystickButtons(int, int* count) {
  *count = fake.buttons;
  return nullptr;
}
}
// NOLINTEND(clang-diagnostic-reserved-identifier,readability-identifier-naming)

namespace engine::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Sticks : public testing::Test {
 protected:
  Sticks() {
    fake = {.plugged = true};
    ::unsetenv("SDL_GAMECONTROLLERCONFIG");
  }

  Joysticks open() {
    return {file, [this](std::string notice) { told.push_back(std::move(notice)); }};
  }

  std::vector<std::string> told;
  lander::test::ScratchFolder folder;
  Path file = folder / "gamecontrollerdb.txt";
};

TEST_F(Sticks, OneWithNoMappingIsToldOfOnceEachTimeItIsPluggedIn) {
  Joysticks joysticks = open();
  for (const bool plugged : {true, false, true}) {
    fake.plugged = plugged;
    for (int frame = 0; frame < 2; ++frame) EXPECT_THAT(joysticks.read(), IsEmpty());
    EXPECT_EQ(told.size(), plugged ? 1 : 0);
    EXPECT_THAT(std::exchange(told, {}),
                testing::Each(testing::ContainsRegex("Odd Stick.*gamecontrollerdb.txt")));
  }
}

TEST_F(Sticks, ASensorThatPosesAsOneIsPassedOver) {
  fake.buttons = 0;
  Joysticks joysticks = open();
  EXPECT_THAT(joysticks.read(), IsEmpty());
  EXPECT_THAT(told, IsEmpty());
}

TEST_F(Sticks, AFileAsWindowsSavesItMakesAGamepad) {
  lander::test::write_text(file, "\xEF\xBB\xBF  " + stick_id + ",Odd,a:b0,\r\n# A comment\r\n");
  Joysticks joysticks = open();
  const std::span<const GamepadReading> pads = joysticks.read();
  ASSERT_EQ(pads.size(), 1);
  EXPECT_TRUE(pads[0].buttons[0]);
  EXPECT_EQ(pads[0].slot, 3);
  EXPECT_THAT(told, IsEmpty());
}

TEST_F(Sticks, TheEnvironmentHasTheLastWordAndMayCarrySdlsChecksum) {
  lander::test::write_text(file, stick_id + ",Odd,a:b0,");
  ::setenv("SDL_GAMECONTROLLERCONFIG", "0300f1a2c82d00000161000011010000,Odd,a:b1,", 1);
  const Joysticks joysticks = open();
  EXPECT_EQ(fake.mappings, stick_id + ",Odd,a:b0,\n" + stick_id + ",Odd,a:b1,\n");
}

TEST_F(Sticks, AFileThatCannotBeReadIsNamed) {
  std::filesystem::create_directory(file);
  open();
  EXPECT_THAT(told, testing::ElementsAre(HasSubstr("gamecontrollerdb.txt: it is a folder")));
}

}  // namespace
}  // namespace engine::test
