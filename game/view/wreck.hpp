#pragma once

#include "game/view/lander_figure.hpp"

namespace lander {

/// A crashed lander `seconds` after the crash: its parts fly on with its velocity, bounce and come to rest.
/// It is worked out afresh from the crash each time, so it needs no memory and no reset.
class Wreck {
 public:
  /// After this long nothing moves any more.
  static constexpr double lifetime = 3;

  Wreck(const Rules& rules, const State& crash, double seconds);

  void fill(const Canvas& canvas, const Camera& camera) const;
  void stroke(const Canvas& canvas, const Camera& camera) const;

 private:
  struct Piece {
    Vec2 position;
    double angle;
  };

  Pose pose_of(const Camera& camera, std::size_t part) const;

  const Rules& rules_;
  State crash_;
  double seconds_;
  std::array<Piece, 6> pieces_{};
};

}  // namespace lander
