#include <utility>

#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"
#include "game/sim/verdict.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

/// One instrument's place in the row.
struct Slot {
  const Canvas& canvas;
  double left;
  double width;
  std::string_view label;  ///< Names the value for tests and tools, so it never changes.
  Align align = Align::left;

  Vec2 at(double y) const { return {align == Align::left ? left : left + width, y}; }
  double caption_y() const { return canvas.units(30, 13); }
  double value_y() const { return canvas.units(53, 32); }
  Box bar(double thickness) const {
    const double middle = canvas.units(73.5, 49);
    const double half = thickness / 2 * canvas.ui_scale;
    return {{left, std::round(middle - half)}, {left + width, std::round(middle + half)}};
  }

  /// The `brief` caption stands in where the other has no room.
  void caption(std::string_view text, std::string_view brief = {}, std::string_view own_label = {}) const {
    const TextStyle style = canvas.caption(align).labelled(own_label);
    const bool too_long = canvas.compact && style.width_of(text) > width && !brief.empty();
    canvas.squeeze(at(caption_y()), too_long ? brief : text, style, width);
  }
  /// Writes the unit after the caption, if there is room.
  void unit(std::string_view after, std::string_view text) const {
    const TextStyle style = canvas.caption();
    const double taken = style.width_of(after) + style.advance();
    if (canvas.small().width_of(text) <= width - taken)
      canvas.write(at(caption_y()) + Vec2{taken, 0}, text, canvas.small());
  }
  void note(std::string_view text, std::string_view own_label) const {
    canvas.squeeze(at(77 * canvas.ui_scale), text, canvas.small(align).labelled(own_label), width);
  }
  /// A `mark` stands at the slot's other end. Where slots are close together, it keeps near its value.
  void value(std::string_view text, Colour colour = ink::text, std::string_view mark = {},
             Colour mark_colour = {}) const {
    canvas.squeeze(at(value_y()), text, canvas.text(canvas.compact ? 17 : 22, colour, align).labelled(label),
                   width - (mark.empty() ? 0 : canvas.units(16, 9)));
    canvas.write({left + std::min(width, canvas.units(1e3, 84)), value_y()}, engine::trimmed(mark),
                 canvas.text(canvas.compact ? 14 : 18, mark_colour, Align::right));
  }
  /// Danger has a shape of its own, for eyes that see little red.
  void frame() const {
    const Vec2 spare{canvas.units(7, 3), canvas.units(13, 10)};
    const Box box{Vec2{left, caption_y()} - spare,
                  Vec2{left + width, bar(0).max.y - 2 * canvas.ui_scale} + spare};
    engine::rounded_rectangle(canvas.list, box, 5 * canvas.ui_scale, ink::danger.faded(0.14), ink::danger);
  }
};

void draw_fuel(const Slot& slot, const Rules& rules, const State& state) {
  const bool filling = is_refuelling(rules, state);
  const bool low = is_low_on_fuel(rules, state) && !filling;
  if (low) {
    slot.frame();
    slot.caption(state.fuel > 0 ? "FUEL LOW" : "FUEL EMPTY", state.fuel > 0 ? "LOW" : "EMPTY", "WARNING");
  } else {
    slot.caption(filling ? "REFUELLING" : "FUEL", "FUEL");
  }
  slot.value(fuel_reading(state.fuel), low ? ink::danger : ink::text, low ? mark_for(false) : "",
             ink::danger);
  Box bar = slot.bar(slot.canvas.compact ? 5 : 7);
  engine::rectangle(slot.canvas.list, bar, ink::track);
  bar.max.x = bar.min.x + slot.width * (tank_of(rules) > 0 ? std::min(state.fuel / tank_of(rules), 1.0) : 0);
  engine::rectangle(slot.canvas.list, bar, low ? ink::danger : mix(ink::amber, ink::text, filling ? 0.5 : 0));
}

void draw_altitude(const Slot& slot, const Snapshot& flight) {
  slot.caption("ALTITUDE", "ALT");
  slot.unit("ALTITUDE", flight.design().unit);
  slot.value(altitude_reading(altitude_of(flight.rules(), flight.state())));
}

void draw_gauge(const Slot& slot, const Gauge& gauge, std::string_view unit) {
  constexpr double safe_share = 0.36;
  const Canvas& canvas = slot.canvas;
  if (gauge.alarming) slot.frame();
  slot.caption(gauge.caption, gauge.caption.substr(0, gauge.caption == "VERTICAL" ? 4 : 5));
  if (gauge.unit.empty() && !unit.empty()) slot.unit(gauge.caption, Label("{}/s", unit));
  slot.value(gauge.text(), gauge.alarming ? ink::danger : ink::text, gauge.mark(), gauge.colour());

  const Box bar = slot.bar(3);
  const auto place = [&](double limits) {
    return std::round(bar.centre().x + std::clamp(limits * safe_share, -1.0, 1.0) * slot.width / 2);
  };
  engine::rectangle(canvas.list, bar, ink::track);
  engine::rectangle(canvas.list, {{place(-1), bar.min.y}, {place(1), bar.max.y}}, ink::safe.faded(0.7));
  const Vec2 needle{place(gauge.value / gauge.limit), bar.centre().y};
  const Vec2 half{std::max(std::round(1.2 * canvas.ui_scale), 1.0), canvas.units(6.5, 5)};
  engine::rectangle(canvas.list, {needle - half, needle + half}, gauge.colour());
}

