#include <fmt/format.h>

#include <span>

#include "game/replay/replay.hpp"

// Flies replays again, and prints a line for each that every build must agree on.
int main(int count, char** words) {
  for (const char* const path : std::span(words + 1, words + count)) {
    const engine::Result<lander::Verified> flown = lander::load_replay(path).verified;
    if (!flown) {
      fmt::print(stderr, "{}: {}\n", path, flown.message());
      return 1;
    }
    const bool same =
        engine::read_file(path, lander::replay_size_limit) == lander::write_replay(flown->replay);
    fmt::print("{}: {} ticks, hash {:016x}, score {}, fingerprint {:016x}\n", path, flown->end.tick,
               lander::hash_of(flown->end), flown->score, flown->replay.level->fingerprint);
    if (!same) {
      fmt::print(stderr, "{}: writing it again gives other bytes\n", path);
      return 1;
    }
  }
  return 0;
}
