#include "game/view/hud/gauges.hpp"

#include <fmt/ranges.h>

#include "game/sim/mission.hpp"
#include "game/sim/step.hpp"
#include "game/sim/verdict.hpp"
#include "game/view/places.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

/// The pad that the lander stands on or is coming in to, where that moves.
std::optional<std::size_t> moving_pad_near(const Rules& rules, const State& state) {
  const bool touched = state.pad != State::no_pad;
  if (rules.ground.movers().empty() || (state.ended() && !touched)) return std::nullopt;
  const std::size_t index = touched ? static_cast<std::size_t>(state.pad) : nearest_pad(rules, state);
  const Pad& pad = rules.ground.pads()[index];
  const Vec2 offset = offset_from_deck(rules, pad, state) / rules.craft.size.y;
  if (!pad.motion.moves() || engine::length(offset) > 8 || (!touched && offset.y < -1)) return std::nullopt;
  return index;
}

/// Whether the lander is coming down, and is either a moment from the ground or low over a pad.
bool is_touchdown_near(const Level& level, const State& state, double descent) {
  const Rules& rules = level.rules;
  if (state.ended()) return true;
  if (descent <= 0) return false;
  const Vec2 over_pad = offset_from_deck(rules, rules.ground.pads()[nearest_pad(rules, state)], state);
  const double hull = rules.craft.size.y;
  const bool low_over_pad = std::abs(over_pad.x) < hull && over_pad.y > 0 && over_pad.y < 3 * hull;
  return low_over_pad || altitude_of(rules, state) < descent * 1.5 * level.design.time_scale;
}

}  // namespace

Label Gauge::text() const {
  const Label size = reading(value, limit);
  const bool zero = size.view().find_first_not_of("0.") == std::string_view::npos;
  const std::string_view sign = value < 0 ? negative : positive;
  return Label("{} {}{}", zero ? " " : sign, size.view(), unit);
}

std::string_view Gauge::mark() const {
  return safe || alarming ? mark_for(safe) : " ";
}

Colour Gauge::colour() const {
  if (safe) return ink::safe;
  return alarming ? ink::danger : ink::text;
}

std::array<Gauge, 3> gauges_of(const Limits& limits, const State& state) {
  const Verdict verdict = judge(limits, state);
  return {{{"vertical speed", "VERTICAL", state.velocity.y, limits.max_vertical_speed, verdict.vertical_speed,
            "↓", "↑", ""},
           {"horizontal speed", "HORIZONTAL", state.velocity.x, limits.max_horizontal_speed,
            verdict.horizontal_speed, "←", "→", ""},
           {"angle", "ANGLE", state.angle, limits.max_angle, verdict.angle, "↖", "↗", "°"}}};
}

Gauges gauges_of(const Level& level, const State& state) {
  const std::optional<std::size_t> moving_pad = moving_pad_near(level.rules, state);
  State seen = state;
  if (moving_pad) seen.velocity = velocity_relative_to(level.rules.ground.pads()[*moving_pad], state);
  Gauges gauges{gauges_of(level.rules.limits, seen), moving_pad};
  const bool near = is_touchdown_near(level, state, -seen.velocity.y);
  for (Gauge& gauge : gauges.all) gauge.alarming = near && !gauge.safe;
  return gauges;
}

std::string faults_of_crash(const Rules& rules, const State& state) {
  if (state.sling.dashed)
    return fmt::format("its load was dashed, at [{:.1f}, {:.1f}]", state.sling.position.x,
                       state.sling.position.y);
  std::vector<std::string> faults;
  if (!verdict_of(rules, state).on_pad)
    faults.push_back(
        fmt::format("it was off the pad, at [{:.1f}, {:.1f}]", state.position.x, state.position.y));
  for (const Gauge& gauge : gauges_of(rules.limits, relative_to_pad(rules, state))) {
    if (gauge.safe) continue;
    faults.push_back(fmt::format("its {} of {} was over {}", gauge.name,
                                 reading(gauge.value, gauge.limit).view(), gauge.limit));
  }
  return fmt::format("{}", fmt::join(faults, "; "));
}

std::string_view mark_for(bool safe) {
  return safe ? "✓" : "▲";
}

Box readout_box(const Canvas& canvas, Vec2 centre, double radius, double side) {
  const Vec2 size = Vec2{92, 62} * canvas.ui_scale;
  const double gap = radius + 16 * canvas.ui_scale;
  const Box stage = canvas.stage();
  const double left = centre.x - gap - size.x;
  const double right = centre.x + gap;
  const bool on_right = side > 0 ? right + size.x < canvas.size.x : left < 0;
  return Box::at(
      {std::max(std::min(on_right ? right : left, canvas.size.x - size.x), 0.0),
       std::max(std::min(centre.y - size.y, stage.max.y - size.y), stage.min.y + 4 * canvas.ui_scale)},
      size);
}

void draw_readout(const Canvas& canvas, const Box& box, const Gauges& gauges, double opacity) {
  canvas.plate(box, 0.6 * opacity);
  // The frame has the pad's colour while the speeds are relative to the pad.
  if (gauges.moving_pad)
    engine::rounded_rectangle(canvas.list, box, 6 * canvas.ui_scale, {}, canvas.palette.pad.faded(opacity));
  Vec2 at = box.min + Vec2{7, 13} * canvas.ui_scale;
  for (const Gauge& gauge : gauges.all) {
    canvas.squeeze(at, Label("{} {}", gauge.mark(), gauge.text().view()),
                   canvas.text(13, gauge.colour().faded(opacity)), box.size().x - 7 * canvas.ui_scale);
    at.y += 18 * canvas.ui_scale;
  }
}

}  // namespace lander
