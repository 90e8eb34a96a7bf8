#include "engine/core/polygon.hpp"
#include "engine/data/key_path.hpp"
#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

/// `corners` are `points` without any that repeats the one before it.
void refuse_crossing(Findings& found, const std::string& path, std::string_view noun,
                     std::span<const Vec2> points, std::span<const Vec2> corners,
                     std::array<std::size_t, 2> edges) {
  const engine::Segment first = engine::polygon_edge(corners, edges[0]);
  const engine::Segment second = engine::polygon_edge(corners, edges[1]);
  const auto refuse_at = [&](Vec2 corner, std::string message, std::string hint) {
    const auto last = std::find(points.rbegin(), points.rend(), corner);
    found.refuse(engine::item_path(path, static_cast<std::size_t>(points.rend() - last - 1)),
                 std::move(message), std::move(hint), corner);
  };
  for (const Vec2 end : {first.a, first.b}) {
    if ((end != second.a && end != second.b) || std::ranges::count(corners, end) < 2) continue;
    return refuse_at(
        end,
        fmt::format("the {} touches itself: its outline passes twice through [{}, {}]", noun, end.x, end.y),
        "move one of those two corners a little, or make two of it");
  }
  refuse_at(second.a,
            fmt::format("the {} crosses itself: the edges from [{}, {}] and from [{}, {}] meet", noun,
                        first.a.x, first.a.y, second.a.x, second.a.y),
            "list the corners in order, going round the outline once");
}

}  // namespace

void check_outline(Findings& found, const std::string& path, std::string_view noun,
                   const std::vector<Vec2>& points) {
  const std::string key = path + ".points";
  if (!found.read_well(key)) return;
  found.require_within_width(key, "this corner", points);

  // A corner given twice in a row, or again to close the outline, changes nothing.
  const std::vector<Vec2> corners = engine::distinct_corners(points);
  if (corners.size() < 3) {
    return found.refuse(key, fmt::format("a {} needs at least three different corners", noun), "add some",
                        points.empty() ? std::nullopt : std::optional(points[0]));
  }
  const auto in_line = [&](Vec2 corner) {
    return engine::cross(corners[1] - corners[0], corner - corners[0]) == 0;
  };
  if (std::ranges::all_of(corners, in_line))
    return found.refuse(key, fmt::format("the {}'s corners all lie on one line", noun),
                        fmt::format("move one off it, to give the {} some thickness", noun), corners[0]);
  if (const auto edges = engine::find_crossing(corners))
    refuse_crossing(found, key, noun, points, corners, *edges);
}

void review_box(Findings& found, const std::string& path, std::string_view noun, Vec2 centre, Vec2 size,
                const Rules& rules) {
  const engine::Box box{centre - size * 0.5, centre + size * 0.5};
  if (box.max.x >= 0 && box.min.x <= rules.world.width && box.max.y >= rules.ground.lowest()) return;
  found.warn(path + ".position", fmt::format("this {} lies outside the world", noun),
             "`position` is the centre of its box");
}

}  // namespace lander
