#include "game/session/flight_session.hpp"

#include "game/session/checkpoints.hpp"
#include "game/session/dead_end.hpp"
#include "game/sim/contact.hpp"
#include "game/sim/mission.hpp"

namespace lander {

FlightSession::FlightSession(LevelPtr level, FlightOptions options, engine::Jobs& jobs,
                             SessionListener listener)
    : options_(std::move(options)),
      listener_(std::move(listener)),
      threads_(jobs.threaded() ? Swarm::cores() : 1),
      attempt_(std::move(level)),
      planner_(jobs) {
  planner_.set_level(attempt_.level());
  begin_attempt();
  if (by_autopilot() && !options_.interactive) planner_.plan_now();
}

void FlightSession::begin_attempt() {
  hand_to(options_.pilot ? options_.pilot : player_);
  attempt_ = Attempt(level(), replay() ? replay()->marks : Marks{});
  if (tuned_ || !by_player()) mark_practice();
  ++attempt_number_;
  if (const std::optional<State> start =
          options_.start && !replay() ? options_.start(*level()) : std::nullopt) {
    attempt_.edit(*start);
    mark_practice();
  }
  age_ = state().tick;
  only_checkpoints_ = false;
  activity_ =
      options_.interactive && level()->design.held && by_player() ? Activity::briefing : Activity::still;
  forget_plans();

  swarm_ = {};
  const auto pilots = pilot_->needs() == Needs::nothing ? Swarm::Pilots::random : Swarm::Pilots::autopilot;
  if (options_.swarm > 1) swarm_ = Swarm(rules(), options_.swarm - 1, pilots, threads_);
}

void FlightSession::hand_to(PilotPtr pilot) {
  // The keys that set a replay's speed do nothing in a flight, so it must not outlast the replay.
  if (replay() && !pilot->replay()) speed_ = 1;
  pilot_ = std::move(pilot);
  pilot_has_controls_ = false;
  waiting_ = false;
  if (held()) activity_ = Activity::still;
  if (!by_player()) mark_practice();
}

/// The flight has jumped, so what the pilot and the planner made of it no longer holds.
void FlightSession::forget_plans() {
  pilot_has_controls_ = false;
  planner_.forget_crash();
}

void FlightSession::mark_practice() {
  if (!replay()) attempt_.marks.practice = true;
  only_checkpoints_ = false;
}

Credit FlightSession::credit() const {
  if (!attempt_.marks.practice) return Credit::full;
  return only_checkpoints_ && attempt_.replays_whole() ? Credit::bronze : Credit::none;
}

void FlightSession::tick(const Controls& controls) {
  constexpr std::uint32_t rewind_speed = 2;
  if (held() && (paused_ || !controls.any_flight_key)) return;
  const bool rewinds = controls.rewind && !paused_ && !held() && options_.swarm == 0;
  activity_ = rewinds ? Activity::rewinding : Activity::still;
  if (rewinds) {
    go_back_to(state().tick - std::min(state().tick, rewind_speed));
    return set_waiting(true);
  }
  if (paused_) return;
  if (waiting_ && !controls.any_flight_key) {
    activity_ = Activity::waiting;
    return;
  }
  fly(controls);
}

void FlightSession::set_waiting(bool waiting) {
  waiting_ = waiting && options_.interactive && by_player() && under_way();
}

std::optional<State> FlightSession::checkpoint() const {
  const bool lost = state().phase == Phase::crashed || (hopeless() && !state().ended());
  return lost && by_player() && options_.swarm == 0 ? last_checkpoint(attempt_) : std::nullopt;
}

void FlightSession::go_on_from(const State& checkpoint) {
  const bool counts = credit() != Credit::none;
  go_back_to(checkpoint.tick);
  only_checkpoints_ = counts;
  dead_end_.reset();
  activity_ = Activity::still;
  set_paused(false);
  set_waiting(true);
}

void FlightSession::fly(const Controls& controls) {
  if (!pilot_is_ready() || (!state().ended() && replay_has_run_out())) return;
  waiting_ = false;
  ++age_;
  swarm_.tick(rules());
  if (state().ended()) return;

  if (speed_ != 1) mark_practice();
  if (by_player() && (controls.self_levelling || controls.slowed)) attempt_.marks.assisted = true;
  player_->controls = controls;
  attempt_.fly(pilot_->command(rules(), state()));
  activity_ = Activity::flying;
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
  if (before.events.fired != state().events.fired) listener_(SessionEvent::triggered);
  if (!before.resting() && state().resting()) listener_(SessionEvent::rested);
  if (is_stranded(rules(), state()) && !is_stranded(rules(), before)) listener_(SessionEvent::stranded);
}

/// The flight waits for the autopilot's plan, or for the best flight, so that no frame has to.
bool FlightSession::pilot_is_ready() {
  if (pilot_has_controls_) return true;
  if (pilot_->needs() != Needs::nothing && !planner_.level_plan()) return false;
  if (pilot_->needs() == Needs::best_flight && !planner_.best_flight()) {
    planner_.want_best_flight();
    return false;
  }
  pilot_->take_controls(planner_);
  swarm_.change_plan(planner_.level_plan());
  pilot_has_controls_ = true;
  return true;
}

bool FlightSession::replay_has_run_out() const {
  return replay() && state().tick >= replay()->commands.size();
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
  const LevelChange change(level(), changed);
  // The best flight is one from the start, so it begins again.
  const bool goes_on = pilot_->needs() != Needs::best_flight && !state().ended() &&
                       changed->rules.start == rules().start && change.carry(state());
  const bool begun = !held() && (state().tick > 0 || !attempt_.replays_whole());
  if (!goes_on) listener_(SessionEvent::leaving);
  tuned_ = tuned;
  if (options_.pilot && options_.pilot->replay()) options_ = {.interactive = options_.interactive};
  if (replay()) hand_to(player_);
  planner_.set_level(std::move(changed));
  forget_plans();
  attempt_.change_level(change);
  only_checkpoints_ = false;
  if (goes_on && begun)
    return swarm_.change_rules(rules(), [&](const State& lander) { return change.carry(lander); });

  // A lander that has not left its start is simply put there afresh, and its attempt stays clean.
  if (goes_on) --attempt_number_;
  begin_attempt();
  if (held()) activity_ = Activity::held;
}

void FlightSession::go_back_to(std::uint32_t tick) {
  mark_practice();
  attempt_.go_back_to(tick);
  age_ = state().tick;
  forget_plans();
}

void FlightSession::toggle_autopilot() {
  if (options_.swarm > 0) return;
  if (!state().ended()) return hand_to(by_autopilot() ? player_ : autopilot_);
  const std::optional<Debrief>& debrief = planner_.debrief();
  if (!debrief || !debrief->savable_tick) return;
  go_back_to(*debrief->savable_tick);
  hand_to(autopilot_);
  set_paused(false);
}

void FlightSession::take_over() {
  // The keys do not take the controls from an autopilot that the command line asked for.
  const bool asked_for = options_.pilot && options_.pilot->needs() == Needs::level_plan;
  if (state().ended() || !(replay() || (by_autopilot() && !asked_for))) return;
  hand_to(player_);
  mark_practice();
}

void FlightSession::seek(std::uint32_t tick) {
  if (!replay()) return;
  if (tick < state().tick) go_back_to(tick);
  while (state().tick < tick && !state().ended() && !replay_has_run_out()) fly({});
}

void FlightSession::travel_along(const Attempt& whole, std::uint32_t tick) {
  attempt_ = whole;
  activity_ = Activity::still;
  go_back_to(tick);
  if (state().phase == Phase::crashed) planner_.review_crash(attempt_);
}

void FlightSession::step_once(const Controls& controls) {
  set_paused(true);
  if (held()) activity_ = Activity::still;
  if (!state().ended()) mark_practice();
  fly(controls);
}

void FlightSession::set_speed(double speed) {
  speed_ = std::clamp(speed, 1.0 / 16, 8.0);
}

void FlightSession::set_swarm(std::size_t size, PilotPtr first) {
  options_ = {size > 0 ? std::move(first) : nullptr, std::min(size, largest_swarm), options_.interactive};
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

  if (!has_sound_numbers(edited) || !is_valid(rules(), bounded)) return false;
  // Recorded commands fit only the flight that they were recorded in.
  if (replay()) hand_to(player_);
  if (pilot_->needs() == Needs::best_flight) hand_to(autopilot_);
  attempt_.edit(bounded);
  planner_.forget_doors();
  age_ = bounded.tick;
  forget_plans();
  return true;
}

/// Looking may take a long coast, so it is done a few times a second. A crash that is about to happen is not
/// worth announcing, but a dead end that has been announced stays.
void FlightSession::watch_for_dead_end() {
  constexpr std::uint32_t interval = ticks_per_second / 4;
  constexpr double worth_telling = 2.5;
  const bool just_looked = last_watched_ && state().tick - last_watched_->tick < interval &&
                           state().stance == last_watched_->stance;
  if (moving() && just_looked) return;
  last_watched_ = under_way() ? std::optional(state()) : std::nullopt;
  std::optional<DeadEnd> found = under_way() ? find_dead_end(rules(), state()) : std::nullopt;
  if (under_way() && planner_.is_shut_out(state())) found = shut_way;
  if (!found || dead_end_ || found->seconds_left > worth_telling * level()->design.time_scale)
    dead_end_ = found;
}

bool FlightSession::shut_out() const {
  return dead_end_ && dead_end_->reason == shut_way.reason;
}

void FlightSession::look_ahead(const Settings& settings) {
  forecast_ = settings.path && !held() && options_.swarm == 0 ? forecast(rules(), state()) : Forecast{};
  // The player is told real seconds.
  if (forecast_.brake) forecast_.brake->seconds /= pace(settings.game_speed);
  watch_for_dead_end();
  swarm_landers_.clear();
  swarm_.for_each_state([&](const State& other) {
    swarm_landers_.push_back(
        {other.position, other.velocity, other.angle, other.tick, other.phase, other.pad});
  });
}

Snapshot FlightSession::snapshot() const {
  Snapshot now{.attempt = attempt_,
               .attempt_number = attempt_number_,
               .age = age_,
               .activity = activity_,
               .credit = credit(),
               .paused = paused_,
               .interactive = options_.interactive,
               .speed = speed_,
               .pilot = pilot_->name(),
               .by_autopilot = by_autopilot(),
               .replay = replay(),
               .path = {std::span(forecast_.dots).first(forecast_.dot_count), forecast_.impact},
               .dead_end = dead_end_,
               .search_percent = planner_.searching()};
  if (options_.swarm > 0) now.swarm = swarm_landers_;
  if (forecast_.brake) {
    now.path.brake = forecast_.brake->position;
    now.path.seconds_to_brake = forecast_.brake->seconds;
  }
  if (const std::optional<Proof>& proof = planner_.proof()) {
    now.route = proof->route;
    now.route_lands = proof->landed();
  }
  if (const std::optional<Debrief>& debrief = planner_.debrief()) {
    if (debrief->advice) now.advice = *debrief->advice;
    now.savable = debrief->savable_tick.has_value();
  }
  return now;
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
