#pragma once

#include "game/batch/swarm.hpp"
#include "game/replay/attempt.hpp"
#include "game/session/planner.hpp"
#include "game/session/session_event.hpp"

namespace lander {

/// Who has the controls.
enum class Flyer : std::uint8_t { player, autopilot, random, playback, external, best };

struct FlightOptions {
  Flyer flyer = Flyer::player;   ///< Who begins each attempt.
  std::size_t swarm = 0;         ///< How many landers, the first included; 0 is no swarm.
  bool interactive = false;      ///< Unscripted: a `held` lander waits, as does one whose chart is not made.
  std::optional<Replay> replay;  ///< What `Flyer::playback` flies.
};

/// The player's hands in one tick.
struct Controls {
  Command command;
  bool any_flight_key = false;
  bool rewind = false;
  bool self_levelling = false;
  bool slowed = false;
};

/// The flying of one level: attempt after attempt, by the player or another pilot.
class FlightSession {
 public:
  FlightSession(
      LevelPtr level, FlightOptions options, engine::Jobs& jobs,
      SessionListener listener = [](SessionEvent) {});

  void tick(const Controls& controls);
  void restart();
  void set_paused(bool paused);

  /// Leaves a replay for the player's own attempt on its level.
  void leave_replay();

  /// Puts another version of the level in play, by the rules of docs/level-reference.md. With `tuned` it is
  /// not the file's, and every attempt on it is practice.
  void reload(LevelPtr changed, bool tuned = false);

  /// In flight, hands the controls to the autopilot or back. After a crash, shows how it could have been
  /// saved.
  void toggle_autopilot();

  /// The player takes the controls from a replay or from an autopilot that they engaged.
  void take_over();

  /// What `Flyer::external`, a pilot outside the game, flies from now on.
  void set_external_command(Command command) { external_command_ = command; }

  /// Moves a replay to any of its ticks.
  void seek(std::uint32_t tick);

  // The inspector's. Each makes the attempt practice, unless it is only being watched.
  void step_once(const Controls& controls = {});
  /// Goes to a tick of `whole`, which is this attempt as it was once flown on.
  void travel_along(const Attempt& whole, std::uint32_t tick);
  void set_speed(double speed);
  void set_swarm(std::size_t size, Flyer pilots);
  /// Refused where the lander would be in the ground or outside the world, or the level has no such stop or
  /// pickup.
  bool edit_state(const State& edited);

  const LevelPtr& level() const { return attempt_.level(); }
  const Rules& rules() const { return level()->rules; }
  const Attempt& attempt() const { return attempt_; }
  const State& state() const { return attempt_.state(); }
  const Swarm& swarm() const { return swarm_; }
  const FlightOptions& options() const { return options_; }
  Planner& planner() { return planner_; }
  const Planner& planner() const { return planner_; }

  std::uint64_t attempt_number() const { return attempt_number_; }
  Flyer flyer() const { return flyer_; }
  double speed() const { return speed_; }
  /// Seconds of the flight that pass in a real one. The `game_speed` assist slows only the player.
  double pace(double game_speed) const {
    return level()->design.time_scale * speed_ * (flyer_ == Flyer::player ? game_speed : 1);
  }
  bool paused() const { return paused_; }
  bool held() const { return held_; }
  /// A reload is there to be looked at, so its lander waits with no briefing in the way.
  bool briefing() const { return held_ && !reloaded_; }
  bool under_way() const { return !held_ && !state().ended(); }
  bool rewinding() const { return rewinding_; }
  bool thrusting() const { return !state().ended() && attempt_.now().burn.main > 0; }

  /// Whether the first lander flew in the last tick.
  bool moving() const { return moving_; }

  /// Ticks since the attempt began, which go on counting once it has ended.
  std::uint64_t age() const { return age_; }

  /// The swarm with the first lander.
  SwarmCount count() const;

  /// Whether every lander is down, or the replay has run out.
  bool finished() const;

 private:
  void begin_attempt();
  void fly(const Controls& controls);
  void tell_of_mission() const;
  Command command_for(const Controls& controls);
  bool pilot_is_ready();
  bool replay_has_run_out() const;
  void go_back_to(std::uint32_t tick);
  void hand_to(Flyer flyer);
  void mark_practice();

  FlightOptions options_;
  SessionListener listener_;
  bool threaded_;
  Attempt attempt_;
  Swarm swarm_;
  Planner planner_;
  std::optional<Autopilot> autopilot_;
  Command external_command_;
  Flyer flyer_ = Flyer::player;
  std::uint64_t attempt_number_ = 0;
  std::uint64_t age_ = 0;
  double speed_ = 1;
  bool paused_ = false;
  bool held_ = false;
  bool reloaded_ = false;  ///< The attempt was begun by a reload.
  bool tuned_ = false;
  bool moving_ = false;
  bool rewinding_ = false;
};

}  // namespace lander
