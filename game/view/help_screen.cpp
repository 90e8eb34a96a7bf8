#include "game/view/help_screen.hpp"

namespace lander {

void draw_help(const Canvas& canvas, const KeyNames& keys) {
  constexpr std::size_t rows = (acts.size() + 1) / 2;
  const double u = canvas.u;
  const Vec2 size = Vec2{826, 130 + 26 * rows} * u;
  const Box box = Box::at((canvas.size - size) * 0.5, size);
  engine::rectangle(canvas.list, {{0, 0}, canvas.size}, ink::panel.faded(0.75));
  canvas.panel(box, 1);
  canvas.list.text(box.min + Vec2{28, 36} * u, "CONTROLS", canvas.heading(20, ink::text));
  for (std::size_t i = 0; i < acts.size(); ++i) {
    // The flight's actions have many controls each, and the rest mostly one.
    const bool left = i < rows;
    const Vec2 at = box.min + Vec2{left ? 28 : 530, 78 + 26 * static_cast<double>(i % rows)} * u;
    const Label buttons = keys.all(static_cast<Act>(i), true);
    const double room = (left ? 324 : 120) * u;
    const Vec2 first = at + Vec2{160 * u, 0};
    engine::fitted_text(canvas.list, at, acts[i].title, canvas.text(13, canvas.palette.label), 152 * u);
    engine::fitted_text(canvas.list, first, keys.all(static_cast<Act>(i), false), canvas.text(13),
                        room * (buttons.view().empty() ? 1 : 0.52));
    engine::fitted_text(canvas.list, first + Vec2{room * 0.56, 0}, buttons, canvas.text(13, ink::guide),
                        room * 0.44);
  }
  const Vec2 foot{box.min.x + 28 * u, box.max.y - 28 * u};
  draw_hints(canvas, foot, Align::left, size.x / 2,
             {{keys.first(Act::help), "close"}, {keys.first(Act::menu), "menu, to change them"}});
  canvas.list.text({box.max.x - 28 * u, foot.y}, "gamepad in blue",
                   canvas.small(Align::right).in(ink::guide));
}

}  // namespace lander
