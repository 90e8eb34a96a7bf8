#include "engine/draw/paste.hpp"

#include <array>

#include "engine/core/trigonometry.hpp"

namespace engine {
namespace {

struct Corner {
  Vec2 at{0, 0};
  Colour colour;
};

/// A triangle gains at most one corner from each side of a box.
struct CutTriangle {
  std::array<Corner, 7> corners{};
  std::size_t count = 0;

  /// What is left where `sign * (at[axis] - limit)` is not negative.
  CutTriangle cut(int axis, double limit, double sign) const {
    CutTriangle left;
    const auto keep = [&](const Corner& corner) {
      if (left.count < left.corners.size()) left.corners[left.count++] = corner;
    };
    for (std::size_t i = 0; i < count; ++i) {
      const Corner& from = corners[i];
      const Corner& to = corners[(i + 1) % count];
      const double from_depth = sign * (from.at[axis] - limit);
      const double to_depth = sign * (to.at[axis] - limit);
      if (from_depth >= 0) keep(from);
      if ((from_depth >= 0) == (to_depth >= 0)) continue;
      const double share = from_depth / (from_depth - to_depth);
      keep({mix(from.at, to.at, share), mix(from.colour, to.colour, share)});
    }
    return left;
  }
};

class Paster {
 public:
  Paster(DrawList& list, const Box& box, double opacity) : list_(list), box_(box), opacity_(opacity) {}

  void triangle(const Corner& a, const Corner& b, const Corner& c) {
    const Box frame{{0, 0}, box_.size()};
    const Box bounds = Box::around(a.at, b.at).with({c.at, c.at});
    if (!frame.overlaps(bounds)) return;
    CutTriangle shape{{a, b, c}, 3};
    if (frame.with(bounds) != frame)
      shape = shape.cut(0, 0, 1).cut(1, 0, 1).cut(0, frame.max.x, -1).cut(1, frame.max.y, -1);
    const auto& corners = shape.corners;
    for (std::size_t i = 2; i < shape.count; ++i) {
      list_.triangle(box_.min + corners[0].at, box_.min + corners[i - 1].at, box_.min + corners[i].at,
                     corners[0].colour.faded(opacity_), corners[i - 1].colour.faded(opacity_),
                     corners[i].colour.faded(opacity_));
    }
  }

  /// An octagon, stretched from one end to the other, whose rim fades over a pixel.
  void line(const DrawList::Line& line) {
    const Vec2 from{line.x0, line.y0};
    const Vec2 to{line.x1, line.y1};
    if (!Box::around(from, to).grown(line.width).overlaps({{0, 0}, box_.size()})) return;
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

 private:
  DrawList& list_;
  Box box_;
  double opacity_;
};

}  // namespace

void paste(DrawList& list, const DrawList& picture, const Box& box, double opacity) {
  Paster paster(list, box, opacity);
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
