#include "game/sim/step.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

constexpr double replay_buttons_units = 276;

Label tags_of(const Canvas& canvas, const Snapshot& flight) {
  const Marks marks = flight.attempt.marks;
  Label tags;
  const auto tag = [&](std::string_view word) {
    if (!word.empty()) tags.add("{}{}", tags.view().empty() ? "" : "  ", word);
  };
  if (flight.speed != 1) tag(Label("×{:.3g}", flight.speed));
  tag(flight.pilot);
  // Every flight of the autopilot's is practice, which goes without saying.
  if (marks.practice && !flight.by_autopilot)
    tag(flight.credit == Credit::bronze ? "CHECKPOINT" : "PRACTICE");
  if (marks.assisted && !canvas.compact) tag("ASSISTED");
  if (flight.search_percent) tag(Label("SEARCHING {}%", *flight.search_percent));
  return tags;
}

void draw_time_line(const Canvas& canvas, const Snapshot& flight) {
  const std::vector<Command>& commands = flight.replay->commands;
  const Box box = time_line_box(canvas);
  const double y = std::round(box.centre().y);
  const double half = canvas.units(2, 3);
  const auto x = [&](double share) { return engine::mix(box.min.x, box.max.x, share); };
  const auto band = [&](double from, double to, Colour colour) {
    engine::rectangle(canvas.list, {{x(from), y - half}, {x(to), y + half}}, colour);
  };
  const double played = commands.empty() ? 1 : flight.state().tick / static_cast<double>(commands.size());
  band(0, 1, ink::track);
  band(0, played, ink::guide.faded(0.7));
  constexpr std::size_t samples = 300;
  for (std::size_t i = 0; i < samples && !commands.empty(); ++i) {
    const double throttle = commands[i * commands.size() / samples].throttle_share();
    if (throttle > 0)
      band(static_cast<double>(i) / samples, static_cast<double>(i + 1) / samples,
           ink::amber.faded(throttle));
  }
  const Vec2 head{x(played), y};
  const Vec2 reach{canvas.units(3, 5), canvas.units(8, 12)};
  engine::rounded_rectangle(canvas.list, {head - reach, head + reach}, reach.x, ink::text, ink::text);
}

/// In the compact layout they are a row of their own, at the very bottom.
void draw_replay_controls(const Canvas& canvas, const Snapshot& flight, Vec2 right, double width) {
  const KeyNames& keys = canvas.keys;
  const Label seek_keys = keys.pair(Act::back, Act::forward);
  const bool ended = flight.state().ended();
  const std::string_view pause = flight.paused ? "play" : "pause";
  // At the end, the debrief offers the race.
  const auto hints = std::to_array<Hint>({{Act::next, ended ? "" : "race it"},
                                          {Act::pause, ended ? "" : pause},
                                          {Act::slower, "slower"},
                                          {Act::faster, "faster"},
                                          {seek_keys, canvas.compact ? "" : "seek"},
                                          {keys.first(Act::thrust), canvas.compact ? "" : "take over"}});
  if (canvas.compact) {
    right.y = canvas.size.y - 26 * canvas.ui_scale;
    width = canvas.narrow() ? canvas.stage().size().x : replay_buttons_units * canvas.ui_scale;
  }
  HintRows rows(canvas, width, hints, 1);
  rows.spread();
  rows.draw(right, Align::right);
  draw_time_line(canvas, flight);
}

}  // namespace

Box time_line_box(const Canvas& canvas) {
  const Box stage = canvas.stage();
  const double ui_scale = canvas.ui_scale;
  if (!canvas.compact)
    return {{stage.min.x, stage.max.y - 14 * ui_scale}, {stage.max.x, stage.max.y + 6 * ui_scale}};
  const double bottom = canvas.size.y - (canvas.narrow() ? 48 : 4) * ui_scale;
  const double beside = canvas.narrow() ? 0 : (replay_buttons_units + 14) * ui_scale;
  return {{stage.min.x, bottom - least_target_units * ui_scale}, {stage.max.x - beside, bottom}};
}

Box stage_above_footer(const Canvas& canvas, const Snapshot& flight) {
  Box stage = canvas.stage();
  if (flight.replay) stage.max.y = time_line_box(canvas).min.y - canvas.units(4, canvas.narrow() ? 18 : 26);
  return stage;
}

void draw_footer(const Canvas& canvas, const Snapshot& flight, std::size_t number) {
  const State& state = flight.state();
  const Box stage = stage_above_footer(canvas, flight);
  const double y = canvas.compact ? stage.max.y + 14 * canvas.ui_scale : canvas.size.y - 26 * canvas.ui_scale;
  const Colour shade = canvas.palette.ground_bottom.faded(0.85);
  engine::rectangle(canvas.list, {{0, y - 20 * canvas.ui_scale}, canvas.size}, shade.faded(0), shade);

  const TextStyle style = canvas.text(14, canvas.palette.label);
  double right = stage.max.x;
  if (canvas.compact) {
    const Label time = clock_reading(state.time());
    canvas.write({right, y}, time, style.aligned(Align::right).labelled("TIME"));
    right -= style.width_of(time) + 2 * style.advance();
  }
  const Label tags = tags_of(canvas, flight);
  const double tags_width = std::min(canvas.caption().width_of(tags), right - stage.min.x);
  Label name = number > 0 ? Label("{:02} ", number) : Label();
  name.add("{}", engine::first_columns(flight.design().name, 36));
  const double gap = 2 * style.advance();
  const double room = canvas.compact ? right - stage.min.x - tags_width - gap : 0.3 * stage.size().x;
  double x = stage.min.x;
  if (room > 5 * style.advance()) {
    canvas.write({x, y}, name, style, room);
    x += std::min(style.width_of(name), room) + gap;
  }
  canvas.write({x, y}, tags, canvas.caption().in(ink::amber), tags_width + 1);
  x += tags_width + gap;

  if (flight.replay) return draw_replay_controls(canvas, flight, {stage.max.x, y}, right - x);
  // A pilot has no eyes to spare, and the compact layout has these on its cards.
  if (canvas.compact || (flight.moving() && !state.ended()) || flight.activity == Activity::rewinding) return;
  draw_hints(canvas, {right, y}, Align::right, right - x, {{Act::help, "help"}, {Act::menu, "menu"}});
}

}  // namespace lander