void draw_state(const Slot& slot, const Snapshot& flight) {
  const State& state = flight.state();
  slot.caption(Label("ATTEMPT {}", flight.attempt_number), {}, "ATTEMPT");
  slot.note(clock_reading(state.time()), "TIME");
  if (state.phase == Phase::landed) return slot.value("LANDED", ink::safe);
  if (state.phase == Phase::crashed) return slot.value("CRASHED", ink::danger);
  if (flight.paused) return slot.value("PAUSED", ink::amber);
  if (flight.activity == Activity::rewinding) return slot.value("REWIND", ink::guide);
  if (is_stranded(flight.rules(), state)) return slot.value("STRANDED", ink::amber);
  if (state.resting()) return slot.value("RESTING", ink::safe);
  slot.value(flight.held() ? "READY" : "FLYING", slot.canvas.palette.label);
}

/// The gauges stay in the middle, and the rest at the sides, however wide the window is.
void draw_usual_row(const Canvas& canvas, const Snapshot& flight, const Gauges& gauges, const Record& record,
                    std::int64_t score) {
  const double left = canvas.margin();
  const double right = canvas.size.x - canvas.margin();
  const double k = std::min((right - left) / 1216, canvas.ui_scale);
  const double squeeze = 1 - k / canvas.ui_scale;
  draw_fuel({canvas, left, (170 - 70 * squeeze) * k, "FUEL"}, flight.rules(), flight.state());
  draw_altitude({canvas, left + (210 - 110 * squeeze) * k, 130 * k, "ALTITUDE"}, flight);

  const double pitch = (168 + 90 * squeeze) * k;
  double x = canvas.size.x / 2 - 1.5 * pitch + 15 * k;
  for (const Gauge& gauge : gauges.all) {
    draw_gauge({canvas, x, pitch - 30 * k, gauge.caption}, gauge, flight.design().unit);
    x += pitch;
  }

  draw_state({canvas, right - 300 * k, 150 * k, "STATE", Align::right}, flight);
  const Slot slot{canvas, right - 135 * k, 135 * k, "SCORE", Align::right};
  slot.caption("SCORE");
  slot.value(with_commas(score), score > 0 ? ink::text : canvas.palette.label);
  if (record.best_score)
    slot.note(Label("best {}{}", with_commas(*record.best_score).view(), record.assisted ? "*" : ""), "BEST");
}

/// Only what a landing is flown by. The footer has the time, and the cards tell the state.
void draw_compact_row(const Canvas& canvas, const Snapshot& flight, const Gauges& gauges) {
  const double gap = 8 * canvas.ui_scale;
  const double all = std::min(canvas.stage().size().x, 680 * canvas.ui_scale) + gap;
  const bool with_altitude = all > 360 * canvas.ui_scale;
  // Fuel and altitude have fewer digits than a gauge.
  constexpr double lesser_share = 0.66;
  const double pitch = all / (3 + (with_altitude ? 2 : 1) * lesser_share);
  double x = (canvas.size.x - all + gap) / 2;
  const auto next_slot = [&](double share, std::string_view label) {
    const double left = std::exchange(x, x + share * pitch);
    return Slot{canvas, left, share * pitch - gap, label};
  };
  draw_fuel(next_slot(lesser_share, "FUEL"), flight.rules(), flight.state());
  if (with_altitude) draw_altitude(next_slot(lesser_share, "ALTITUDE"), flight);
  for (const Gauge& gauge : gauges.all) draw_gauge(next_slot(1, gauge.caption), gauge, flight.design().unit);
}

}  // namespace

bool is_low_on_fuel(const Rules& rules, const State& state) {
  return state.fuel <= 0.2 * tank_of(rules);
}

void draw_instruments(const Canvas& canvas, const Shot& shot, const Snapshot& flight,
                      const FlightCaption& caption) {
  // The shade keeps the row readable where a mountain or a cave's roof is behind it.
  const Colour shade = canvas.palette.sky_top.faded(0.82);
  const double solid = canvas.units(84, 66);
  engine::rectangle(canvas.list, {{0, 0}, {canvas.size.x, solid}}, shade);
  engine::rectangle(canvas.list, {{0, solid}, {canvas.size.x, canvas.stage().min.y + 12 * canvas.ui_scale}},
                    shade, shade.faded(0));

  const Gauges gauges = gauges_of(flight.level(), flight.state());
  const std::int64_t score = caption.earlier_score + score_of(flight.rules(), flight.state()).total();
  if (canvas.compact) {
    draw_compact_row(canvas, flight, gauges);
  } else {
    draw_usual_row(canvas, flight, gauges, caption.record, score);
  }
  draw_status_row(canvas, shot, gauges, score);
}

}  // namespace lander
