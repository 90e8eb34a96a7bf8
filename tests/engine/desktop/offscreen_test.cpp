#include "engine/desktop/offscreen.hpp"

#include <EGL/egl.h>

#include "tests/support/fixtures.hpp"

namespace {
int displays_that_fail = 0;
}

// The linker sends the engine's calls here.
// NOLINTBEGIN(clang-diagnostic-reserved-identifier,readability-identifier-naming)
extern "C" EGLBoolean __real_eglInitialize(EGLDisplay, EGLint*, EGLint*);
extern "C" EGLBoolean __wrap_eglInitialize(EGLDisplay display, EGLint* major, EGLint* minor) {
  return displays_that_fail-- > 0 ? EGL_FALSE : __real_eglInitialize(display, major, minor);
}
// NOLINTEND(clang-diagnostic-reserved-identifier,readability-identifier-naming)

namespace engine::test {
namespace {

TEST(Offscreen, TriesAnotherDisplayWhenTheFirstFailsToStart) {
  ::unsetenv("DISPLAY");
  displays_that_fail = 1;
  const auto offscreen = Offscreen::open({2, 2});
  ASSERT_TRUE(offscreen) << offscreen.message();
  EXPECT_LT(displays_that_fail, 0);
}

TEST(Offscreen, SaysWhatToInstallWhenNoDisplayStarts) {
  displays_that_fail = 100;
  EXPECT_THAT(Offscreen::open({2, 2}).message(), testing::HasSubstr("libegl-mesa0"));
}

}  // namespace
}  // namespace engine::test
