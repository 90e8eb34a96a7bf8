#include "game/view/instruments.hpp"

#include "game/sim/verdict.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

/// One of the three values that a landing must keep within a limit.
struct Gauge {
  std::string_view caption;
  double value;
  double limit;
  bool safe;
  std::string_view negative;
  std::string_view positive;
  std::string_view unit;

  Label text() const {
    const Label size = reading(value, limit);
    const bool zero = size.view().find_first_not_of("0.") == std::string_view::npos;
    const std::string_view sign = value < 0 ? negative : positive;
    return Label("{} {}{}", zero ? " " : sign, size.view(), unit);
  }
};

std::array<Gauge, 3> gauges_of(const Limits& limits, const State& state) {
  const Verdict verdict = judge(limits, state);
  return {
      {{"VERTICAL", state.velocity.y, limits.max_vertical_speed, verdict.vertical_speed, "↓", "↑", ""},
       {"HORIZONTAL", state.velocity.x, limits.max_horizontal_speed, verdict.horizontal_speed, "←", "→", ""},
       {"ANGLE", state.angle, limits.max_angle, verdict.angle, "↖", "↗", "°"}}};
}

Colour colour_for(bool safe) {
  return safe ? ink::safe : ink::danger;
}

/// A place in the row.
struct Slot {
  const Canvas& canvas;
  double left;
  double width;
  std::string_view label;  ///< Of its value. Tests and tools go by labels, so they never change.
  Align align = Align::left;

  Vec2 at(double y) const { return {align == Align::left ? left : left + width, y * canvas.ui_scale}; }
  Box bar(double top, double bottom) const {
    return {{left, std::round(top * canvas.ui_scale)}, {left + width, std::round(bottom * canvas.ui_scale)}};
  }

  void caption(std::string_view text, std::string_view own_label = {}) const {
    engine::fitted_text(canvas.list, at(30), text, canvas.caption(align).labelled(own_label), width);
  }
  void note(std::string_view text, std::string_view own_label) const {
    engine::fitted_text(canvas.list, at(77), text, canvas.small(align).labelled(own_label), width);
  }
  void value(std::string_view text, Colour colour = ink::text, double spare = 0) const {
    engine::fitted_text(canvas.list, at(53), text, canvas.text(22, colour, align).labelled(label),
                        width - spare);
  }
};

void draw_fuel(const Slot& slot, const Rules& rules, const State& state) {
  const bool low = is_low_on_fuel(rules, state);
  const std::string_view warning = state.fuel > 0 ? "FUEL LOW" : "FUEL EMPTY";
  slot.caption(low ? warning : "FUEL", low ? "WARNING" : "");
  slot.value(fuel_reading(state.fuel), low ? ink::danger : ink::text);
  Box bar = slot.bar(70, 77);
  engine::rectangle(slot.canvas.list, bar, ink::track);
  bar.max.x =
      bar.min.x + slot.width * (rules.start.fuel > 0 ? std::min(state.fuel / rules.start.fuel, 1.0) : 0);
  engine::rectangle(slot.canvas.list, bar, low ? ink::danger : ink::amber);
}

void draw_gauge(const Slot& slot, const Gauge& gauge) {
  constexpr double safe_share = 0.36;
  const Canvas& canvas = slot.canvas;
  slot.caption(gauge.caption);
  slot.value(gauge.text(), gauge.safe ? ink::text : ink::danger, 16 * canvas.ui_scale);
  canvas.list.text({slot.left + slot.width, 53 * canvas.ui_scale}, mark_for(gauge.safe),
                   canvas.text(18, colour_for(gauge.safe), Align::right));

  const Box bar = slot.bar(72, 75);
  const auto place = [&](double limits) {
    return std::round(bar.centre().x + std::clamp(limits * safe_share, -1.0, 1.0) * slot.width / 2);
  };
  engine::rectangle(canvas.list, bar, ink::track);
  engine::rectangle(canvas.list, {{place(-1), bar.min.y}, {place(1), bar.max.y}}, ink::safe.faded(0.7));
  const Vec2 needle{place(gauge.value / gauge.limit), bar.centre().y};
  const Vec2 half{std::max(std::round(1.2 * canvas.ui_scale), 1.0), 6.5 * canvas.ui_scale};
  engine::rectangle(canvas.list, {needle - half, needle + half}, colour_for(gauge.safe));
}

