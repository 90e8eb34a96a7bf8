#pragma once

#include "game/headless/headless_game.hpp"
#include "tests/support/fixtures.hpp"

// These tests see the game as one outside the tree does: through its installed header alone.
namespace lander::test {

using Action = HeadlessGame::Action;

/// The names of the events logged since the last call.
inline std::vector<std::string> events_of(HeadlessGame& game) {
  std::vector<std::string> names;
  for (const HeadlessGame::Event& event : game.take_log()) names.push_back(event.name);
  return names;
}

/// All the texts of a frame, with a line for each.
inline std::string screen_of(HeadlessGame& game) {
  std::string all;
  for (const std::string& text : game.texts()) all += text + '\n';
  return all;
}

}  // namespace lander::test
