#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>

namespace engine {

using Vec2 = glm::dvec2;

// Written out, rather than taken from GLM, so that no release of it can change how they round.
inline double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 v) {
  return std::sqrt(dot(v, v));
}
inline double mix(double a, double b, double t) {
  return a + (b - a) * t;
}
inline Vec2 mix(Vec2 a, Vec2 b, double t) {
  return a + (b - a) * t;
}
inline Vec2 perpendicular(Vec2 v) {
  return {-v.y, v.x};
}

/// `v` at length 1, or zero where it has no direction.
inline Vec2 direction(Vec2 v) {
  const double size = length(v);
  return size > 0 ? v / size : Vec2{0, 0};
}

/// Eases from 0 to 1 as `t` does, level at both ends.
inline double smooth_step(double t) {
  t = std::clamp(t, 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

/// `value` brought into [0, period).
inline double wrap(double value, double period) {
  if (value >= 0 && value < period) return value;
  const double rest = std::fmod(value, period);
  const double wrapped = rest < 0 ? rest + period : rest;
  return wrapped < period ? wrapped : 0;
}

/// The shorter way from `from` to `to` on a circle `period` long.
inline double short_way(double from, double to, double period) {
  return wrap(to - from + period / 2, period) - period / 2;
}

struct Segment {
  Vec2 a;
  Vec2 b;

  /// The height of the segment's line at `x`. A vertical one gives its first end's.
  double y_at(double x) const {
    if (x == a.x || a.x == b.x) return a.y;
    return x == b.x ? b.y : mix(a.y, b.y, (x - a.x) / (b.x - a.x));
  }

  Vec2 nearest_to(Vec2 point) const {
    const double span = dot(b - a, b - a);
    return span > 0 ? mix(a, b, std::clamp(dot(point - a, b - a) / span, 0.0, 1.0)) : a;
  }
  double squared_distance_to(Vec2 point) const {
    const Vec2 gap = nearest_to(point) - point;
    return dot(gap, gap);
  }
  double distance_to(Vec2 point) const { return std::sqrt(squared_distance_to(point)); }
};

/// An axis-aligned rectangle, edges included.
struct Box {
  Vec2 min{0, 0};
  Vec2 max{0, 0};

  static Box at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
  static Box around(Vec2 a, Vec2 b) { return Box{a, a}.with({b, b}); }

  Vec2 size() const { return max - min; }
  Vec2 centre() const { return (min + max) * 0.5; }
  Box grown(double margin) const { return {min - margin, max + margin}; }
  Box with(const Box& other) const {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
  }
  bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
  /// 0 within the box.
  double squared_distance_to(Vec2 p) const {
    const Vec2 gap{std::min(std::max(p.x, min.x), max.x) - p.x, std::min(std::max(p.y, min.y), max.y) - p.y};
    return dot(gap, gap);
  }
  bool overlaps(const Box& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
  }
  bool operator==(const Box&) const = default;
};

}  // namespace engine
