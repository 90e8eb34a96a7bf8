#include "engine/draw/draw_list.hpp"

namespace engine {

DrawList::DrawList() : lines_(4096) {
  batches_.reserve(256);
  vertices_.reserve(131072);
  texts_.reserve(256);
  characters_.reserve(8192);
}

void DrawList::clear() {
  batches_.clear();
  vertices_.clear();
  line_count_ = 0;
  texts_.clear();
  characters_.clear();
}

void DrawList::triangle(Vec2 a, Vec2 b, Vec2 c, Colour at_a, Colour at_b, Colour at_c) {
  const auto add = [&](Vec2 p, Colour colour) {
    vertices_.emplace_back() = {static_cast<float>(p.x), static_cast<float>(p.y), colour};
  };
  extend(Kind::triangles, vertices_.size(), 3);
  add(a, at_a);
  add(b, at_b);
  add(c, at_c);
}

void DrawList::polyline(std::span<const Vec2> points, double width, Colour colour) {
  if (points.size() < 2) return;
  Line* const out = add_lines(points.size() - 1);
  for (std::size_t i = 1; i < points.size(); ++i)
    out[i - 1] = make_line(points[i - 1], points[i], width, colour);
}

void DrawList::outline(std::span<const Vec2> points, double width, Colour colour) {
  polyline(points, width, colour);
  if (points.size() > 2) line(points.back(), points.front(), width, colour);
}

void DrawList::text(Vec2 at, std::string_view characters, const TextStyle& style) {
  if (characters.empty()) return;
  if (style.align != Align::left)
    at.x -= style.width_of(characters) * (style.align == Align::right ? 1 : 0.5);
  extend(Kind::text, texts_.size(), 1);
  texts_.push_back({at, style, characters_.size(), characters.size()});
  characters_ += characters;
}

}  // namespace engine
