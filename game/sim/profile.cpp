#include "game/sim/profile.hpp"

namespace lander {
namespace {

auto first_at_or_after(std::span<const Vec2> profile, double x) {
  return std::ranges::partition_point(profile, [x](Vec2 p) { return p.x < x; });
}

auto first_after(std::span<const Vec2> profile, double x) {
  return std::ranges::partition_point(profile, [x](Vec2 p) { return p.x <= x; });
}

Profile level_for_pad(std::span<const Vec2> profile, const Pad& pad) {
  const auto from = first_at_or_after(profile, pad.left);
  const auto to = first_after(profile, pad.right);
  const auto ground_before = [](auto point, double x) {
    return Vec2{x, engine::Segment{point[-1], *point}.y_at(x)};
  };
  Profile levelled(profile.begin(), from);
  if (from != profile.begin()) levelled.push_back(ground_before(from, pad.left));
  levelled.insert(levelled.end(), {{pad.left, pad.y}, {pad.right, pad.y}});
  if (to != profile.end()) levelled.push_back(ground_before(to, pad.right));
  levelled.insert(levelled.end(), to, profile.end());

  // A cliff drawn on the far side of the seam would otherwise stay, as a wall with no thickness.
  while (to == profile.end() && levelled[0].x == levelled[1].x) levelled.erase(levelled.begin());
  while (from == profile.begin() && levelled.back().x == levelled.end()[-2].x) levelled.pop_back();
  return levelled;
}

}  // namespace

Profile extend_to_edges(std::span<const Vec2> points, double width, Edges edges) {
  const Vec2 first = points.front();
  const Vec2 last = points.back();
  Profile profile(points.begin(), points.end());
  if (edges != Edges::wrap) {
    profile.insert(profile.begin(), {-width, first.y});
    profile.emplace_back(2 * width, last.y);
    return profile;
  }
  const double seam = engine::Segment{last, {first.x + width, first.y}}.y_at(width);
  if (first.x > 0) profile.insert(profile.begin(), {0, seam});
  if (last.x < width) profile.emplace_back(width, seam);
  return profile;
}

double height_at(std::span<const Vec2> profile, double x) {
  const auto from = first_at_or_after(profile, x);
  const auto to = first_after(profile, x);
  if (from != to) return std::max_element(from, to, [](Vec2 a, Vec2 b) { return a.y < b.y; })->y;
  if (to == profile.begin()) return profile.front().y;
  if (to == profile.end()) return profile.back().y;
  return engine::Segment{to[-1], *to}.y_at(x);
}

Profile level_for_pads(Profile profile, std::span<const Pad> pads) {
  for (const Pad& pad : pads) {
    if (!pad.floating) profile = level_for_pad(profile, pad);
  }
  profile.erase(std::unique(profile.begin(), profile.end()), profile.end());
  return profile;
}

}  // namespace lander
