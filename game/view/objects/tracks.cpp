#include "game/view/objects/tracks.hpp"

#include "game/view/strokes.hpp"

namespace lander {

bool has_come_to_rest(const Shot& shot, const Motion& motion) {
  return motion.pattern == Pattern::once &&
         motion.ticks_going(shot.ticks, shot.events()) >= motion.period * ticks_per_second;
}

void fill_track(const Canvas& canvas, const Shot& shot, Vec2 home, const Motion& motion, Colour colour) {
  const auto place = [&](Vec2 offset) { return shot.camera.to_screen(home + offset); };
  Vec2 from{0, 0};
  for (const Vec2 to : motion.way()) {
    draw_dashes(canvas, place(from), place(to), colour.faded(0.5));
    from = to;
  }
  if (motion.pattern == Pattern::loop) draw_dashes(canvas, place(from), place({0, 0}), colour.faded(0.5));
  for_each_turning_point(motion, [&](Vec2 offset) {
    soft_disc(canvas, place(offset), 2.6 * canvas.ui_scale, colour.faded(0.7));
  });
}

void fill_heading(const Canvas& canvas, const Shot& shot, Vec2 home, const Motion& motion, Colour colour) {
  if (!motion.travels() || has_come_to_rest(shot, motion)) return;
  const Vec2 offset = motion.offset_at(shot.ticks, shot.events());
  const Vec2 move = motion.offset_at(shot.ticks + 1, shot.events()) - offset;
  const Vec2 way = way_on_screen(move == Vec2{0, 0} ? motion.way().front() : move);
  for (const double ahead : {-2, 6})
    soft_chevron(canvas, shot.camera.to_screen(home + offset) + way * (ahead * canvas.ui_scale), way,
                 4.5 * canvas.ui_scale, colour);
}

void fill_sweep(const Canvas& canvas, Vec2 centre, Vec2 tip, bool clockwise, Colour colour) {
  const double radius = engine::length(tip - centre);
  draw_dashed_ring(canvas, centre, radius, colour.faded(0.3));
  for (const double ahead : {40, 220}) {
    // On screen y runs down, which reverses a turn.
    const Vec2 out =
        engine::turned(engine::direction(tip - centre), engine::heading(clockwise ? -ahead : ahead));
    soft_chevron(canvas, centre + out * radius, engine::perpendicular(clockwise ? out : -out),
                 5 * canvas.ui_scale, colour.faded(0.75));
  }
}

}  // namespace lander
