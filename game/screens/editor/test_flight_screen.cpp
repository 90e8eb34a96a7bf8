#include "game/screens/editor/test_flight_screen.hpp"

#include "game/editor/ui/toolbar.hpp"

namespace lander {

bool TestFlightScreen::handle(const engine::Event& event) {
  if (const auto* change = std::get_if<engine::ControlChanged>(&event); change && change->pressed) {
    const std::optional<Button> button = button_for(*change);
    if (button == Button::fly || button == Button::fly_here) close();
  }
  return closed() || FlightScreen::handle(event);
}

bool TestFlightScreen::press(Act act) {
  if (act == Act::editor || act == Act::quit) close();
  return closed() || FlightScreen::press(act);
}

Box TestFlightScreen::draw_problems(const Canvas& canvas) const {
  Box stage = canvas.stage();
  const Vec2 size{canvas.units(204, 190), canvas.units(28, least_target_units)};
  if (!canvas.compact) draw_button_face(canvas, Box::at(stage.min, size), false, false);
  draw_hints(canvas, stage.min + size * Vec2{canvas.compact ? 0 : 0.5, 0.5},
             canvas.compact ? Align::left : Align::centre, size.x,
             {{info_of(Button::fly).key_name, "back to the editor", Act::editor}});
  stage.min.y += size.y + 4 * canvas.ui_scale;
  return stage;
}

}  // namespace lander
