#include "engine/draw/paste.hpp"

#include "engine/core/convex.hpp"
#include "engine/core/trigonometry.hpp"
#include "engine/draw/mesh.hpp"

namespace engine {
namespace {

Colour colour_within(const Corner& a, const Corner& b, const Corner& c, Vec2 point) {
  const auto weight = [&](const Corner& from, const Corner& to) {
    return std::abs(cross(from.at - point, to.at - point)) + 1e-12;
  };
  const double of_a_and_b = weight(b, c) + weight(c, a);
  return mix(c.colour, mix(a.colour, b.colour, weight(c, a) / of_a_and_b),
             of_a_and_b / (of_a_and_b + weight(a, b)));
}

struct Paster {
  void triangle(const Corner& a, const Corner& b, const Corner& c) const {
    const Box frame{{0, 0}, box.size()};
    const Box bounds = Box::around(a.at, b.at).with({c.at, c.at});
    if (!frame.overlaps(bounds)) return;
    if (frame.with(bounds) == frame)
      return list.triangle(box.min + a.at, box.min + b.at, box.min + c.at, a.colour.faded(opacity),
                           b.colour.faded(opacity), c.colour.faded(opacity));
    const Trapezoid sides{{frame.min, {frame.max.x, 0}}, {{0, frame.max.y}, frame.max}};
    shade_polygon(list, part_within(std::array{a.at, b.at, c.at}, sides).corners(), [&](Vec2 at) {
      return Corner{box.min + at, colour_within(a, b, c, at).faded(opacity)};
    });
  }

  /// An octagon, stretched from one end to the other, whose rim fades over a pixel.
  void line(const DrawList::Line& line) const {
    const Vec2 from{line.x0, line.y0};
    const Vec2 to{line.x1, line.y1};
    if (!Box::around(from, to).grown(line.width).overlaps({{0, 0}, box.size()})) return;
    const Vec2 along = from == to ? Vec2{0, 1} : direction(to - from);
    const double core = std::max(line.width / 2.0 - 0.5, 0.0) * 1.08;
    const auto corner = [&](int index, bool outer) {
      const Vec2 way = turned(heading(45.0 * index - 67.5), along);
      return Corner{(index % 8 < 4 ? to : from) + way * (outer ? core + 1.1 : core),
                    line.colour.faded(outer ? 0 : 1)};
    };
    const Corner first = corner(0, false);
    Corner inner = first;
    Corner outer = corner(0, true);
    for (int i = 1; i <= 8; ++i) {
      const Corner next_inner = corner(i, false);
      const Corner next_outer = corner(i, true);
      if (i > 1 && i < 8) triangle(first, inner, next_inner);
      triangle(inner, outer, next_outer);
      triangle(inner, next_outer, next_inner);
      inner = next_inner;
      outer = next_outer;
    }
  }

  DrawList& list;
  Box box;
  double opacity;
};

}  // namespace

void paste(DrawList& list, const DrawList& picture, const Box& box, double opacity) {
  const Paster paster{list, box, opacity};
  const auto corner = [&](std::size_t index) {
    const DrawList::Vertex& vertex = picture.vertices()[index];
    return Corner{{vertex.x, vertex.y}, vertex.colour};
  };
  for (const DrawList::Batch& batch : picture.batches()) {
    if (batch.kind == DrawList::Kind::lines) {
      for (const DrawList::Line& line : picture.lines().subspan(batch.first, batch.count)) paster.line(line);
    } else if (batch.kind == DrawList::Kind::triangles) {
      for (std::size_t i = batch.first; i < batch.first + batch.count; i += 3)
        paster.triangle(corner(i), corner(i + 1), corner(i + 2));
    }
  }
}

}  // namespace engine
