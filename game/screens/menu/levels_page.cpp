#include "game/screens/menu/menu_view.hpp"

namespace lander {
namespace {

/// The player's levels are read only as they come into view, so their chapter comes from the card.
Label heading_over(const MenuScreen& menu, std::size_t item) {
  Label heading("{}", engine::first_columns(menu.contents().section_of(item).title, 36));
  const LevelCard* const card = menu.level_card(item);
  if (menu.contents().levels[item].built_in || !card || !card->scenery) return heading;
  const std::string& chapter = card->scenery->level->design.chapter;
  return chapter.empty() ? heading : heading.add(" · {}", engine::first_columns(chapter, 36));
}

/// The heading of the cards from `first` to `last`, which are in one row.
void draw_heading(const Canvas& canvas, const MenuScreen& menu, std::size_t first, std::size_t last) {
  const Label heading = heading_over(menu, first);
  const Section& section = menu.contents().section_of(first);
  const bool begins = (first == menu.first_in_view() && !canvas.compact) || first == section.first;
  if (!begins && heading_over(menu, first - 1).view() == heading.view()) return;

  const bool ends_row = menu.column_of(last + 1) == 0;
  const Vec2 at = menu.cell(first).min + Vec2{2, -14} * canvas.ui_scale;
  const double room = (ends_row ? menu.layout().area.max.x : menu.cell(last).max.x) - at.x;
  const TextStyle style = canvas.bold(15);
  canvas.write(at, heading, style, room);
  const double taken = style.width_of(heading) + 20 * canvas.ui_scale;
  if (section.medals && canvas.shows(at.y, 9 * canvas.ui_scale))
    draw_medal_count(canvas, at + Vec2{taken, 0}, *section.medals, room - taken);
}

}  // namespace

void draw_level_card(const Canvas& canvas, const MenuScreen& menu, std::size_t item) {
  const LevelCard* const card = menu.level_card(item);
  if (!card) return;
  const double ui_scale = canvas.ui_scale;
  const Box box = menu.cell(item);
  const Box picture{box.min + 6 * ui_scale, box.max - Vec2{6, 50} * ui_scale};
  const double width = box.size().x - 22 * ui_scale;
  Label title;
  if (const std::size_t number = menu.contents().levels[item].number; number > 0) title.add("{:02} ", number);
  title.add("{}", engine::first_columns(card->name, 36));
  canvas.write({box.min.x + 11 * ui_scale, box.max.y - 34 * ui_scale}, title, canvas.text(14), width);
  if (!card->scenery) {
    canvas.write(picture.centre(), Label("▲ {}", card->trouble), canvas.text(14, ink::danger, Align::centre));
    return;
  }

  draw_thumbnail(canvas, picture, *card->scenery);
  if (const std::string lock = menu.contents().lock_on(menu.contents().levels[item]); !lock.empty()) {
    const TextStyle style = canvas.text(14, ink::amber, Align::centre);
    engine::rectangle(canvas.list, picture, ink::panel.faded(0.78));
    return TextBlock(lock, style.characters_in(width), 18, 2).draw_centred(canvas, picture.centre(), style);
  }
  const Award award = award_for(card->scenery->level->design, card->record);
  const double y = box.max.y - 15 * ui_scale;
  draw_medal(canvas, {box.min.x + 18 * ui_scale, y}, canvas.units(7.5, 9), award.medal);
  canvas.squeeze({box.min.x + 33 * ui_scale, y}, card->standing, canvas.small(),
                 width - (award.ace ? 44 : 18) * ui_scale);
  if (award.ace) draw_star(canvas, {box.max.x - 18 * ui_scale, y}, 8 * ui_scale);
}

void draw_level_headings(const Canvas& canvas, const MenuScreen& menu) {
  std::size_t first = menu.first_in_view();
  for (std::size_t next = first + 1; next <= menu.end_of_view(); ++next) {
    const bool goes_on =
        menu.column_of(next) > 0 && heading_over(menu, next).view() == heading_over(menu, first).view();
    if (goes_on) continue;
    draw_heading(canvas, menu, first, next - 1);
    first = next;
  }
}

}  // namespace lander
