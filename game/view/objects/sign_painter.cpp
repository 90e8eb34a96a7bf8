#include "game/levels/event_names.hpp"
#include "game/view/objects/changes.hpp"
#include "game/view/objects/painters.hpp"

namespace lander {
namespace {

constexpr std::size_t sign_columns = 34;
constexpr double sign_letters = 14;
constexpr double sign_pitch = 19;

/// On a narrow screen, a sign whose place is in view is moved in as far as shows all of it.
Box box_of_sign(const Canvas& canvas, const Shot& shot, Vec2 place, std::string_view text) {
  const TextStyle style = canvas.text(sign_letters);
  const auto lines = static_cast<double>(engine::wrapped_line_count(text, sign_columns));
  const Vec2 half{std::min(style.width_of(text), sign_columns * style.advance()) / 2,
                  lines * sign_pitch * canvas.ui_scale / 2};
  if (canvas.compact && shot.attempt) {
    const double margin = half.x + style.advance();
    const double at_edge = std::clamp(place.x, 0.0, canvas.size.x);
    place.x = std::max(std::min(at_edge, canvas.size.x - margin), margin) + 3 * (place.x - at_edge);
  }
  return {place - half, place + half};
}

/// Its lines are centred on its place, and `{thrust}` and the like become keys.
void draw_sign(const Canvas& canvas, const Shot& shot, const Sign& sign) {
  const double opacity = Showing(shot, numbers_of(sign.presence, shot.rules().events)).opacity();
  const Vec2 place = shot.camera.to_screen(sign.position);
  if (opacity == 0 || !canvas.picture().grown(200 * canvas.ui_scale).contains(place)) return;
  const KeyedText keyed(sign.text, canvas.keys);
  const Box box = box_of_sign(canvas, shot, place, keyed.view());
  const TextStyle style =
      canvas.text(sign_letters, mix(canvas.palette.label, ink::text, 0.65).faded(opacity), Align::centre);
  const double line_height = sign_pitch * canvas.ui_scale;
  std::string_view rest = keyed.view();
  for (Vec2 at{box.centre().x, box.min.y + line_height / 2}; !rest.empty(); at.y += line_height) {
    const std::string_view line = engine::take_wrapped_line(rest, sign_columns);
    if (at.y > canvas.stage().min.y + line_height / 2 && at.y < canvas.stage().max.y)
      canvas.list.text(at, line, style);
  }
}

}  // namespace

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Sign> signs) {
  if (layer != Layer::words) return;
  shot.for_each_copy(0, [&](const Shot& copy) {
    for (const Sign& sign : signs) draw_sign(canvas, copy, sign);
  });
}

void add_landmarks(Landmarks& landmarks, std::span<const Sign> signs) {
  const Shot& shot = landmarks.shot;
  for (const Sign& sign : signs) {
    if (numbers_of(sign.presence, shot.rules().events).holds(shot.events()))
      landmarks.add(box_of_sign(landmarks.canvas, shot, shot.place(sign.position), sign.text));
  }
}

}  // namespace lander
