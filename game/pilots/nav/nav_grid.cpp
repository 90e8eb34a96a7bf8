#include "game/pilots/nav/nav_grid.hpp"

#include "game/sim/mission.hpp"

namespace lander {
namespace {

constexpr std::size_t most_columns = 288;
constexpr std::size_t most_rows = 144;

constexpr std::int64_t work_per_node = 2;
constexpr std::int64_t work_per_node_for_hazards = 2;

/// What one axis of the grid must cover.
struct Span {
  double from = 0;
  double to = 0;
  double open_from = 0;  ///< Beyond this there is only sky, which needs few nodes.
  std::vector<double> landmarks{};
};

/// Places from one end of the span to the other. It stops short once it has more than `most`.
std::vector<double> spaced_out(const Span& span, double finest, double spread, std::size_t most) {
  std::vector<double> places;
  for (double at = span.from; at < span.to - finest / 4 && places.size() < most;) {
    places.push_back(at);
    double distance = span.to - span.from;
    for (const double landmark : span.landmarks) distance = std::min(distance, std::abs(landmark - at));
    at += finest + std::max(spread * distance, (at - span.open_from) / 5);
  }
  if (places.empty()) places.push_back(span.from);
  places.push_back(span.to);
  return places;
}

std::vector<double> axis_over(const Span& span, double finest, std::size_t most) {
  for (double spread = 0;; spread = spread * 1.3 + 0.002) {
    std::vector<double> places = spaced_out(span, finest, std::min(spread, 0.4), most);
    if (places.size() <= most) return places;
    if (spread > 0.4) finest *= 1.5;
  }
}

/// The last of `places` at or before `at` that has another after it, and the share of the way to that.
std::pair<std::size_t, double> locate(const std::vector<double>& places, double at) {
  const auto after = std::upper_bound(places.begin() + 1, places.end() - 1, at);
  return {static_cast<std::size_t>(after - places.begin()) - 1,
          std::clamp((at - after[-1]) / (*after - after[-1]), 0.0, 1.0)};
}

/// `values` has one for each node.
double blend(const NavGrid::Patch& patch, const std::vector<float>& values) {
  double sum = 0;
  for (std::size_t i = 0; i < patch.nodes.size(); ++i) sum += patch.weights[i] * values[patch.nodes[i]];
  return sum;
}

}  // namespace

NavGrid::NavGrid(const Rules& rules, std::span<const Vec2> landmarks) : world_(rules.world) {
  const Ground& ground = rules.ground;
  const double radius = hull_radius(rules.craft.size);
  const double margin = world_.edges == Edges::walls ? rules.craft.size.x / 2 : 0;
  const double sky = ground.highest() + 2 * radius;
  Span across{margin, world_.width - margin, world_.width};
  Span up{ground.lowest(), std::max(sky, world_.height) + world_.width / 4, sky};
  for (const Vec2 landmark : landmarks) {
    across.landmarks.push_back(landmark.x);
    up.landmarks.push_back(landmark.y);
  }
  const double finest = std::min(radius * 0.55, world_.width / 64);
  columns_ = axis_over(across, finest, most_columns);
  rows_ = axis_over(up, finest, most_rows);
  clearances_.resize(columns_.size() * rows_.size());
}

engine::Steps<NavGrid> NavGrid::survey(const Rules& rules, std::span<const Vec2> landmarks) {
  NavGrid grid(rules, landmarks);
  for (std::size_t column = 0; column < grid.columns_.size(); ++column) {
    grid.measure_column(rules, column);
    co_yield std::ssize(grid.rows_) * work_per_node;
  }
  if (!rules.ground.movers().empty() || has_local_air(rules)) {
    const Hazards hazards(rules);
    co_await grid.add(hazards);
  }
  co_return grid;
}

void NavGrid::measure_column(const Rules& rules, std::size_t column) {
  // No node is further from the ground than the one below it, plus the step between them.
  Vec2 last{columns_[column], height_at(rules.ground.profile(), columns_[column])};
  double clearance = 0;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if (rows_[row] <= last.y) continue;
    clearance = clearance_at(rules, {last.x, rows_[row]}, clearance + rows_[row] - last.y);
    last.y = rows_[row];
    clearances_[row * columns_.size() + column] = static_cast<float>(clearance);
  }
}

engine::Steps<> NavGrid::add(const Hazards& hazards) {
  risks_.resize(size());
  for (std::size_t first = 0; first < size(); first += columns_.size()) {
    for (std::size_t node = first; node < first + columns_.size(); ++node) add_at(node, hazards);
    co_yield std::ssize(columns_) * work_per_node_for_hazards;
  }
}

