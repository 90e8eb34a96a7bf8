#include "game/screens/help_screen.hpp"

#include "game/view/cards/cards.hpp"

namespace lander {
namespace {

constexpr auto flight_help = std::to_array<HelpPage>({
    {"CONTROLS", draw_controls_page},
    {"INSTRUMENTS", draw_instruments_page},
    {"MISSIONS", draw_missions_page},
});

}  // namespace

HelpScreen::HelpScreen() : pages_(flight_help) {}

bool HelpScreen::handle(const engine::Event& event) {
  scroller_.handle(event);
  const auto* const change = std::get_if<engine::ControlChanged>(&event);
  if (!change || (!change->pressed && !change->repeat)) return false;
  using engine::control;
  if (change->control == control("up") || change->control == control("pad_up"))
    scroller_.handle(engine::Scrolled{1});
  if (change->control == control("down") || change->control == control("pad_down"))
    scroller_.handle(engine::Scrolled{-1});
  return Dialog::handle(event);
}

bool HelpScreen::press(Act act) {
  if (act == Act::right || act == Act::next) choose((page_ + 1) % pages_.size());
  if (act == Act::left) choose((page_ + pages_.size() - 1) % pages_.size());
  if (act == Act::help || act == Act::quit || act == Act::menu) close();
  return act == Act::help || act == Act::quit;
}

void HelpScreen::choose(std::size_t page) {
  page_ = page;
  scroller_.reveal(0, 0);
}

void HelpScreen::draw(Canvas canvas) {
  const KeyNames& keys = canvas.keys;
  const double ui_scale = canvas.ui_scale;
  const Vec2 size{std::min(826 * ui_scale, canvas.size.x - 4 * ui_scale),
                  std::min(canvas.units(600, 840), canvas.size.y - 4 * ui_scale)};
  const Box dialog = Box::at((canvas.size - size) * 0.5, size);
  canvas.dim();
  canvas.panel(dialog, 1);

  // A low screen has no row to spare, so there the way out is beside the tabs.
  const Vec2 padding{canvas.units(28, 10), canvas.units(14, 4)};
  const Box inner{dialog.min + padding, dialog.max - padding};
  const double row = canvas.units(36, least_target_units);
  const bool low = canvas.compact && !canvas.narrow();
  std::array<std::string_view, flight_help.size()> titles{};
  std::ranges::transform(pages_, titles.begin(), &HelpPage::title);
  const double tabs_width = std::min(inner.size().x - (low ? 100 : 0) * ui_scale,
                                     (80 + 120 * static_cast<double>(pages_.size())) * ui_scale);
  draw_tabs(canvas, Box::at(inner.min, {tabs_width, row}), std::span(titles).first(pages_.size()), page_,
            ink::track);

  const bool explains = !canvas.compact && pages_.size() > 1;
  const Label page_keys = keys.pair(Act::left, Act::right);
  const auto hints =
      std::to_array<Hint>({{keys.device == Device::gamepad ? "B" : keys.first(Act::help), "close", Act::help},
                           {page_keys, explains ? "other pages" : ""},
                           {Act::menu, explains && page_ == 0 ? "menu, to change them" : ""}});
  HintRows ways_out(canvas, low ? 94 * ui_scale : inner.size().x, hints, 1);
  ways_out.spread();
  ways_out.draw(low ? Vec2{inner.max.x, inner.min.y + row / 2} : Vec2{inner.min.x, inner.max.y - row / 2},
                low ? Align::right : Align::left);

  const Box window{inner.min + Vec2{0, row + 8 * ui_scale},
                   inner.max - Vec2{0, low ? 0 : row + 4 * ui_scale}};
  canvas.window = window;
  const Vec2 up{0, scroller_.offset()};
  scroller_.fit(window, pages_[page_].draw(canvas, {window.min - up, window.max - up}), 54 * ui_scale,
                ui_scale);
  scroller_.draw_bar(canvas);
}

}  // namespace lander
