#include "engine/draw/mesh.hpp"

#include <cassert>
#include <utility>

#include "engine/core/trigonometry.hpp"

namespace engine {

Mesh::Mesh(DrawList& list, std::size_t width) : list_(list), width_(width) {
  assert(width > 0 && width <= latest_.size());
}

void Mesh::add(Vec2 at, Colour colour) {
  const auto triangle = [&](const Corner& a, const Corner& b) {
    const bool shows = a.colour.a + b.colour.a + colour.a > 0 && a.at != b.at && b.at != at;
    if (shows) list_.triangle(a.at, b.at, at, a.colour, b.colour, colour);
  };
  if (!in_first_row_ && column_ > 0) {
    triangle(above_left_, latest_[column_]);
    triangle(above_left_, latest_[column_ - 1]);
  }
  above_left_ = std::exchange(latest_[column_], {at, colour});
  if (++column_ < width_) return;
  column_ = 0;
  in_first_row_ = false;
}

void shade_rings(DrawList& list, Vec2 centre, int slices, std::initializer_list<Ring> rings, Vec2 stretch) {
  Mesh mesh(list, rings.size());
  for (int i = 0; i <= slices; ++i) {
    const Vec2 way = heading(360.0 * i / slices) * stretch;
    for (const Ring& ring : rings) mesh.add(centre + way * ring.radius, ring.colour);
  }
}

}  // namespace engine
