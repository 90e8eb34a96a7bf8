#include "engine/core/trigonometry.hpp"

namespace engine {
namespace {

/// For a slope from 0 to 1. Halving the angle twice leaves a short series.
double arc_tangent(double slope) {
  const auto halved = [](double t) { return t / (1 + std::sqrt(1 + t * t)); };
  const double x = halved(halved(slope));
  double sum = 0;
  for (int power = 21; power >= 1; power -= 2) sum = 1.0 / power - x * x * sum;
  return 4 * x * sum / radians_per_degree;
}

}  // namespace

double bearing(Vec2 v) {
  const double across = std::abs(v.x);
  const double along = std::abs(v.y);
  if (across == 0) return v.y < 0 ? 180 : 0;
  const double acute = across <= along ? arc_tangent(across / along) : 90 - arc_tangent(along / across);
  const double size = v.y < 0 ? 180 - acute : acute;
  return wrap_degrees(v.x < 0 ? -size : size);
}

}  // namespace engine
