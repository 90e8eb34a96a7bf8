#include "game/editor/ui/mission_handles.hpp"

#include "game/editor/model/pick.hpp"
#include "game/view/strokes.hpp"

namespace lander {
namespace {

bool is_marked(const Editor& editor, Handle handle) {
  return editor.selection().contains(handle) || editor.hovered() == handle;
}

void draw_travel_handle(const Canvas& canvas, const Camera& camera, const Editor& editor, Handle travel) {
  const Vec2 from = camera.to_screen(editor.shapes().place_of(travel.whole()));
  const Vec2 to = camera.to_screen(editor.shapes().place_of(travel));
  if (from != to) draw_arrow_handle(canvas, from, to, colour_of(editor, travel, ink::guide), false);
}

void draw_field_handles(const Canvas& canvas, const Camera& camera, const Editor& editor, std::size_t index) {
  const Handle field{Part::field, index};
  const Handle push{Part::push, index};
  const auto on_screen = [&](Handle handle) { return camera.to_screen(editor.shapes().place_of(handle)); };
  std::array<Vec2, 4> corners{};
  for (std::size_t i = 0; i < corners.size(); ++i) corners[i] = on_screen({Part::field_corner, index, i});
  canvas.list.outline(corners, (is_marked(editor, field) ? 2 : 1) * canvas.ui_scale,
                      colour_of(editor, field, ink::guide.faded(0.3)));
  draw_arrow_handle(canvas, on_screen(field), on_screen(push), colour_of(editor, push, ink::guide),
                    editor.design().fields[index].push == Vec2{0, 0});
}

void draw_stop_handle(const Canvas& canvas, const Camera& camera, const Editor& editor, std::size_t index) {
  const Handle stop{Part::stop, index};
  const Vec2 at = camera.to_screen(editor.shapes().place_of(stop));
  const Colour colour = colour_of(editor, stop, canvas.palette.pad);
  canvas.list.dot(at, 10 * canvas.ui_scale, colour);
  canvas.list.dot(at, 8.6 * canvas.ui_scale, ink::panel);
  canvas.list.text(at, Label("{}", index + 1), canvas.text(11.5, colour, Align::centre));
}

}  // namespace

Colour colour_of(const Editor& editor, Handle handle, Colour usual) {
  if (editor.selection().contains(handle)) return ink::amber;
  return editor.hovered() == handle ? ink::text : usual;
}

void draw_arrow_handle(const Canvas& canvas, Vec2 from, Vec2 tip, Colour colour, bool faint) {
  const Vec2 way = engine::direction(tip - from);
  const double head = 6.5 * canvas.ui_scale;
  const Vec2 aside = engine::perpendicular(way) * (0.7 * head);
  const Vec2 base = tip - way * (0.5 * head);
  canvas.list.line(from, base, (faint ? 1 : 1.6) * canvas.ui_scale, colour.faded(faint ? 0.35 : 1));
  canvas.list.outline(std::array{tip + way * head, base + aside, base - aside}, 1.6 * canvas.ui_scale,
                      colour);
}

void draw_mission_handles(const Canvas& canvas, const Camera& camera, const Editor& editor,
                          double pointer_radius) {
  const Design& design = editor.design();
  for (std::size_t i = 0; i < design.fields.size(); ++i) draw_field_handles(canvas, camera, editor, i);
  for (std::size_t i = 0; i < design.pads.size(); ++i)
    draw_travel_handle(canvas, camera, editor, {Part::pad_travel, i});
  for (std::size_t i = 0; i < design.rocks.size(); ++i) {
    if (design.rocks[i].motion.moves()) draw_travel_handle(canvas, camera, editor, {Part::rock_travel, i});
  }
  for (std::size_t i = 0; i < design.pickups.size(); ++i) {
    const Handle pickup{Part::pickup, i};
    engine::ring(canvas.list, camera.to_screen(design.pickups[i].position),
                 design.pickups[i].radius * camera.zoom,
                 (is_marked(editor, pickup) ? 2 : 1) * canvas.ui_scale,
                 colour_of(editor, pickup, ink::guide.faded(0.3)));
  }
  for (std::size_t i = 0; i < design.signs.size(); ++i) {
    const Box box = box_of_sign(design.signs[i], pointer_radius);
    draw_dashed_box(canvas, on_screen(camera, box),
                    colour_of(editor, {Part::sign, i}, ink::guide.faded(0.3)));
  }
  for (std::size_t i = 0; i < design.stops.size(); ++i) draw_stop_handle(canvas, camera, editor, i);
}

}  // namespace lander
