#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/sim/state.hpp"

namespace lander {

/// The whole game, for tests: the real loop, screens and default keys, drawn by the null renderer. It has no
/// window, sound, threads or files, so the same calls always give the same results.
class HeadlessGame {
 public:
  enum class Action : std::uint8_t { left, right, thrust, retro, rewind, pause, restart, autopilot };

  struct Options {
    std::string file = "level.toml";      ///< What errors call the level. Its stem is the default name.
    std::optional<std::uint32_t> seed{};  ///< Overrides the level's.
    bool held = false;                    ///< The lander waits for a flight key, as it does for a player.
  };

  /// The flight as the command line's report has it.
  struct Status {
    State lander{};
    std::string level{};  ///< Its name.
    std::uint64_t attempt = 0;
    std::int64_t score = 0;
    bool held = false;
    bool paused = false;
    bool thrusting = false;
    bool practice = false;
  };

  /// A line of the log.
  struct Event {
    std::string name{};  ///< Such as `ready`, `landed` or `reload_failed`.
    Status status{};
    std::string problems{};  ///< A reload's errors and warnings, as a terminal shows them.
  };

  /// Opens a level from its TOML. Throws `std::invalid_argument`, with the errors, where it is not valid.
  explicit HeadlessGame(std::string_view level);
  HeadlessGame(std::string_view level, const Options& options);
  HeadlessGame(HeadlessGame&& other) noexcept;
  HeadlessGame& operator=(HeadlessGame&& other) noexcept;
  ~HeadlessGame();

  /// Holds an action's key until it is released. An `amount` between 0 and 1 is a stick's or a trigger's.
  void hold(Action action, double amount = 1);
  void release(Action action);
  /// Down and up again. A flight key counts for the next frame.
  void press(Action action);

  /// Runs frames of 1/120 s.
  void step(std::uint64_t frames = 1);
  /// Runs until the flight has ended, or for `most_frames`.
  void step_to_the_end(std::uint64_t most_frames = 72'000);

  /// A save of the level's file. False where the text has errors, which leaves the last good level in play.
  bool reload(std::string_view level);

  State state() const;
  Status status() const;

  /// The events since the last call, oldest first.
  std::vector<Event> take_log();

  /// Draws a frame, and gives each instrument's text by its label, such as `FUEL`.
  std::map<std::string, std::string> instruments();
  /// Draws a frame once the proof and the advice are ready, and gives all its texts. Their wording may
  /// change.
  std::vector<std::string> texts();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace lander
