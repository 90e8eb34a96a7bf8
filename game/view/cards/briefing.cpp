#include "game/view/cards/cards.hpp"
#include "game/view/cards/medals.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

/// The score for each medal, and the player's best. The ace's score shows only once the player has the gold.
void draw_targets(const Canvas& canvas, const Box& row, const Design& design, const Record& record) {
  const bool has_gold = award_for(design, record).medal == Medal::gold;
  const std::array<std::optional<std::int64_t>, 4> scores{
      has_gold && canvas.compact ? std::nullopt : design.silver, design.gold,
      has_gold ? design.ace : std::nullopt, record.best_score};
  const TextStyle style = canvas.text(14);
  const double radius = canvas.units(8, 9);
  const double gap = (canvas.compact ? 1.5 : 3) * style.advance();
  const auto mark_width = [&](std::size_t i) { return i == 3 ? style.width_of("best ") : 2.8 * radius; };

  double width = -gap;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (scores[i]) width += mark_width(i) + style.width_of(with_commas(*scores[i])) + gap;
  }
  Vec2 at = row.centre() - Vec2{std::min(width, row.size().x) / 2, 0};
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (!scores[i]) continue;
    const Label score = with_commas(*scores[i]);
    if (at.x + mark_width(i) + style.width_of(score) > row.max.x + 1) return;
    if (i < 2) draw_medal(canvas, at + Vec2{radius, 0}, radius, i == 0 ? Medal::silver : Medal::gold);
    if (i == 2) draw_star(canvas, at + Vec2{radius, 0}, radius);
    if (i == 3) canvas.list.text(at, "best", style.in(canvas.palette.label));
    canvas.list.text(at + Vec2{mark_width(i), 0}, score, style);
    at.x += mark_width(i) + style.width_of(score) + gap;
  }
}

/// It stands over a roomy card, and is small and on a tight one.
void write_game_name(Sheet& sheet) {
  const Canvas& canvas = sheet.canvas();
  const bool large = sheet.fit() == Fit::roomy;
  const double units = large ? std::min(54.0, sheet.width() / canvas.ui_scale / 9.6) : 14;
  const std::optional<Box> row = sheet.row(large ? 1.7 * units + 12 : 26);
  if (large) sheet.begin_panel();
  if (!row) return;
  const Vec2 centre{row->centre().x, row->min.y + (large ? 0.4 * units : 10) * canvas.ui_scale};
  const double size = canvas.text(units).size;
  const TextStyle style{size, ink::text, Align::centre, true, 0.2 * size};
  const Vec2 half{style.width_of("LUNAR LANDER") / 2, 0};
  const Vec2 under = centre + Vec2{0, 0.66 * size};
  const Vec2 thickness{0, std::max(size / 26, 1.0)};
  for (const Vec2 end : {under - half, under + half})
    engine::quad(canvas.list, under, under + thickness, end + thickness, end, ink::amber,
                 ink::amber.faded(0));
  canvas.list.text(centre + Vec2{0.1, 0} * size, "LUNAR LANDER", style);
}

void write_ways_to_begin(Sheet& sheet, const Design& design, const FlightCaption& caption) {
  const Canvas& canvas = sheet.canvas();
  const KeyNames& keys = canvas.keys;
  if (sheet.fit() != Fit::least) {
    sheet.hints({{keys.pair(Act::left, Act::right), "turn"},
                 {keys.first(Act::thrust), "thrust"},
                 {keys.first(Act::retro), design.craft.retro > 0 ? "retro" : ""}});
  }
  sheet.gap(6);
  sheet.words(keys.touch() ? "Hold Thrust to begin" : "Press a flight key to begin", ink::amber);
  // The compact footer has no hints, and a page has a button for the menu.
  const bool has_no_footer = canvas.compact && !keys.touch();
  sheet.lesser_hints({{Act::next, caption.next},
                      {Act::rival, caption.rival},
                      {Act::new_site, caption.other_sites ? "another site" : ""},
                      {Act::hangar, caption.hangar ? "hangar" : ""},
                      {Act::help, has_no_footer ? "help" : ""},
                      {Act::menu, has_no_footer ? "menu" : ""}});
}

}  // namespace

void draw_briefing(const CardRoom& room, const FlightCaption& caption) {
  const Canvas& canvas = room.canvas;
  const Design& design = room.landmarks->shot.level().design;
  const KeyedText briefing(design.briefing, canvas.keys);
  draw_card(room, {.units = 526, .favourite = {0.5, 0.3}, .opacity = 0.88}, [&](Sheet& sheet) {
    if (caption.title) write_game_name(sheet);
    sheet.line(design.name, canvas.bold(sheet.fit() == Fit::roomy ? 24 : 19));
    if (!design.author.empty()) sheet.line(Label("by {}", design.author), canvas.small());
    sheet.gap(6);
    sheet.words(briefing.view());
    sheet.words(caption.note, ink::guide);
    if (design.silver || design.gold || caption.record.best_score) {
      sheet.gap(8);
      if (const std::optional<Box> row = sheet.row(22)) draw_targets(canvas, *row, design, caption.record);
    }
    write_ways_to_begin(sheet, design, caption);
  });
}

}  // namespace lander
