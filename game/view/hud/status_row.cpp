#include "game/sim/mission.hpp"
#include "game/sim/verdict.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/objects/painters.hpp"
#include "game/view/places.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

/// Captions with their values, in centred lines. Those that find no room are left out, so the first must
/// matter most.
class StatusRow {
 public:
  explicit StatusRow(const Canvas& canvas)
      : canvas_(canvas), caption_(canvas.caption()), value_(canvas.text(14)) {}

  void add(std::string_view caption, const Label& value, Colour colour) {
    const double longest = (canvas_.compact ? 18 : 30) * value_.advance();
    const double width =
        caption_.width_of(caption) + value_.advance() + std::min(value_.width_of(value), longest);
    for (std::size_t line = 0; line < (canvas_.compact && canvas_.narrow() ? 2U : 1U); ++line) {
      if (widths_[line] + width > canvas_.stage().size().x) continue;
      items_.at(count_++) = {caption, value, colour, line, widths_[line], width};
      widths_[line] += width + gap();
      return;
    }
  }

  void draw() const {
    for (const Item& item : std::span(items_).first(count_)) {
      const Vec2 at{(canvas_.size.x - widths_[item.line] + gap()) / 2 + item.left,
                    canvas_.units(94, 66 + 18 * static_cast<double>(item.line))};
      const double indent = caption_.width_of(item.caption) + value_.advance();
      canvas_.write(at, item.caption, caption_);
      canvas_.write(at + Vec2{indent, 0}, item.value, value_.in(item.colour).labelled(item.caption),
                    item.width - indent + 1);
    }
  }

 private:
  struct Item {
    std::string_view caption;
    Label value;
    Colour colour;
    std::size_t line;
    double left;
    double width;
  };

  double gap() const { return (canvas_.compact ? 2 : 3) * value_.advance(); }

  const Canvas& canvas_;
  TextStyle caption_;
  TextStyle value_;
  std::array<Item, 10> items_{};
  std::size_t count_ = 0;
  std::array<double, 2> widths_{};
};

void add_stop(StatusRow& row, const Canvas& canvas, const Level& level, const State& state) {
  const Stop* const stop = next_stop(level.rules, state);
  if (!stop || state.ended()) return;
  const bool counts = state.events.have_all_fired(stop->after.set);
  row.add("STOP",
          Label("{}/{} {}{}", state.stops_made + 1, level.rules.stops.size(),
                pad_name(level, pad_index(*stop)), counts ? "" : ", not yet"),
          counts ? canvas.palette.pad : canvas.palette.label);
}

void add_armour(StatusRow& row, const Rules& rules, const State& state) {
  if (rules.craft.armour == 0) return;
  const std::uint32_t left = armour_left(rules, state);
  Label pieces;
  for (std::uint32_t i = 0; i < rules.craft.armour; ++i) pieces.add("{}", i < left ? "◆" : "◇");
  row.add("ARMOUR", pieces, left > 0 ? ink::guide : ink::amber);
}

void add_cargo(StatusRow& row, const Rules& rules, const State& state) {
  // A share of the lander's own mass says how it will fly, which the bare number does not.
  if (const double share = cargo_of(rules, state) / rules.craft.mass_with(state.fuel); share > 0)
    row.add("CARGO", Label("+{:.0f}% mass", std::max(100 * share, 1.0)), ink::cargo);
}

}  // namespace

void draw_status_row(const Canvas& canvas, const Shot& shot, const Gauges& gauges, std::int64_t score) {
  const Level& level = shot.level();
  const Rules& rules = level.rules;
  const State& state = shot.attempt->state();
  StatusRow row(canvas);
  add_stop(row, canvas, level, state);
  add_armour(row, rules, state);
  for_each_errand(shot, [&](const Errand& errand) {
    if (!errand.caption.empty()) row.add(errand.caption, errand.progress, errand.colour);
  });
  add_cargo(row, rules, state);
  if (gauges.moving_pad) {
    const std::string_view name = pad_name(level, *gauges.moving_pad);
    row.add("SPEEDS", Label("relative to {}", name.empty() || canvas.compact ? "pad" : name),
            canvas.palette.pad);
  }
  if (!rules.pickups.empty()) {
    Label taken("{}/{}", state.pickups_taken(), rules.pickups.size());
    if (const std::int64_t points = points_from(rules.pickups, state); points > 0 && !canvas.compact)
      taken.add(", +{}", with_commas(points).view());
    row.add("PICKUPS", taken, state.pickups_taken() > 0 ? ink::gem : canvas.palette.label);
  }
  if (canvas.compact && score > 0) row.add("SCORE", with_commas(score), ink::text);
  if (rules.scoring.par && rules.scoring.per_second > 0) {
    row.add("PAR", clock_reading(*rules.scoring.par),
            state.time() < *rules.scoring.par ? ink::text : canvas.palette.label);
  }
  row.draw();
}

}  // namespace lander
