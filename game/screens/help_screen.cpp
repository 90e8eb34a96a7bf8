#include "game/screens/help_screen.hpp"

#include "game/view/help_pages.hpp"

namespace lander {

bool HelpScreen::handle(const engine::Event& event) {
  const auto* const change = std::get_if<engine::ControlChanged>(&event);
  if (change && change->pressed && change->control == engine::control("pad_b")) close();
  return closed();
}

bool HelpScreen::press(Act act) {
  if (act == Act::left || act == Act::right || act == Act::next) on_instruments_ = !on_instruments_;
  if (act == Act::help || act == Act::quit || act == Act::menu) close();
  return act == Act::help || act == Act::quit;
}

void HelpScreen::draw(engine::DrawList& list, const engine::Frame& frame) {
  const Canvas canvas = context_.canvas(list, frame);
  const KeyNames keys = context_.key_names(frame.labels);
  const Box box = canvas.dialog({826, 442});
  const auto heading = [&](double x, std::string_view title, bool shown) {
    canvas.list.text(box.min + Vec2{x, 36} * canvas.ui_scale, title,
                     canvas.heading(20, shown ? ink::text : canvas.palette.label.faded(0.6)));
  };
  heading(28, "CONTROLS", !on_instruments_);
  heading(180, "INSTRUMENTS", on_instruments_);
  on_instruments_ ? draw_instruments_page(canvas, box) : draw_controls_page(canvas, box, keys);
  draw_hints(canvas, Vec2{box.min.x, box.max.y} + Vec2{28, -28} * canvas.ui_scale, Align::left,
             0.75 * box.size().x,
             {{keys.pair(Act::left, Act::right), on_instruments_ ? "controls" : "instruments"},
              {keys.first(Act::help), "close"},
              {on_instruments_ ? "" : keys.first(Act::menu), "menu, to change them"}});
}

}  // namespace lander
