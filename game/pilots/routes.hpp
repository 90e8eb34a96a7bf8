#pragma once

#include "game/pilots/lattice.hpp"

namespace lander {

/// The best way to one goal from everywhere. It is short, yet keeps away from all that is solid.
class Routes {
 public:
  /// What a lander needs to know at one point.
  struct Sign {
    Vec2 way{0, 0};     ///< Of length 1, or zero where no route is known.
    double runway = 0;  ///< A lander that could stop within this distance is slow enough for what lies ahead.
    double length = 0;  ///< Of the rest of the route.
  };

  Routes() = default;

  /// `size` is the hull's.
  Routes(const Lattice& lattice, Vec2 goal, Vec2 size);

  bool empty() const { return nodes_.empty(); }
  Sign sign_at(const Lattice::Patch& patch) const;

 private:
  struct Node {
    glm::vec2 way{0, 0};
    float runway = 0;
    float length = 0;
  };

  class Wave;

  std::vector<Node> nodes_;
};

}  // namespace lander
