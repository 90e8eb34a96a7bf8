#include "game/session/flight_session.hpp"

#include "game/pilots/self_levelling.hpp"
#include "game/sim/contact.hpp"
#include "game/sim/mission.hpp"

namespace lander {

FlightSession::FlightSession(LevelPtr level, FlightOptions options, engine::Jobs& jobs,
                             SessionListener listener)
    : options_(std::move(options)),
      listener_(std::move(listener)),
      threaded_(jobs.threaded()),
      attempt_(std::move(level)),
      planner_(jobs) {
  planner_.set_level(attempt_.level());
  if (options_.flyer == Flyer::autopilot && !options_.interactive) planner_.make_chart_now();
  begin_attempt();
}

void FlightSession::begin_attempt() {
  attempt_ = Attempt(level(), options_.replay ? options_.replay->marks : Marks{});
  ++attempt_number_;
  age_ = 0;
  reloaded_ = false;
  moving_ = false;
  planner_.forget_crash();
  hand_to(options_.flyer);
  held_ = options_.interactive && level()->design.held && flyer_ == Flyer::player;
  if (tuned_) mark_practice();
  swarm_ = {};
  const auto pilots =
      flyer_ == Flyer::autopilot || flyer_ == Flyer::best ? Swarm::Pilots::autopilot : Swarm::Pilots::random;
  if (options_.swarm > 1) swarm_ = Swarm(rules(), options_.swarm - 1, pilots, threaded_ ? Swarm::cores() : 1);
}

void FlightSession::hand_to(Flyer flyer) {
  // The keys that set a replay's speed do nothing in a flight, so it must not outlast the replay.
  if (flyer_ == Flyer::playback && flyer != Flyer::playback) speed_ = 1;
  flyer_ = flyer;
  held_ = false;
  autopilot_.reset();
  if (flyer_ != Flyer::player) mark_practice();
}

void FlightSession::mark_practice() {
  if (flyer_ != Flyer::playback) attempt_.marks.practice = true;
}

void FlightSession::tick(const Controls& controls) {
  constexpr std::uint32_t rewind_speed = 2;
  moving_ = false;
  rewinding_ = controls.rewind && !paused_ && !held_ && options_.swarm == 0;
  if (rewinding_) return go_back_to(state().tick - std::min(state().tick, rewind_speed));
  if (paused_ || (held_ && !controls.any_flight_key)) return;
  held_ = false;
  fly(controls);
}

void FlightSession::fly(const Controls& controls) {
  if (!pilot_is_ready() || (!state().ended() && replay_has_run_out())) return;
  ++age_;
  swarm_.tick(rules());
  if (state().ended()) return;

  if (speed_ != 1) mark_practice();
  attempt_.fly(command_for(controls));
  moving_ = true;
  if (state().tick == 1) listener_(SessionEvent::began);
  tell_of_mission();
  if (!state().ended()) return;
  if (state().phase == Phase::crashed && options_.swarm == 0) planner_.review_crash(attempt_);
  listener_(state().phase == Phase::landed ? SessionEvent::landed : SessionEvent::crashed);
}

void FlightSession::tell_of_mission() const {
  const State& before = attempt_.now().before;
  if (before.resting() && state().in_air()) listener_(SessionEvent::took_off);
  if (before.pickups != state().pickups) listener_(SessionEvent::collected);
  if (!before.resting() && state().resting()) listener_(SessionEvent::rested);
  if (is_stranded(rules(), state()) && !is_stranded(rules(), before)) listener_(SessionEvent::stranded);
}

/// The flight waits for the autopilot's chart, or for the best flight, so that no frame has to.
bool FlightSession::pilot_is_ready() {
  if (flyer_ == Flyer::best) planner_.want_best_flight();
  if (flyer_ == Flyer::best && !planner_.best_flight()) return false;
  if ((flyer_ != Flyer::autopilot && flyer_ != Flyer::best) || autopilot_) return true;
  if (!planner_.chart()) return false;
  autopilot_.emplace(planner_.chart());
  swarm_.change_chart(planner_.chart());
  return true;
}

Command FlightSession::command_for(const Controls& controls) {
  switch (flyer_) {
    case Flyer::autopilot: return autopilot_->command(rules(), state());
    case Flyer::random: return RandomPilot(rules().seed, 0).command(rules(), state());
    case Flyer::playback: return options_.replay->commands[state().tick];
    case Flyer::external: return external_command_;
    case Flyer::best: {
      const std::vector<Command>& commands = planner_.best_flight().value();
      return state().tick < commands.size() ? commands[state().tick] : autopilot_->command(rules(), state());
    }
    case Flyer::player: break;
  }
  if (controls.self_levelling || controls.slowed) attempt_.marks.assisted = true;
  return controls.self_levelling ? self_level(rules(), state(), controls.command) : controls.command;
}

bool FlightSession::replay_has_run_out() const {
  return flyer_ == Flyer::playback && state().tick >= options_.replay->commands.size();
}

void FlightSession::restart() {
  listener_(SessionEvent::leaving);
  paused_ = false;
  begin_attempt();
  listener_(SessionEvent::restarted);
}

void FlightSession::leave_replay() {
  options_ = {.interactive = options_.interactive};
  restart();
}

void FlightSession::set_paused(bool paused) {
  if (paused_ == paused) return;
  paused_ = paused;
  listener_(paused ? SessionEvent::paused : SessionEvent::resumed);
}

void FlightSession::reload(LevelPtr changed, bool tuned) {
  // The best flight is one from the start, so it begins again.
  const bool goes_on = flyer_ != Flyer::best && !state().ended() && changed->rules.start == rules().start &&
                       is_valid(changed->rules, state());
  const bool begun = !held_ && (state().tick > 0 || !attempt_.replays_whole());
  if (!goes_on) listener_(SessionEvent::leaving);
  tuned_ = tuned;
  if (options_.replay) options_ = {.interactive = options_.interactive};
  if (flyer_ == Flyer::playback) hand_to(Flyer::player);
  planner_.set_level(changed);
  autopilot_.reset();
  attempt_.change_level(std::move(changed));
  if (goes_on && begun) return swarm_.change_rules(rules());

  // A lander that has not left its start is simply put there afresh, and its attempt stays clean.
  if (goes_on) --attempt_number_;
  begin_attempt();
  reloaded_ = true;
}

void FlightSession::go_back_to(std::uint32_t tick) {
  mark_practice();
  attempt_.go_back_to(tick);
  age_ = state().tick;
  autopilot_.reset();
  planner_.forget_crash();
}

void FlightSession::toggle_autopilot() {
  if (options_.swarm > 0) return;
  if (!state().ended()) return hand_to(flyer_ == Flyer::autopilot ? Flyer::player : Flyer::autopilot);
  const std::optional<Debrief>& debrief = planner_.debrief();
  if (!debrief || !debrief->savable_tick) return;
  go_back_to(*debrief->savable_tick);
  hand_to(Flyer::autopilot);
  set_paused(false);
}

void FlightSession::take_over() {
  const bool lent =
      flyer_ == Flyer::playback || (flyer_ == Flyer::autopilot && options_.flyer != Flyer::autopilot);
  if (!lent || state().ended()) return;

  hand_to(Flyer::player);
  mark_practice();
}

void FlightSession::seek(std::uint32_t tick) {
  if (flyer_ != Flyer::playback) return;
  if (tick < state().tick) go_back_to(tick);
  while (state().tick < tick && !state().ended() && !replay_has_run_out()) fly({});
}

void FlightSession::travel_along(const Attempt& whole, std::uint32_t tick) {
  attempt_ = whole;
  held_ = moving_ = false;
  go_back_to(tick);
  if (state().phase == Phase::crashed) planner_.review_crash(attempt_);
}

void FlightSession::step_once(const Controls& controls) {
  set_paused(true);
  held_ = false;
  if (!state().ended()) mark_practice();
  fly(controls);
}

void FlightSession::set_speed(double speed) {
  speed_ = std::clamp(speed, 1.0 / 16, 8.0);
}

void FlightSession::set_swarm(std::size_t size, Flyer pilots) {
  options_ = {size > 0 ? pilots : Flyer::player, std::min(size, largest_swarm), options_.interactive,
              std::nullopt};
  restart();
}

bool FlightSession::edit_state(const State& edited) {
  State bounded = edited;
  bounded.velocity = {std::clamp(bounded.velocity.x, -top_speed, top_speed),
                      std::clamp(bounded.velocity.y, -top_speed, top_speed)};
  bounded.angle = engine::wrap_degrees(bounded.angle);
  bounded.fuel = std::max(bounded.fuel, 0.0);
  if (rules().world.edges == Edges::wrap)
    bounded.position.x = engine::wrap(bounded.position.x, rules().world.width);
  // An edit that takes the lander off its pad leaves it in the air.
  if (bounded.velocity != state().velocity || !is_valid(rules(), bounded)) {
    if (bounded.resting()) bounded.position.y += rest_gap;
    bounded.stance = Stance::airborne;
  }
  if (!bounded.ended() && bounded.stance == Stance::airborne) bounded.pad = State::no_pad;
  if (bounded.phase == Phase::landed) bounded.stops_made = static_cast<std::uint8_t>(rules().stops.size());

  constexpr double largest = 1e9;
  const std::array numbers{edited.position.x, edited.position.y, edited.velocity.x, edited.velocity.y,
                           edited.angle,      edited.spin,       edited.fuel};
  const bool finite = std::ranges::all_of(numbers, [](double value) { return std::abs(value) <= largest; });
  if (!finite || !is_valid(rules(), bounded)) return false;
  if (flyer_ == Flyer::playback) hand_to(Flyer::player);
  if (flyer_ == Flyer::best) hand_to(Flyer::autopilot);
  attempt_.edit(bounded);
  age_ = bounded.tick;
  autopilot_.reset();
  planner_.forget_crash();
  return true;
}

SwarmCount FlightSession::count() const {
  SwarmCount all = swarm_.count();
  all.add(state());
  return all;
}

bool FlightSession::finished() const {
  return (state().ended() || replay_has_run_out()) && swarm_.count().flying == 0;
}

}  // namespace lander
