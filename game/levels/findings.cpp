#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/data/key_path.hpp"
#include "engine/data/spelling.hpp"
#include "game/levels/checks.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {

void Findings::refuse(std::string path, std::string message, std::string hint, std::optional<Vec2> where) {
  add({engine::Severity::error, std::move(path), std::move(message), std::move(hint), where});
}

void Findings::warn(std::string path, std::string message, std::string hint, std::optional<Vec2> where) {
  add({engine::Severity::warning, std::move(path), std::move(message), std::move(hint), where});
}

void Findings::refuse_excess(std::string path, std::string message, std::string hint) {
  add({engine::Severity::error,
       std::move(path),
       std::move(message),
       std::move(hint),
       {},
       engine::Fault::file});
}

bool Findings::knows_all(std::string_view table, std::string_view key) const {
  for (std::size_t i = 0; i < table_count(design, table); ++i) {
    if (!read_well(engine::key_path(engine::item_path(table, i), key))) return false;
  }
  return read_well(engine::key_path(table, key));
}

void Findings::add(Problem problem) {
  if (!is_full()) problems_.push_back(std::move(problem));
}

void Findings::require_within_width(std::string path, std::string_view what, Vec2 point,
                                    std::string_view more) {
  if (!is_outside(point.x)) return;
  refuse(std::move(path), fmt::format("{} lies outside the world, at x = {}{}", what, point.x, more),
         fmt::format("keep x from 0 to {}, or change `width` in [world]", design.world.width), point);
}

// Points that stray together have one cause, so each run of them is one problem.
void Findings::require_within_width(std::string_view path, std::string_view what,
                                    std::span<const Vec2> points) {
  if (!read_well("world.width")) return;
  const auto outside = [this](Vec2 point) { return point.x < 0 || point.x > design.world.width; };
  auto first = std::ranges::find_if(points, outside);
  while (first != points.end() && !is_full()) {
    const auto last = std::find_if_not(first, points.end(), outside);
    require_within_width(engine::item_path(path, static_cast<std::size_t>(first - points.begin())), what,
                         *first,
                         last - first > 1 ? fmt::format(", the first of {} in a row", last - first) : "");
    first = std::find_if(last, points.end(), outside);
  }
}

void Findings::require_colour(std::string path, std::string_view text) {
  if (text.empty() || parse_colour(text)) return;
  std::string message =
      fmt::format("`{}` cannot be {}", path.substr(path.rfind('.') + 1), engine::backticked(text));
  refuse(std::move(path), std::move(message),
         R"(write # and six hexadecimal digits for red, green and blue, such as "#ff8800")");
}

void Findings::require_pad(std::string path, std::string_view name) {
  if (pad_named(design, name) || !read_well(path) || !knows_all("pad", "name")) return;
  std::vector<std::string_view> names;
  for (const PadDesign& pad : design.pads) {
    if (!pad.name.empty()) names.emplace_back(pad.name);
  }
  refuse(std::move(path), fmt::format("no pad is named {}", engine::backticked(name)),
         names.empty() ? "give a [[pad]] a `name`, and write the same here"
                       : hint_for_name(name, names, "the pads that have a `name`"));
}

bool Findings::has_error(std::string_view under) const {
  return std::ranges::any_of(problems_, [&](const Problem& problem) {
    return problem.severity == engine::Severity::error && problem.path.starts_with(under);
  });
}

std::string hint_for_name(std::string_view typed, std::span<const std::string_view> names,
                          std::string_view all) {
  if (const auto guess = engine::closest_name(typed, names))
    return fmt::format("did you mean {}?", engine::backticked(*guess));
  std::vector<std::string> quoted;
  std::ranges::transform(names, std::back_inserter(quoted), engine::backticked);
  return fmt::format("{} are {}", all, fmt::join(quoted, ", "));
}

}  // namespace lander
