#include "game/view/flight_view.hpp"

#include "game/view/banners.hpp"
#include "game/view/exhaust.hpp"
#include "game/view/instruments.hpp"
#include "game/view/markers.hpp"
#include "game/view/sky.hpp"
#include "game/view/time_line.hpp"
#include "game/view/world_painter.hpp"
#include "game/view/wreck.hpp"

namespace lander {
namespace {

/// Position and angle go the short way, so that nothing streaks across the seam.
State between(const World& world, const Moment& moment, double blend) {
  State state = moment.state;
  state.position -= offset_between(world, moment.before.position, state.position) * (1 - blend);
  state.angle -= engine::short_way(moment.before.angle, state.angle, 360) * (1 - blend);
  if (world.edges == Edges::wrap) state.position.x = engine::wrap(state.position.x, world.width);
  return state;
}

/// A lander that touched down tilted rocks upright onto both feet.
State settled(const Rules& rules, State state, double seconds) {
  const double share = engine::smooth_step(seconds / 0.45);
  const double upright = rules.ground.pads()[static_cast<std::size_t>(state.pad)].y + rules.craft.size.y / 2;
  state.angle *= 1 - share;
  state.position.y = engine::mix(state.position.y, upright, share);
  return state;
}

/// From -1 to 1: how the wind compares with what the engine can do about it.
double wind_strength(const Rules& rules, std::uint64_t age) {
  const double push = rules.craft.thrust / rules.craft.mass_with(rules.start.fuel);
  return std::tanh(8 * wind_at(rules, static_cast<std::uint32_t>(age)) /
                   std::max({push, rules.world.gravity, 1e-3}));
}

bool follows(const FlightSession& flight) {
  return flight.level()->design.camera == CameraMode::follow;
}

}  // namespace

void FlightView::reset(const FlightSession& flight) {
  attempt_number_ = flight.attempt_number();
  follow_.reset(flight.rules(), flight.state());
  laps_ = 0;
  last_x_ = flight.state().position.x;
}

void FlightView::tick(const FlightSession& flight, const Settings& settings, double seconds) {
  if (flight.attempt_number() != attempt_number_) reset(flight);
  const Rules& rules = flight.rules();
  const State& state = flight.state();
  if (!state.ended()) ended_at_ = time_;
  if (flight.paused()) return;
  time_ += seconds;
  if (rules.world.wind != 0 || rules.world.gust != 0)
    wind_drift_ += wind_strength(rules, flight.age()) * 420 * seconds;
  if (!follows(flight)) return;
  follow_.follow(rules, state, seconds, settings.reduced_motion);
  laps_ -= std::round((state.position.x - std::exchange(last_x_, state.position.x)) / rules.world.width);
}

void FlightView::compose(const Canvas& canvas, const FlightScene& scene) {
  const FlightSession& flight = scene.flight;
  const Rules& rules = flight.rules();
  const State& state = flight.state();
  if (flight.attempt_number() != attempt_number_ || (flight.held() && follows(flight))) reset(flight);
  const double blend = flight.paused() ? 1 : scene.blend;

  shot_ = {.lander = between(rules.world, flight.attempt().now(), flight.moving() ? blend : 1),
           .seconds_since_end = time_ - ended_at_};
  if (state.phase == Phase::landed) shot_.lander = settled(rules, state, shot_.seconds_since_end);
  shot_.camera = follows(flight) ? follow_.camera(rules, shot_.lander.position, canvas.size, blend)
                                 : whole_world(rules.world, canvas.size);
  if (state.phase == Phase::crashed && !canvas.reduced_motion) {
    const double t = shot_.seconds_since_end;
    shot_.camera.centre.y +=
        std::sin(t * 62) * std::max(1 - t / 0.35, 0.0) * 4 * canvas.ui_scale / shot_.camera.zoom;
  }
  shot_.camera = scene.overlays.lens.over(shot_.camera, shot_.lander.position);
  shot_.centre = shot_.camera.to_screen(shot_.lander.position);
  shot_.radius = hull_radius(rules.craft.size) * shot_.camera.zoom;
  shot_.clearings[0] = Box{shot_.centre, shot_.centre}.grown(shot_.radius);

  if (state.ended() || flight.held() || flight.options().swarm > 0) return;
  shot_.clearings[1] = *(shot_.readout = readout_box(canvas, shot_.centre, shot_.radius));
  if (above_the_stage(canvas)) {
    shot_.clearings[1] = overhead_marker_box(canvas, shot_.centre.x);
    shot_.readout.reset();
  }
  if (!scene.settings.path) return;
  shot_.path = forecast(rules, state);
  if (!shot_.path->brake) return;
  const Box label =
      brake_label_box(canvas, nearest_on_screen(rules.world, shot_.camera, shot_.path->brake->position),
                      std::span(shot_.clearings).first(2));
  if (label.min.y > canvas.stage().min.y && label.max.y < canvas.stage().max.y)
    shot_.clearings[2] = *(shot_.brake_label = label);
}

/// At the seam the lander is on both sides.
template <class Visit>
void FlightView::for_each_lander_copy(const Rules& rules, Visit visit) const {
  visit(shot_.camera);
  if (rules.world.edges != Edges::wrap) return;
  const double reach = 8 * hull_radius(rules.craft.size);
  if (shot_.lander.position.x < reach) visit(shot_.camera.shifted(rules.world.width));
  if (shot_.lander.position.x > rules.world.width - reach) visit(shot_.camera.shifted(-rules.world.width));
}

/// The passes alternate between triangles and lines, and end with text. Each is a draw call: eight in all.
void FlightView::draw(const Canvas& canvas, const FlightScene& scene, const FlightCaption& caption) {
  const FlightSession& flight = scene.flight;
  const Rules& rules = flight.rules();
  compose(canvas, scene);
  const WorldState now{static_cast<double>(flight.state().tick), flight.state().stops_made,
                       flight.state().pickups};
  draw_backdrop(canvas, scene);
  fill_behind_ground(canvas, shot_.camera, scene.scenery, now);
  for_each_lander_copy(rules, [&](const Camera& camera) {
    draw_flames(canvas, Pose::at(camera, rules.craft, shot_.lander.position, shot_.lander.angle),
                flight.attempt().now());
  });
  ground_.draw_fill(canvas, shot_.camera, scene.scenery);
  fill_over_ground(canvas, shot_.camera, scene.scenery, now);
  ground_.draw_edges(canvas, shot_.camera, scene.scenery);
  stroke_world(canvas, shot_.camera, scene.scenery, now);
  draw_guides(canvas, scene);
  label_world(canvas, shot_.camera, *flight.level(), now);
  draw_signs(canvas, shot_.camera, *flight.level(), caption.keys);
  draw_lander(canvas, scene);
  if (rules.world.edges != Edges::wrap || !follows(flight)) draw_surround(canvas, shot_.camera, rules.world);
  draw_instruments(canvas, flight, caption.record);
  draw_markers(canvas, scene);
  draw_footer(canvas, flight, caption.level_number, caption.keys);
  if (flight.flyer() == Flyer::playback) draw_time_line(canvas, flight);
}

void FlightView::draw_backdrop(const Canvas& canvas, const FlightScene& scene) const {
  const Rules& rules = scene.flight.rules();
  const std::uint64_t look = look_of(scene.flight.level()->design);
  draw_sky(canvas);
  draw_stars(canvas, shot_.camera, look, shot_.clearings);
  draw_planet(canvas, look);
  const double laps = laps_ - std::round((shot_.lander.position.x - last_x_) / rules.world.width);
  draw_ridges(canvas, shot_.camera, rules, look,
              follows(scene.flight) ? shot_.camera.centre.x + laps * rules.world.width : 0);
}

void FlightView::draw_guides(const Canvas& canvas, const FlightScene& scene) const {
  const FlightSession& flight = scene.flight;
  const Rules& rules = flight.rules();
  const Camera& camera = shot_.camera;
  if (const double wind = wind_strength(rules, flight.age()); wind != 0) {
    draw_wind(canvas, camera, rules, canvas.reduced_motion ? 0 : wind_drift_, wind, shot_.clearings);
  }
  if (flight.state().ended() && flight.options().swarm == 0) draw_track(canvas, camera, flight.attempt());
  if (scene.overlays.route && flight.planner().proof())
    draw_route(canvas, camera, rules.world, *flight.planner().proof());
  if (shot_.path) draw_coasting_path(canvas, camera, rules, *shot_.path, shot_.clearings);

  const double blend = flight.paused() ? 1 : scene.blend;
  draw_swarm(canvas, camera, flight, scene.overlays.swarm, (1 - blend) * tick_seconds);
  if (scene.ghost && scene.settings.ghost && flight.age() > 0 && flight.flyer() != Flyer::playback) {
    const Moment moment = scene.ghost->moment_at(static_cast<std::uint32_t>(flight.age()));
    const State ghost = between(rules.world, moment, moment.state.ended() ? 1 : blend);
    sketch_lander(canvas.list,
                  {nearest_on_screen(rules.world, camera, ghost.position), engine::heading(ghost.angle),
                   rules.craft.size * camera.zoom},
                  ink::guide.faded(0.5));
  }
  for_each_lander_copy(rules,
                       [&](const Camera& copy) { draw_dust(canvas, copy, flight.attempt(), flight.age()); });
}

void FlightView::draw_lander(const Canvas& canvas, const FlightScene& scene) const {
  const Rules& rules = scene.flight.rules();
  const State& lander = shot_.lander;
  if (lander.phase == Phase::crashed) {
    const Wreck wreck(rules, lander, shot_.seconds_since_end);
    for_each_lander_copy(rules, [&](const Camera& camera) { wreck.fill(canvas, camera); });
    for_each_lander_copy(rules, [&](const Camera& camera) { wreck.stroke(canvas, camera); });
  } else {
    for_each_lander_copy(rules, [&](const Camera& camera) {
      for (const LanderPart& part : lander_parts(scene.flight.level()->design.shape))
        fill_part(canvas, part, Pose::at(camera, rules.craft, lander.position, lander.angle));
    });
    for_each_lander_copy(rules, [&](const Camera& camera) {
      const Pose pose = Pose::at(camera, rules.craft, lander.position, lander.angle);
      for (const LanderPart& part : lander_parts(scene.flight.level()->design.shape))
        stroke_part(canvas, part, pose, part.edge);
      draw_jets(canvas, pose, scene.flight.attempt().now());
    });
  }
  // A lander that is only a speck gets a ring to find it by.
  if (shot_.radius < 6 * canvas.ui_scale)
    engine::ring(canvas.list, shot_.centre, 12 * canvas.ui_scale, canvas.ui_scale, ink::text.faded(0.6));
  State unwrapped = scene.flight.state();
  unwrapped.position = lander.position + offset_between(rules.world, lander.position, unwrapped.position);
  draw_overlays(canvas, shot_.camera, rules, unwrapped, scene.overlays);
}

void FlightView::draw_markers(const Canvas& canvas, const FlightScene& scene) const {
  const Rules& rules = scene.flight.rules();
  const State& state = scene.flight.state();
  if (shot_.readout) draw_readout(canvas, *shot_.readout, rules.limits, state);
  if (shot_.brake_label) draw_brake_label(canvas, *shot_.brake_label, shot_.path->brake->seconds);
  if (state.ended()) return;
  if (above_the_stage(canvas))
    draw_overhead_marker(canvas, shot_.centre.x, state.angle, altitude_of(rules, state));
  draw_pad_pointers(canvas, shot_.camera, rules, state.position);
}

void FlightView::draw_panels(const Canvas& canvas, const Box& area, const FlightSession& flight,
                             const FlightCaption& caption) const {
  const Rules& rules = flight.rules();
  const Box lander = lander_box(canvas);
  if (flight.options().swarm > 0) draw_swarm_count(canvas, {area.max.x, area.min.y}, flight.count());
  if (!flight.state().ended() || flight.options().swarm > 0) {
    if (flight.paused())
      return draw_pause_banner(canvas, area, shot_.readout ? lander.with(*shot_.readout) : lander,
                               caption.keys);
    if (flight.briefing()) draw_briefing(canvas, area, lander, flight.level()->design, caption.keys);
    return;
  }
  // The camera may still be easing, so there is room round both.
  std::array<Box, 9> keep_visible{lander.grown(shot_.radius)};
  const auto pads = rules.ground.pads();
  for (std::size_t i = 0; i + 1 < keep_visible.size(); ++i) {
    const Pad& pad = i > 0 && i <= pads.size() ? pads[i - 1] : nearest_pad(rules, flight.state().position);
    const Vec2 centre = nearest_on_screen(rules.world, shot_.camera, pad.centre());
    const Vec2 half{pad.width() / 2 * shot_.camera.zoom + 8 * canvas.ui_scale, 28 * canvas.ui_scale};
    keep_visible[i + 1] = {centre - half, centre + half};
  }
  if (area.size().y > 150 * canvas.ui_scale)
    draw_debrief(canvas, area, keep_visible, flight, caption.keys, caption.facts);
}

}  // namespace lander
