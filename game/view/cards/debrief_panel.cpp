#include "game/sim/verdict.hpp"
#include "game/view/cards/cards.hpp"
#include "game/view/cards/medals.hpp"
#include "game/view/hud/gauges.hpp"
#include "game/view/places.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

bool was_struck(const Rules& rules, const State& crash) {
  const double reach = 1.05 * hull_radius(rules.craft.size);
  const auto nearest = nearest_solid(rules, crash.position, reach, TickPart::instant(crash));
  const auto over_a_deck = [&](const Pad& pad) {
    const Vec2 offset = offset_from_deck(rules, pad, crash);
    return pad.motion.moves() && offset.y > 0 && engine::length(offset) < reach;
  };
  return nearest != nearest_solid(rules, crash.position, reach, std::nullopt) &&
         std::ranges::none_of(rules.ground.pads(), over_a_deck);
}

bool is_at_solid_side(const Rules& rules, const State& crash) {
  const auto touches = [&](Vec2 corner) {
    const double x = crash.position.x + corner.x;
    return std::min(x, rules.world.width - x) < 0.01 * rules.craft.size.x;
  };
  return rules.world.edges == Edges::solid &&
         std::ranges::any_of(hull_at(rules.craft.size, crash.angle), touches);
}

std::string_view summary_of(const Snapshot& flight) {
  const Level& level = flight.level();
  const State& state = flight.state();
  const Verdict verdict = verdict_of(level.rules, state);
  const auto& stops = level.design.stops;
  if (state.phase == Phase::landed) {
    if (stops.empty())
      return flight.by_autopilot ? "The autopilot has set you down." : "You are safely down.";
    return stops.back().text.empty() ? std::string_view("Every stop is made.") : stops.back().text;
  }
  if (state.sling.dashed) return "The load hit too hard.";
  if (!verdict.on_pad && was_struck(level.rules, state)) return "You met a door, or something that moves.";
  if (!verdict.on_pad && is_at_solid_side(level.rules, state))
    return "You flew into the side, which is solid.";
  if (!verdict.on_pad) return "You missed the pad.";
  if (!verdict.vertical_speed) return "You came down too fast.";
  return verdict.horizontal_speed ? "You were tilted too far." : "You were drifting too fast.";
}

void write_condition(Sheet& sheet, std::string_view name, bool met, std::string_view value,
                     std::string_view limit) {
  const Canvas& canvas = sheet.canvas();
  // A card that is short of room tells only what went wrong.
  if (met && sheet.fit() != Fit::roomy) return;
  const std::optional<Box> row = sheet.row(canvas.compact ? 22 : 25);
  if (!row) return;
  const Colour colour = met ? ink::text : ink::danger;
  const double y = row->centre().y;
  const double column = std::min(112 * canvas.ui_scale, 0.32 * sheet.width());
  if (sheet.width() < 310 * canvas.ui_scale && name.ends_with(" speed"))
    name = name.substr(0, name.find(' '));
  canvas.write({row->min.x, y}, mark_for(met), canvas.text(16, met ? ink::safe : ink::danger));
  canvas.write({row->min.x + canvas.units(24, 18), y}, name, canvas.text(14, colour));
  canvas.squeeze({row->max.x - column, y}, value, canvas.bold(14, colour, Align::right),
                 0.22 * sheet.width());
  canvas.squeeze({row->max.x, y}, limit, canvas.small(Align::right), column - 4 * canvas.ui_scale);
}

void write_conditions(Sheet& sheet, const Limits& limits, const State& state) {
  const bool on_pad = judge(limits, state).on_pad;
  sheet.gap(8);
  write_condition(sheet, "On the pad", on_pad, on_pad ? "yes" : "no", "");
  for (const Gauge& gauge : gauges_of(limits, state)) {
    write_condition(sheet, Label("{}{}", gauge.caption.front(), gauge.name.substr(1)), gauge.safe,
                    reading(gauge.value, gauge.limit).add("{}", gauge.unit),
                    Label("limit {}{}", gauge.limit, gauge.unit));
  }
}

Label standing_of(const Snapshot& flight, Medal medal, bool new_best) {
  const Design& design = flight.design();
  const Marks marks = flight.attempt.marks;
  if (flight.credit == Credit::bronze) return Label("More takes one clean flight.");
  if (flight.credit == Credit::none) return Label("Clean, this would be {}.", name_of(medal));
  Label words("{}{}", new_best ? "New best! " : "", marks.assisted ? "Assisted. " : "");
  if (medal == Medal::bronze && design.silver)
    return words.add("Silver at {}.", with_commas(*design.silver).view());
  if (medal != Medal::gold && design.gold) return words.add("Gold at {}.", with_commas(*design.gold).view());
  if (design.ace && !is_ace(design, flight.attempt.score()))
    return words.add("Ace at {}.", with_commas(*design.ace).view());
  return words;
}