void draw_state(const Slot& slot, const FlightSession& flight) {
  const State& state = flight.state();
  slot.caption(Label("ATTEMPT {}", flight.attempt_number()), "ATTEMPT");
  slot.note(clock_reading(state.time()), "TIME");
  if (state.phase == Phase::landed) return slot.value("LANDED", ink::safe);
  if (state.phase == Phase::crashed) return slot.value("CRASHED", ink::danger);
  if (flight.paused()) return slot.value("PAUSED", ink::amber);
  if (flight.rewinding()) return slot.value("REWIND", ink::guide);
  slot.value(flight.held() ? "READY" : "FLYING");
}

}  // namespace

std::string_view mark_for(bool safe) {
  return safe ? "✓" : "▲";
}

bool is_low_on_fuel(const Rules& rules, const State& state) {
  return state.fuel <= 0.2 * rules.start.fuel;
}

void draw_instruments(const Canvas& canvas, const FlightSession& flight, const Record& record) {
  const Rules& rules = flight.rules();
  const State& state = flight.state();
  // The shade keeps the row readable where a mountain or a cave's roof is behind it.
  const Colour shade = canvas.palette.sky_top.faded(0.82);
  engine::rectangle(canvas.list, {{0, 0}, {canvas.size.x, 84 * canvas.ui_scale}}, shade);
  engine::rectangle(canvas.list, {{0, 84 * canvas.ui_scale}, {canvas.size.x, 112 * canvas.ui_scale}}, shade,
                    shade.faded(0));

  // The gauges stay in the middle, and the rest at the sides, however wide the window is.
  const double left = canvas.margin();
  const double right = canvas.size.x - canvas.margin();
  const double k = std::min((right - left) / 1216, canvas.ui_scale);
  const double squeeze = 1 - k / canvas.ui_scale;
  draw_fuel({canvas, left, (170 - 70 * squeeze) * k, "FUEL"}, rules, state);
  const Slot altitude{canvas, left + (210 - 110 * squeeze) * k, 130 * k, "ALTITUDE"};
  altitude.caption("ALTITUDE");
  altitude.value(altitude_reading(altitude_of(rules, state)));

  const double pitch = (168 + 90 * squeeze) * k;
  double x = canvas.size.x / 2 - 1.5 * pitch + 15 * k;
  for (const Gauge& gauge : gauges_of(rules.limits, state))
    draw_gauge({canvas, std::exchange(x, x + pitch), pitch - 30 * k, gauge.caption}, gauge);

  draw_state({canvas, right - 300 * k, 150 * k, "STATE", Align::right}, flight);
  const Slot score{canvas, right - 135 * k, 135 * k, "SCORE", Align::right};
  score.caption("SCORE");
  score.value(with_commas(score_of(rules, state).total()));
  if (record.best_score)
    score.note(Label("best {}{}", with_commas(*record.best_score).view(), record.assisted ? "*" : ""),
               "BEST");
}

Box readout_box(const Canvas& canvas, Vec2 centre, double radius) {
  const Vec2 size = Vec2{92, 62} * canvas.ui_scale;
  const double gap = radius + 16 * canvas.ui_scale;
  const Box stage = canvas.stage();
  const double x = centre.x + gap + size.x < canvas.size.x ? centre.x + gap : centre.x - gap - size.x;
  return Box::at({x, std::max(std::min(centre.y - size.y * 0.8, stage.max.y - size.y), stage.min.y)}, size);
}

void draw_readout(const Canvas& canvas, const Box& box, const Limits& limits, const State& state) {
  canvas.plate(box);
  Vec2 at = box.min + Vec2{7, 13} * canvas.ui_scale;
  for (const Gauge& gauge : gauges_of(limits, state)) {
    const Label text("{} {}", mark_for(gauge.safe), gauge.text().view());

    engine::fitted_text(canvas.list, at, text, canvas.text(13, colour_for(gauge.safe)),
                        box.size().x - 10 * canvas.ui_scale);
    at.y += 18 * canvas.ui_scale;
  }
}

}  // namespace lander
