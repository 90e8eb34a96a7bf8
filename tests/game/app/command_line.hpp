#pragma once

#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace lander::test {

using Json = nlohmann::json;

/// Runs the real program in an empty folder that is also its home, with no display.
class CommandLine : public testing::Test {
 protected:
  Finished lander(Words words) {
    words.insert(words.begin(), LANDER_PROGRAM);
    return run_program(words,
                       {{"DISPLAY", ""},
                        {"WAYLAND_DISPLAY", ""},
                        {"HOME", folder.path()},
                        {"MESA_SHADER_CACHE_DISABLE", "true"},
                        {"XDG_DATA_HOME", ""},
                        {"XDG_CONFIG_HOME", ""}},
                       folder.path());
  }

  Json report(const Words& words) {
    const Finished finished = lander(words);
    EXPECT_EQ(finished.exit, 0) << finished.errors;
    return Json::parse(finished.output);
  }

  ScratchFolder folder;
};

}  // namespace lander::test
