#include <exception>

#include "game/app/commands.hpp"
#include "game/app/console.hpp"

int main(int count, char** words) {
  try {
    return static_cast<int>(lander::run_command_line({words + 1, words + count}));
  } catch (const std::exception& surprise) {
    // Expected failures are values, so this is the likes of running out of memory.
    return static_cast<int>(lander::fail(surprise.what()));
  }
}
