#pragma once

#include "game/batch/swarm.hpp"
#include "game/pilots/forecast.hpp"
#include "game/profile/settings.hpp"
#include "game/scene/snapshot.hpp"
#include "game/session/pilots.hpp"
#include "game/session/session_event.hpp"

namespace lander {

/// Where each attempt begins, as practice. Where it gives nothing, that is the level's own start.
using StartingPoint = std::function<std::optional<State>(const Level&)>;

struct FlightOptions {
  PilotPtr pilot{};          ///< Who begins each attempt. Null is the player.
  std::size_t swarm = 0;     ///< How many landers, the first included; 0 is no swarm.
  bool interactive = false;  ///< No script is running, so the flight may wait for a key or for a job.
  StartingPoint start{};
};

/// Flies one level, attempt after attempt, with the player or another pilot at the controls.
class FlightSession {
 public:
  FlightSession(
      LevelPtr level, FlightOptions options, engine::Jobs& jobs,
      SessionListener listener = [](SessionEvent) {});

  void tick(const Controls& controls);
  void restart();
  void set_paused(bool paused);

  /// The stop to go on from, once the player's flight has crashed or can no longer land.
  std::optional<State> checkpoint() const;
  void go_on_from(const State& checkpoint);

  /// Has a flight that a person is flying stand still until they press a flight key, or go on without one.
  void set_waiting(bool waiting);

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

  /// Moves a replay to any of its ticks.
  void seek(std::uint32_t tick);

  // These are for the inspector. Each makes the attempt practice, unless it is only being watched.
  void step_once(const Controls& controls = {});
  /// Goes to a tick of `whole`, which is this attempt as it was once flown on.
  void travel_along(const Attempt& whole, std::uint32_t tick);
  void set_speed(double speed);
  /// The rest of the swarm are autopilots if `first` is one, and otherwise random pilots.
  void set_swarm(std::size_t size, PilotPtr first);
  /// Refused where the lander would be in the ground or outside the world, or the level has no such stop or
  /// pickup.
  bool edit_state(const State& edited);

  /// Works out the coasting path, any dead end and the places of the swarm, for the snapshots that follow.
  /// Only a picture needs these, so it is called once a frame, and never in a run that draws nothing.
  void look_ahead(const Settings& settings);
  Snapshot snapshot() const;

  const LevelPtr& level() const { return attempt_.level(); }
  const Rules& rules() const { return level()->rules; }
  const Attempt& attempt() const { return attempt_; }
  const State& state() const { return attempt_.state(); }
  const Swarm& swarm() const { return swarm_; }
  const FlightOptions& options() const { return options_; }
  Planner& planner() { return planner_; }
  const Planner& planner() const { return planner_; }

  std::uint64_t attempt_number() const { return attempt_number_; }
  const SessionPilot& pilot() const { return *pilot_; }
  bool by_player() const { return pilot_ == player_; }
  bool by_autopilot() const { return pilot_->needs() == SessionPilot::Needs::level_plan; }
  /// The replay that is being watched, or null.
  const Replay* replay() const { return pilot_->replay(); }
  double speed() const { return speed_; }
  /// Seconds of the flight that pass in a real one. The `game_speed` assist slows only the player.
  double pace(double game_speed) const {
    return level()->design.time_scale * speed_ * (by_player() ? game_speed : 1);
  }
  bool paused() const { return paused_; }
  bool waiting() const { return waiting_; }
  Credit credit() const;
  bool held() const { return is_held(activity_); }
  bool under_way() const { return !held() && !state().ended(); }
  bool thrusting() const { return !state().ended() && attempt_.now().burn.main > 0; }

  /// Whether the first lander flew in the last tick.
  bool moving() const { return activity_ == Activity::flying; }

  /// Whether the last `look_ahead` found that the flight can no longer land.
  bool hopeless() const { return dead_end_.has_value(); }
  /// It is hopeless because of a door, and so might fly or rest for ever.
  bool shut_out() const;

  /// Counts the swarm and the first lander together.
  SwarmCount count() const;

  /// Whether every lander is down, or the replay has run out.
  bool finished() const;

 private:
  using Needs = SessionPilot::Needs;

  void begin_attempt();
  void fly(const Controls& controls);
  void tell_of_mission() const;

  bool pilot_is_ready();
  bool replay_has_run_out() const;
  void go_back_to(std::uint32_t tick);
  void hand_to(PilotPtr pilot);
  void forget_plans();
  void mark_practice();
  void watch_for_dead_end();

  FlightOptions options_;
  SessionListener listener_;
  int threads_;
  Attempt attempt_;
  Swarm swarm_;
  Planner planner_;
  std::shared_ptr<PlayerPilot> player_ = std::make_shared<PlayerPilot>();
  PilotPtr autopilot_ = std::make_shared<SessionAutopilot>();
  PilotPtr pilot_ = player_;
  bool pilot_has_controls_ = false;
  std::uint64_t attempt_number_ = 0;
  std::uint64_t age_ = 0;
  double speed_ = 1;
  Activity activity_ = Activity::still;
  bool paused_ = false;
  bool waiting_ = false;
  bool only_checkpoints_ = false;  ///< Nothing but checkpoints has made the attempt practice.
  bool tuned_ = false;

  // What `look_ahead` found.
  Forecast forecast_;
  std::optional<DeadEnd> dead_end_;
  std::optional<State> last_watched_;
  std::vector<SwarmLander> swarm_landers_;
};

}  // namespace lander
