#include "game/screens/help_screen.hpp"

namespace lander {

bool HelpScreen::handle(const engine::Event& event) {
  const auto* const change = std::get_if<engine::ControlChanged>(&event);
  if (change && change->pressed && change->control == engine::control("pad_b")) close();
  return closed();
}

bool HelpScreen::press(Act act) {
  if (act == Act::help || act == Act::quit || act == Act::menu) close();
  return act == Act::help || act == Act::quit;
}

void HelpScreen::draw(engine::DrawList& list, const engine::Frame& frame) {
  const Canvas canvas = context_.canvas(list, frame);
  const KeyNames keys = context_.key_names(frame.labels);
  constexpr std::size_t rows = (acts.size() + 1) / 2;
  const double ui_scale = canvas.ui_scale;
  const Vec2 size = Vec2{826, 130 + 26 * rows} * ui_scale;
  const Box box = Box::at((canvas.size - size) * 0.5, size);
  engine::rectangle(canvas.list, {{0, 0}, canvas.size}, ink::panel.faded(0.75));
  canvas.panel(box, 1);
  canvas.list.text(box.min + Vec2{28, 36} * ui_scale, "CONTROLS", canvas.heading(20, ink::text));
  for (std::size_t i = 0; i < acts.size(); ++i) {
    // The flight's actions have many controls each, and the rest mostly one.
    const bool left = i < rows;
    const Vec2 at = box.min + Vec2{left ? 28 : 530, 78 + 26 * static_cast<double>(i % rows)} * ui_scale;
    const Label buttons = keys.all(static_cast<Act>(i), true);
    const double room = (left ? 324 : 120) * ui_scale;
    const Vec2 first = at + Vec2{160 * ui_scale, 0};
    engine::fitted_text(canvas.list, at, acts[i].title, canvas.text(13, canvas.palette.label),
                        152 * ui_scale);
    engine::fitted_text(canvas.list, first, keys.all(static_cast<Act>(i), false), canvas.text(13),
                        room * (buttons.view().empty() ? 1 : 0.52));
    engine::fitted_text(canvas.list, first + Vec2{room * 0.56, 0}, buttons, canvas.text(13, ink::guide),
                        room * 0.44);
  }
  const Vec2 foot{box.min.x + 28 * ui_scale, box.max.y - 28 * ui_scale};
  draw_hints(canvas, foot, Align::left, size.x / 2,
             {{keys.first(Act::help), "close"}, {keys.first(Act::menu), "menu, to change them"}});
  canvas.list.text({box.max.x - 28 * ui_scale, foot.y}, "gamepad in blue",
                   canvas.small(Align::right).in(ink::guide));
}

}  // namespace lander