void NavGrid::add_at(std::size_t node, const Hazards& hazards) {
  if (clearances_[node] == 0) return;
  const Hazard hazard = hazards.at(position(node), clearances_[node]);
  clearances_[node] = static_cast<float>(hazard.clearance);
  risks_[node] += static_cast<float>(hazard.risk);
  if (hazard.flow == Vec2{0, 0}) return;
  flows_.resize(size(), {0, 0});
  flows_[node] = hazard.flow;
}

engine::Steps<> NavGrid::add_tail(Tail tail, Vec2 hull_size) {
  const NavGrid alone = *this;
  const double radius = hull_radius(hull_size);
  const double tightest = std::min(hull_size.x, hull_size.y) / 2;
  const double rope = engine::length(tail.hang);
  const int parts = static_cast<int>(std::min(rope / radius, 15.0)) + 1;
  for (std::size_t node = 0; node < size(); ++node) {
    if (node % columns_.size() == 0) co_yield std::ssize(columns_) * work_per_node;
    const double own = alone.clearance(node);
    if (own <= tightest) continue;
    const Patch at_tail = patch_at(position(node) - tail.hang);
    double room = alone.clearance(at_tail) - tail.radius + 0.8 * radius;
    // A rope that passed through a rock would leave the tail on the wrong side of it.
    for (int part = 1; part < parts && own < rope; ++part) {
      const Patch at_rope = patch_at(position(node) - tail.hang * (static_cast<double>(part) / parts));
      room = std::min(room, alone.clearance(at_rope) + 0.25 * radius);
    }
    const double dragging = tightest * (1 + 0.005 * std::min(own / radius, 3.0));
    clearances_[node] = static_cast<float>(std::min(own, std::max(room, dragging)));
    if (has_hazards())
      risks_[node] = std::max(risks_[node], static_cast<float>(blend(at_tail, alone.risks_)));
  }
}

double NavGrid::spacing(std::size_t node) const {
  const std::size_t column = std::max<std::size_t>(node % columns_.size(), 1);
  const std::size_t row = std::max<std::size_t>(node / columns_.size(), 1);
  return std::max(columns_[column] - columns_[column - 1], rows_[row] - rows_[row - 1]);
}

bool NavGrid::is_risky(Vec2 point) const {
  return has_hazards() && blend(patch_at(point), risks_) > 0.4;
}

double NavGrid::clearance(const Patch& patch) const {
  return blend(patch, clearances_);
}

bool NavGrid::is_clear(Vec2 from, Vec2 to, double margin) const {
  const Vec2 way = engine::direction(to - from);
  const double length = engine::length(to - from);
  double gone = 0;
  for (int stride = 0; stride < 32; ++stride) {
    const Vec2 point = from + way * gone;
    const double room = clearance(patch_at(point));
    if (room < margin) return false;
    gone += room - margin / 2 + std::max(point.y - top(), 0.0);
    if (gone >= length) return true;
  }
  return false;
}

std::array<NavGrid::Link, 4> NavGrid::links(std::size_t node) const {
  const std::size_t stride = columns_.size();
  const std::size_t column = node % stride;
  const std::size_t row = node / stride;
  // Nothing lies between two nodes whose clear circles overlap.
  const auto link = [&](std::size_t other, double length) {
    return Link{other, clearance(node) + clearance(other) > length * 1.05 ? length : 0};
  };
  std::array<Link, 4> all{};
  if (column > 0) all[left] = link(node - 1, columns_[column] - columns_[column - 1]);
  if (column + 1 < stride) all[right] = link(node + 1, columns_[column + 1] - columns_[column]);
  if (row > 0) all[below] = link(node - stride, rows_[row] - rows_[row - 1]);
  if (row + 1 < rows_.size()) all[above] = link(node + stride, rows_[row + 1] - rows_[row]);
  if (world_.edges == Edges::wrap) {
    // The first column is also the last, so the last is left out and the first stands in for it.
    if (column == 0) all[left] = link(node + stride - 2, world_.width - columns_[stride - 2]);
    if (column + 2 == stride) all[right].node = node - column;
  }
  return all;
}

NavGrid::Patch NavGrid::patch_at(Vec2 point) const {
  const bool wraps = world_.edges == Edges::wrap;
  const std::size_t stride = columns_.size();
  const auto [column, x] = locate(columns_, wraps ? engine::wrap(point.x, world_.width) : point.x);
  const auto [row, y] = locate(rows_, point.y);
  const std::size_t first = row * stride + column;
  const std::size_t second = wraps && column + 2 == stride ? first - column : first + 1;
  return {{first, second, first + stride, second + stride},
          {(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y}};
}

}  // namespace lander
