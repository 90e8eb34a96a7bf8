#pragma once

#include <string_view>

// One entry point for each thing that the game parses, shared by libFuzzer and the tests. Each takes any
// bytes, and throws `std::logic_error` where the game breaks a promise about them.
namespace lander::fuzz {

/// Reads a level, writes it back, flies it a little and makes its scenery.
void level(std::string_view bytes);

/// Patches a level. A line `=====` may part it from the level that it should become.
void patch(std::string_view bytes);

void replay(std::string_view bytes);
void record(std::string_view bytes);

/// Reads settings, and patches them.
void settings(std::string_view bytes);

void script(std::string_view bytes);

}  // namespace lander::fuzz
