#include "game/screens/menu/menu_view.hpp"

namespace lander {
namespace {

/// "ui_scale" as "UI scale".
Label title_of(std::string_view name) {
  if (name == "ui_scale") return Label("UI scale");
  Label title("{:c}", name.front() - 'a' + 'A');
  for (const char c : name.substr(1)) title.add("{}", c == '_' ? ' ' : c);
  return title;
}

/// An item of a list.
struct Row {
  const Canvas& canvas;
  Box box;

  /// Text between two shares of its width.
  void write(double from, double to, std::string_view text, const TextStyle& style) const {
    const Box inner = box.grown(-canvas.units(16, 10));
    const double x = engine::mix(inner.min.x, inner.max.x, style.align == Align::right ? to : from);
    canvas.write({x, box.centre().y}, text, style, inner.size().x * (to - from));
  }
  Row lowered(double units) const {
    return {canvas, Box::at(box.min + Vec2{0, units * canvas.ui_scale}, box.size())};
  }
};

void draw_replay(const Canvas& canvas, const ReplayCard* card, const Row& row) {
  if (!card) return;
  const TextStyle outcome = canvas.text(14, card->playable ? ink::text : ink::danger);
  if (!canvas.compact) {
    row.write(0, 0.3, card->level, canvas.text(14));
    row.write(0.32, 0.5, card->kind, canvas.text(14, canvas.palette.label));
    return row.write(0.52, 1, card->outcome, outcome);
  }
  row.lowered(-10).write(0, 0.48, card->level, canvas.bold(14));
  row.lowered(-10).write(0.5, 1, card->kind, canvas.small(Align::right));
  row.lowered(10).write(0, 1, card->outcome, outcome);
}

void draw_slider(const Canvas& canvas, const Box& bar, double share, double thickness, Colour colour) {
  const auto pill = [&](double from, double to, double radius, Colour fill) {
    const auto at = [&](double t) { return Vec2{engine::mix(bar.min.x, bar.max.x, t), bar.centre().y}; };
    engine::rounded_rectangle(canvas.list, Box{at(from), at(to)}.grown(radius * canvas.ui_scale),
                              radius * canvas.ui_scale, fill, fill);
  };
  pill(0, 1, thickness, ink::track);
  pill(0, share, thickness, colour);
  pill(share, share, 7, ink::text);
}

void draw_setting(const Canvas& canvas, const MenuScreen& menu, std::size_t item, const Row& row) {
  const SettingKey& key = setting_rows()[item];
  const double indent = canvas.narrow() ? 0 : 0.16;
  if (indent > 0 && (item == 0 || setting_rows()[item - 1].table != key.table))
    row.write(0, indent, title_of(key.table), canvas.small());
  row.write(indent, 0.6, title_of(key.name), canvas.text(14));
  const engine::Value value = key.get(menu.settings());
  Box bar = menu.layout().slider(row.box);
  if (const bool* on = std::get_if<bool>(&value)) {
    row.write(0.8, 1, *on ? "on" : "off",
              canvas.text(14, *on ? ink::safe : canvas.palette.label, Align::right));
    return draw_slider(canvas, {{bar.max.x - 20 * canvas.ui_scale, bar.min.y}, bar.max}, *on ? 1 : 0, 9,
                       *on ? ink::safe.faded(0.6) : ink::track);
  }
  const double number = std::get<double>(value);
  row.write(0.8, 1, Label("{:.0f}%", 100 * number), canvas.text(14, ink::text, Align::right));
  draw_slider(canvas, bar, (number - key.range.min) / (key.range.max - key.range.min), 3, ink::safe);
}

void draw_control(const Canvas& canvas, std::size_t item, const Row& row, bool listening) {
  if (item == acts.size())
    return row.write(0, 1, canvas.narrow() ? "Put all controls back" : "Put all controls back as they were",
                     canvas.text(14, ink::amber));
  const auto act = static_cast<Act>(item);
  if (canvas.narrow()) {
    const Label bound = canvas.keys.all(act, canvas.keys.device == Device::gamepad);
    row.write(0, 0.64, acts[item].title, canvas.text(14));
    return row.write(0.66, 1, listening ? "Press it" : bound.view(),
                     canvas.text(14, listening ? ink::amber : ink::guide, Align::right));
  }
  row.write(0, 0.35, acts[item].title, canvas.text(14));
  if (listening) return row.write(0.37, 1, "Press a key or a button", canvas.text(14, ink::amber));
  const Label on_keyboard = canvas.keys.all(act, false);
  const bool keyless = on_keyboard.view().empty();
  row.write(0.37, 0.66, keyless ? "no key" : on_keyboard.view(),
            canvas.text(14, keyless ? ink::danger : ink::text));
  row.write(0.68, 1, canvas.keys.all(act, true), canvas.text(14, ink::guide));
}

void draw_item(const Canvas& canvas, const MenuScreen& menu, std::size_t item) {
  const Box box = menu.cell(item);
  const bool focused = menu.focus() == item;
  engine::rounded_rectangle(canvas.list, box, 6 * canvas.ui_scale, focused ? ink::raised : ink::panel,
                            focused ? ink::amber : ink::track.faded(0.7));
  if (focused) engine::rounded_rectangle(canvas.list, box.grown(1), 7 * canvas.ui_scale, {}, ink::amber);
  const Row row{canvas, box};
  switch (menu.page()) {
    case Page::levels: return draw_level_card(canvas, menu, item);
    case Page::replays: return draw_replay(canvas, menu.replay_card(item), row);
    case Page::settings: return draw_setting(canvas, menu, item, row);
    case Page::controls: return draw_control(canvas, item, row, focused && menu.listening());
  }
}

/// The canvas's window is the list's.
void draw_items(const Canvas& canvas, const MenuScreen& menu) {
  for (std::size_t item = menu.first_in_view(); item < menu.end_of_view(); ++item)
    draw_item(canvas, menu, item);
  if (menu.page() == Page::levels) draw_level_headings(canvas, menu);
  if (menu.page() != Page::replays || menu.item_count() > 0) return;
  const Box& area = menu.layout().area;
  const TextStyle style = canvas.text(15, canvas.palette.label, Align::centre);
  constexpr std::string_view none = "Your last attempt and your best landings will be here.";
  TextBlock(none, style.characters_in(area.size().x), 21, 3).draw(canvas, area.centre(), style);
}

/// The backdrop, between two heights.
void draw_menu_sky(const Canvas& canvas, double top, double bottom) {
  const auto colour_at = [&](double y) {
    return mix(canvas.palette.sky_top, canvas.palette.sky_bottom, 0.6 * y / canvas.size.y);
  };
  engine::rectangle(canvas.list, {{0, top}, {canvas.size.x, bottom}}, colour_at(top), colour_at(bottom));
}

Hint hint_to_close(const Canvas& canvas) {
  return {canvas.keys.device == Device::gamepad ? "B" : "Esc", "close", Act::menu};
}

void draw_head(const Canvas& canvas, const MenuScreen& menu) {
  constexpr std::array<std::string_view, page_count> titles{"Levels", "Replays", "Settings", "Controls"};
  const MenuLayout& layout = menu.layout();
  const Box& frame = layout.frame;
  if (!canvas.compact || canvas.narrow()) {
    const double room =
        canvas.compact ? frame.size().x - 100 * canvas.ui_scale : layout.tabs.min.x - frame.min.x;
    canvas.write({frame.min.x, canvas.units(38, 16)}, "LUNAR LANDER",
                 canvas.heading(canvas.compact ? 17 : 22, ink::text));
    const MedalCount& total = menu.contents().campaign_medals;
    if (total.levels > 0) draw_medal_count(canvas, {frame.min.x, canvas.units(66, 38)}, total, room);
  }
  draw_tabs(canvas, layout.tabs, titles, static_cast<std::size_t>(menu.page()),
            menu.focus() ? ink::track : ink::amber);
  if (canvas.compact)
    draw_hints(canvas, {frame.max.x, 26 * canvas.ui_scale}, Align::right, 96 * canvas.ui_scale,
               {hint_to_close(canvas)});
}

std::string_view explanation_of(const MenuScreen& menu, const Canvas& canvas, bool desktop) {
  const std::optional<std::size_t> item = menu.focus();
  if (!item || *item >= menu.item_count()) return {};
  switch (menu.page()) {
    case Page::levels:
      return menu.level_card(*item) && !canvas.compact ? menu.level_card(*item)->briefing
                                                       : std::string_view();
    case Page::replays:
      return menu.replay_card(*item) && !canvas.compact && desktop ? menu.replay_card(*item)->path_shown
                                                                   : std::string_view();
    case Page::settings: return setting_rows()[*item].help;
    case Page::controls: break;
  }
  if (canvas.keys.touch()) return "These are for a keyboard or a gamepad. Tap one to change it.";
  return menu.listening() ? "Esc or a click leaves it as it is. The menu's own key cannot be taken."
                          : "Choose an action, then press its new key or button.";
}

void draw_foot(const Canvas& canvas, const MenuScreen& menu, bool desktop) {
  const MenuLayout& layout = menu.layout();
  const TextStyle style = canvas.text(13);
  const KeyedText explanation(explanation_of(menu, canvas, desktop), canvas.keys);
  TextBlock(explanation.view(), style.characters_in(layout.area.size().x), 17.5, canvas.narrow() ? 3 : 2)
      .draw(canvas, {layout.area.min.x, layout.area.max.y + canvas.units(18, 14)}, style);
  if (canvas.compact) return;

  const Box& frame = layout.frame;
  const bool pad = canvas.keys.device == Device::gamepad;
  const double y = frame.max.y - 24 * canvas.ui_scale;
  draw_hints(canvas, {frame.min.x, y}, Align::left, frame.size().x,
             {{pad ? "A" : "Enter", "choose"}, {pad ? "LB RB" : "PgUp PgDn", "page"}, hint_to_close(canvas)});
  Label aside;
  if (menu.page() == Page::replays) aside.add("Open one to race it, or drop a friend's file here");
  if (menu.page() == Page::levels && desktop && !menu.contents().own_levels_folder.empty())
    aside.add("Your levels: {}", menu.contents().own_levels_folder);
  canvas.write({frame.max.x, y}, aside, canvas.small(Align::right), frame.size().x - 390 * canvas.ui_scale);
}

}  // namespace

void draw_menu(const Canvas& canvas, const MenuScreen& menu, bool desktop) {
  // The head and the foot are painted last, over the items that have scrolled under them.
  const Box window = menu.layout().area.grown(2);
  Canvas list = canvas;
  list.window = window;
  draw_menu_sky(canvas, window.min.y, window.max.y);
  draw_items(list, menu);
  menu.scroller().draw_bar(canvas);
  draw_menu_sky(canvas, 0, window.min.y);
  draw_menu_sky(canvas, window.max.y, canvas.size.y);
  draw_head(canvas, menu);
  draw_foot(canvas, menu, desktop);
}

}  // namespace lander
