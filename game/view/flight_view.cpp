#include "game/view/flight_view.hpp"

#include <utility>

#include "game/sim/verdict.hpp"
#include "game/view/effects/effects.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/objects/deck.hpp"
#include "game/view/world/sky.hpp"

namespace lander {
namespace {

/// The time that the camera takes to move the lander aside, where a debrief would cover it.
constexpr double seconds_to_make_way = 0.35;

/// Braking that is further off than this has a ring, but no words.
constexpr double seconds_of_brake_label = 2;

/// From -1 to 1: how the wind compares with what the engine can do about it.
double wind_strength(const Rules& rules, std::uint64_t age) {
  const double push = rules.craft.thrust / rules.craft.mass_with(rules.start.fuel);
  return std::tanh(8 * wind_at(rules, static_cast<std::uint32_t>(age)) /
                   std::max({push, rules.world.gravity, 1e-3}));
}

/// The ghost as it is drawn, if there is one to show.
std::optional<State> ghost_of(const Canvas& canvas, const FlightScene& scene, const Shot& shot) {
  const Snapshot& flight = scene.flight;
  if (!scene.ghost) return std::nullopt;
  const Moment moment = scene.ghost->moment_at(static_cast<std::uint32_t>(flight.age));
  const double blend = flight.paused || moment.state.ended() ? 1 : canvas.blend;
  return drawn_state(flight.level(), moment, blend, shot.ticks);
}

/// Whether the inspector is zoomed in or shows the hull. Then nothing is shaken or enlarged.
bool is_examined(const FlightScene& scene) {
  return scene.overlays.lens != Lens{} || scene.overlays.hull;
}

}  // namespace

void FlightView::reset(const Snapshot& flight) {
  attempt_number_ = flight.attempt_number;
  follow_.reset(flight.rules(), flight.state());
  approach_ = {};
  ended_at_ = time_;
  laps_ = 0;
  last_x_ = flight.state().position.x;
}

void FlightView::tick(const Snapshot& flight, bool reduced_motion, double seconds) {
  if (flight.attempt_number != attempt_number_) reset(flight);
  const Rules& rules = flight.rules();
  const State& state = flight.state();
  if (!flight.paused) time_ += seconds;
  if (!state.ended()) ended_at_ = time_;
  // A paused flight may be moved through time, and so must not be left in the middle of a fade.
  approach_.tick(flight, flight.paused ? 1 : seconds);
  if (flight.paused) return;

  // The readout stays behind the lander, so that it does not hide the path ahead.
  if (std::abs(state.velocity.x) > rules.limits.max_horizontal_speed)
    readout_side_ = state.velocity.x > 0 ? -1 : 1;
  if (rules.world.wind != 0 || rules.world.gust != 0)
    wind_drift_ += wind_strength(rules, flight.age) * wind_speed * seconds;
  if (!following_ && flight.design().camera != CameraMode::follow) return;
  follow_.follow(rules, state, seconds, reduced_motion);
  laps_ -= std::round((state.position.x - last_x_) / rules.world.width);
  last_x_ = state.position.x;
}

bool FlightView::has_settled() const {
  return time_ - ended_at_ > std::max(celebration_seconds, wreck_seconds);
}

/// If a person is watching, the debrief waits for the explosion and for the camera. Keys work meanwhile.
double FlightView::seconds_to_debrief(const Canvas& canvas, const Snapshot& flight) const {
  constexpr double seconds_of_explosion = 0.9;
  if (!flight.interactive || flight.paused || canvas.reduced_motion) return 0;
  const double wait = flight.state().phase == Phase::crashed ? seconds_of_explosion
                      : canvas.compact && following_         ? seconds_to_make_way
                                                             : 0;
  return std::max(wait - (time_ - ended_at_), 0.0);
}

/// On a small screen, the lander goes to the bottom or to one side.
void FlightView::make_way_for_debrief(const Canvas& canvas, const Snapshot& flight) {
  const Vec2 now = shot_.camera.to_screen(shot_.lander.position);
  const Box stage = stage_above_footer(canvas, flight);
  const double under_the_card =
      std::min(stage.min.y + 440 * canvas.ui_scale, stage.max.y - 44 * canvas.ui_scale);
  const double inset = 0.15 * canvas.size.x;
  const Vec2 aside = canvas.narrow()
                         ? Vec2{now.x, std::max(now.y, under_the_card)}
                         : Vec2{now.x < 0.4 * canvas.size.x ? inset : canvas.size.x - inset, now.y};
  const double share = 1 - engine::smooth_step(seconds_to_debrief(canvas, flight) / seconds_to_make_way);
  shot_.camera.centre += (aside - now) * Vec2{-1, 1} * share / shot_.camera.zoom;
}

void FlightView::compose(const Canvas& canvas, const FlightScene& scene) {
  const Snapshot& flight = scene.flight;
  const Rules& rules = flight.rules();
  const bool by_design = flight.design().camera == CameraMode::follow;
  const bool was_following = std::exchange(following_, by_design || is_too_small_whole(canvas, rules));
  if (flight.attempt_number != attempt_number_ || (flight.held() && following_)) reset(flight);
  if (following_ && !was_following && !by_design) {
    follow_.reset(rules, flight.state());
    last_x_ = flight.state().position.x;
  }
  const double blend = flight.paused ? 1 : canvas.blend;
  shot_ = Shot::of(flight, scene.scenery, blend, flight.state().ended() ? time_ - ended_at_ : 0);
  // The flight is framed above a replay's controls, which on a small screen would hide the pad.
  Canvas framed = canvas;
  if (canvas.compact) framed.size.y -= canvas.stage().max.y - stage_above_footer(canvas, flight).max.y;
  const Vec2 lander = shot_.lander.position;
  shot_.camera = following_ ? follow_.camera(framed, rules, lander, blend)
                            : whole_world_below_instruments(framed, rules, flight.swarm ? 0 : lander.y);
  shot_.camera.centre.y -= (canvas.size.y - framed.size.y) / 2 / shot_.camera.zoom;
  shot_.camera.size = canvas.size;
  if (following_ && canvas.compact && flight.state().ended() && !flight.swarm)
    make_way_for_debrief(canvas, flight);
  shot_.camera = scene.overlays.lens.over(shot_.camera, shot_.lander.position);
  if (is_examined(scene)) return;
  if (flight.state().phase == Phase::crashed && !flight.swarm)
    shot_.camera.centre += crash_shake(canvas, shot_.seconds_since_end) / shot_.camera.zoom;
  shot_.magnification = magnification_for(canvas, shot_);
}

void FlightView::lay_out(const Canvas& canvas, const FlightScene& scene) {
  const Snapshot& flight = scene.flight;
  const Pose pose = shot_.pose();
  layout_ = {pose.centre, pose.radius(), pose.centre.y < canvas.stage().min.y - pose.radius() / 2};
  auto& [of_lander, of_readout, of_brake_label, of_close_up] = layout_.clearings;
  of_lander = Box{pose.centre, pose.centre}.grown(pose.radius());
  const bool stays_far = !following_ || canvas.reduced_motion;
  const bool has_debrief = flight.state().ended() && seconds_to_debrief(canvas, flight) == 0;
  const bool closes_up = stays_far && !has_debrief && !is_examined(scene);
  layout_.close_up = close_up_.place(canvas, shot_, closes_up ? approach_ : Approach{}, lander_box(canvas));
  of_close_up = layout_.close_up.value_or(Box{});
  layout_.timer = timer_box(canvas, shot_);

  if (!flight.state().in_air() || flight.held() || flight.swarm) return;
  if (layout_.above_the_stage) {
    of_readout = overhead_marker_box(canvas, pose.centre.x);
  } else if (approach_.readout_opacity() > 0) {
    layout_.readout = of_readout = readout_box(canvas, pose.centre, pose.radius(), readout_side_);
  }
  if (!flight.path.brake || flight.path.seconds_to_brake >= seconds_of_brake_label) return;
  layout_.brake_label =
      brake_label_box(canvas, shot_.place(*flight.path.brake),
                      std::array{next_stop_box(canvas, shot_), of_lander, of_readout, of_close_up});
  of_brake_label = layout_.brake_label.value_or(Box{});
}

/// The passes alternate between triangles and lines, and text shares with the triangles that follow it. Each
/// is a draw call: eight in all.
void FlightView::draw(const Canvas& canvas, const FlightScene& scene) {
  const Snapshot& flight = scene.flight;
  compose(canvas, scene);
  lay_out(canvas, scene);

  const double width = flight.rules().world.width;
  const double pan =
      shot_.camera.centre.x + (laps_ - std::round((shot_.lander.position.x - last_x_) / width)) * width;
  draw_landscape(canvas, shot_, following_ ? std::optional(pan) : std::nullopt,
                 {wind_drift_, wind_strength(flight.rules(), flight.age)}, layout_.clearings);
  painter_.draw(canvas, shot_);
  draw_guides(canvas, scene);
  label_world(canvas, shot_);
  draw_lander(canvas, shot_);
  if (flight.state().phase == Phase::landed && !flight.swarm)
    draw_celebration(canvas, shot_, scene.caption.new_best);
  // A lander that is only a speck gets a ring to find it by.
  if (layout_.radius < 6 * canvas.ui_scale)
    engine::ring(canvas.list, layout_.centre, 12 * canvas.ui_scale, canvas.ui_scale, ink::text.faded(0.6));
  draw_state_overlays(canvas, shot_, scene.overlays);

  draw_sides(canvas, shot_);
  if (layout_.close_up) close_up_.draw(canvas, *layout_.close_up, shot_, approach_);
  if (flight.state().phase == Phase::crashed && !flight.swarm)
    draw_crash_flash(canvas, shot_.seconds_since_end);
  draw_instruments(canvas, shot_, flight, scene.caption);
  draw_markers(canvas, scene);
  draw_footer(canvas, flight, scene.caption.level_number);
}

void FlightView::draw_guides(const Canvas& canvas, const FlightScene& scene) const {
  const Snapshot& flight = scene.flight;
  if (const double wind = wind_strength(flight.rules(), flight.age); wind != 0)
    draw_wind(canvas, shot_, canvas.reduced_motion ? 0 : wind_drift_, wind, layout_.clearings);
  if (flight.state().ended() && !flight.swarm) draw_track(canvas, shot_);
  if (scene.overlays.route) draw_route(canvas, shot_, flight.route, flight.route_lands);
  draw_coasting_path(canvas, shot_, flight.path, layout_.clearings);
  if (flight.swarm) draw_swarm(canvas, shot_, *flight.swarm, scene.overlays.swarm);
  if (const std::optional<State> ghost = ghost_of(canvas, scene, shot_); ghost && flight.age > 0)
    draw_ghost(canvas, shot_, *ghost);
}

void FlightView::draw_markers(const Canvas& canvas, const FlightScene& scene) {
  const Snapshot& flight = scene.flight;
  const State& state = flight.state();
  if (layout_.readout)
    draw_readout(canvas, *layout_.readout, gauges_of(flight.level(), state), approach_.readout_opacity());
  if (layout_.brake_label) draw_brake_label(canvas, *layout_.brake_label, flight.path.seconds_to_brake);
  if (state.ended()) return;
  if (layout_.above_the_stage)
    draw_overhead_marker(canvas, layout_.centre.x, state.angle, altitude_of(flight.rules(), state));
  Box stage = stage_above_footer(canvas, flight);
  if (layout_.timer) stage.min.y = layout_.timer->max.y;
  EdgePointers pointers(canvas, shot_, stage, layout_.clearings);
  // A low screen has no room for both the briefing and the pointers.
  if (canvas.compact && !canvas.narrow() && flight.activity == Activity::briefing) return;
  draw_pad_pointers(canvas, shot_, pointers);
  draw_changes(canvas, shot_, pointers);
  for_each_errand(shot_, [&](const Errand& errand) {
    if (errand.goal) pointers.point_at(*errand.goal, errand.goal_name, errand.colour);
  });
  if (layout_.timer) draw_timer(canvas, shot_, *layout_.timer);
  layout_.pointers = pointers.boxes();

  const std::optional<State> ghost = ghost_of(canvas, scene, shot_);
  if (!ghost || flight.held()) return;
  const Vec2 above = shot_.place(ghost->position) - Vec2{0, lander_box(canvas).size().y / 2};
  const Vec2 half{canvas.small().width_of(scene.ghost_name) / 2, 0};
  if (canvas.stage().contains(above - half) && canvas.stage().contains(above + half))
    canvas.list.text(above, scene.ghost_name, canvas.small(Align::centre).in(ink::guide));
}

void FlightView::draw_cards(const Canvas& canvas, const Box& area, const FlightScene& scene) {
  const Snapshot& flight = scene.flight;
  const State& state = flight.state();
  const bool briefing = flight.activity == Activity::briefing;
  const CardSubject subject{flight.attempt_number,      state.phase,   state.stops_made,
                            state.events.fired,         flight.paused, briefing,
                            flight.dead_end.has_value()};
  if (std::exchange(card_subject_, subject) != subject) card_place_.reset();

  // After the end the camera may still be easing, so the lander has room round it.
  const Box lander = lander_box(canvas).grown(state.ended() && !canvas.compact ? layout_.radius : 0);
  Landmarks landmarks(canvas, shot_, lander.with(layout_.readout.value_or(lander)));
  if (layout_.close_up) landmarks.add(*layout_.close_up);
  if (layout_.timer) landmarks.add(*layout_.timer);
  for (const Box& pointer : layout_.pointers) landmarks.add(pointer);
  const CardRoom room{canvas, area, &landmarks, &card_place_};
  if (state.ended() && !flight.swarm) {
    if (seconds_to_debrief(canvas, flight) == 0) draw_debrief(room, flight, scene.caption);
    return;
  }
  if (flight.swarm) draw_swarm_count(canvas, {area.max.x, area.min.y}, flight);
  // A replay is paused to be looked at, and has its own controls.
  if (flight.paused && !flight.replay) return draw_pause_banner(room);
  if (briefing) return draw_briefing(room, scene.caption);
  if (flight.swarm) return;
  if (flight.dead_end) return draw_dead_end_card(room, *flight.dead_end, scene.caption.next);
  draw_stop_card(room, flight, scene.caption);
}

}  // namespace lander
