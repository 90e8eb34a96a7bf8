#include "game/view/hud/edge_pointers.hpp"

namespace lander {

void draw_arrow(const Canvas& canvas, Vec2 at, Vec2 way, Colour colour) {
  const Vec2 along = way * (8 * canvas.ui_scale);
  const Vec2 across = engine::perpendicular(along) * 0.7;
  const std::array corners{at - along * 0.3, at - along + across, at + along, at - along - across,
                           at - along * 0.3};
  engine::convex_polygon(canvas.list, std::span(corners).first<4>(), colour);
  engine::ribbon(canvas.list, corners, 1.1, colour);
}

bool EdgePointers::is_hidden(const Box& target) const {
  // A sliver at one side would not be noticed.
  const double edge = 16 * canvas_.ui_scale;
  const double replay_controls = canvas_.stage().max.y - stage_.max.y;
  return !shot_.place_box(target).overlaps(
      {{edge, canvas_.stage().min.y - edge}, canvas_.size - Vec2{edge, replay_controls}});
}

bool EdgePointers::is_free(const Box& box) const {
  const auto in_the_way = [&](const Box& other) { return other.overlaps(box); };
  const auto under_it = [&](const Pad& pad) {
    return !is_hidden(shot_.top_of(pad)) &&
           in_the_way(shot_.place_box(shot_.top_of(pad)).grown(22 * canvas_.ui_scale));
  };
  return std::ranges::none_of(clearings_, in_the_way) &&
         std::ranges::none_of(std::span(taken_).first(count_), in_the_way) &&
         std::ranges::none_of(shot_.rules().ground.pads(), under_it);
}

void EdgePointers::point_at(const Box& target, std::string_view words, Colour colour) {
  if (!is_hidden(target) || count_ == taken_.size()) return;
  const Vec2 middle = shot_.place(target.centre());
  const double ui_scale = canvas_.ui_scale;
  const Box room = stage_.grown(-14 * ui_scale);
  Vec2 at{std::max(std::min(middle.x, room.max.x), room.min.x),
          std::max(std::min(middle.y, room.max.y), room.min.y)};
  const double inward = at.x > canvas_.size.x / 2 ? -1 : 1;
  const TextStyle style = canvas_.text(13, colour, inward < 0 ? Align::right : Align::left);
  const double width = std::min({style.width_of(words), 260 * ui_scale, room.size().x - 16 * ui_scale});
  const double span = 16 * ui_scale + width;
  at.x = inward < 0 ? std::max(at.x, room.min.x + span) : std::min(at.x, room.max.x - span);
  const auto box = [&] { return Box::around(at, at + Vec2{inward * span, 0}).grown(13 * ui_scale); };
  const double nudge = (at.y > canvas_.size.y / 2 ? -4 : 4) * ui_scale;
  while (!is_free(box())) {
    at.y += nudge;
    if (at.y < room.min.y || at.y > room.max.y) return;
  }

  taken_[count_++] = box();
  canvas_.panel(box(), 0.8);
  draw_arrow(canvas_, at, engine::direction(middle - canvas_.size * 0.5), colour);
  canvas_.squeeze(at + Vec2{inward * 16 * ui_scale, 0}, words, style, width + 1);
}

}  // namespace lander