/// Those that count for something, two to a row.
void write_score_parts(Sheet& sheet, const Score& score) {
  const Canvas& canvas = sheet.canvas();
  const double half = sheet.width() / 2 - canvas.units(12, sheet.width() > 320 * canvas.ui_scale ? 12 : 5);
  std::optional<Box> row;
  bool on_left = true;
  const auto part = [&](std::string_view name, std::string_view sign, std::int64_t number) {
    if (on_left) row = sheet.row(21);
    if (row) {
      const Vec2 at{on_left ? row->min.x : row->max.x - half, row->centre().y};
      const TextStyle style = canvas.text(13, canvas.palette.label);
      canvas.write(at, name, style);
      canvas.squeeze(at + Vec2{half, 0}, Label("{}{}", sign, with_commas(number).view()),
                     canvas.text(13, ink::text, Align::right), half - style.width_of(name) - style.advance());
    }
    on_left = !on_left;
  };
  part("Landing", "", score.base);
  part("Softness", "+ ", score.softness);
  if (score.fuel > 0) part("Fuel", "+ ", score.fuel);
  if (score.pickups > 0) part("Pickups", "+ ", score.pickups);
  if (score.loads > 0) part("Loads", "+ ", score.loads);
  if (score.time > 0) part("Time", "+ ", score.time);
  if (score.multiplier > 1) part("Pad", "× ", score.multiplier);
}

void draw_prize(const Canvas& canvas, const Box& row, const Snapshot& flight, Medal medal) {
  constexpr std::array<std::string_view, 4> titles{"", "BRONZE", "SILVER", "GOLD"};
  const double ui_scale = canvas.ui_scale;
  const Vec2 at{row.min.x, row.centre().y};
  const std::int64_t total = flight.attempt.score();
  const bool ace = flight.credit == Credit::full && is_ace(flight.design(), total);
  if (flight.credit == Credit::none) {
    canvas.write(at, "PRACTICE", canvas.heading(16, canvas.palette.label));
  } else {
    draw_medal(canvas, at + Vec2{12 * ui_scale, 0}, 12 * ui_scale, medal);
    canvas.write(at + Vec2{34 * ui_scale, 0}, titles[static_cast<std::size_t>(medal)],
                 canvas.heading(16, ink::of(medal)));
  }
  if (ace) {
    draw_star(canvas, at + Vec2{106 * ui_scale, 0}, 12 * ui_scale);
    canvas.write(at + Vec2{124 * ui_scale, 0}, "ACE", canvas.heading(16, ink::of(Medal::gold)));
  }
  canvas.squeeze({row.max.x, at.y}, with_commas(total), canvas.bold(22, ink::text, Align::right),
                 row.size().x - (ace ? 168 : 130) * ui_scale);
}

void write_landing(Sheet& sheet, const Snapshot& flight, bool new_best) {
  const Canvas& canvas = sheet.canvas();
  const Score score = score_of(flight.rules(), flight.state());
  const Medal medal =
      flight.credit == Credit::bronze ? Medal::bronze : medal_for(flight.design(), score.total());
  sheet.rule();
  if (sheet.fit() != Fit::least) write_score_parts(sheet, score);
  sheet.gap(6);
  if (const std::optional<Box> row = sheet.row(30)) draw_prize(canvas, *row, flight, medal);
  if (flight.credit == Credit::none && sheet.fit() == Fit::roomy)
    sheet.words("Practice sets no record.", canvas.palette.label);
  sheet.words(standing_of(flight, medal, new_best), new_best ? ink::amber : canvas.palette.label);
}

/// The brief debrief has its score here, and no other.
void write_verdict(Sheet& sheet, const Snapshot& flight, bool brief) {
  const Canvas& canvas = sheet.canvas();
  const bool landed = flight.state().phase == Phase::landed;
  const double units = sheet.fit() == Fit::roomy && !brief ? 26 : 20;
  const std::optional<Box> row = sheet.row(units + 10);
  if (!row) return;
  canvas.write({row->min.x, row->centre().y}, landed ? "LANDED" : "CRASHED",
               canvas.heading(units, landed ? ink::safe : ink::danger));
  if (!brief || !landed) return;
  canvas.squeeze({row->max.x, row->centre().y}, Label("+ {}", with_commas(flight.attempt.score()).view()),
                 canvas.bold(20, ink::text, Align::right), sheet.width() / 2);
}

}  // namespace

void draw_debrief(const CardRoom& room, const Snapshot& flight, const FlightCaption& caption) {
  const bool landed = flight.state().phase == Phase::landed;
  const KeyedText summary(summary_of(flight), room.canvas.keys);
  const bool lander_on_right = room.landmarks->lander().centre().x > room.area.centre().x;
  const CardStyle style{
      caption.brief ? 380.0 : 440.0, {lander_on_right ? 0.14 : 0.86, 0.12}, Align::left, 0.98};
  draw_card(room, style, [&](Sheet& sheet) {
    write_verdict(sheet, flight, caption.brief);
    if (!caption.brief || !landed) sheet.words(summary.view(), ink::text, 8);
    if (!caption.brief && !flight.state().sling.dashed)
      write_conditions(sheet, flight.rules().limits, relative_to_pad(flight.rules(), flight.state()));
    if (!caption.brief && landed) write_landing(sheet, flight, caption.new_best);
    if (!caption.brief && !flight.advice.empty()) {
      sheet.rule();
      sheet.words(flight.advice, ink::amber);
    }
    sheet.words(caption.note, ink::guide);
    sheet.hints({{Act::next, caption.next},
                 {Act::restart, "try again"},
                 {Act::autopilot, flight.savable ? "show me" : ""},
                 {Act::rewind, landed ? "" : "rewind"},
                 {Act::rival, landed ? caption.rival : ""},
                 {Act::new_site, caption.other_sites ? "another site" : ""},
                 {Act::share, caption.brief || !flight.attempt.replays_whole() ? "" : "share"}});
  });
}

}  // namespace lander
