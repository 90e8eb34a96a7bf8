#include <fmt/format.h>

#include "engine/core/utf8.hpp"
#include "game/editor/model/edits.hpp"

namespace lander {
namespace {

using engine::KeyType;

/// Brings a value into its key's range, and says whether it is of the key's type.
struct Fit {
  const engine::KeyInfo& key;

  bool number(double& value) const {
    if (!std::isfinite(value)) return false;
    value = std::clamp(key.type == KeyType::whole ? std::round(value) : value, key.range.min, key.range.max);
    return true;
  }
  bool pair(Vec2& value) const { return number(value.x) && number(value.y); }

  bool operator()(std::monostate) const {
    return !key.otherwise.empty() && key.type != KeyType::text && key.type != KeyType::points;
  }
  bool operator()(bool) const { return key.type == KeyType::flag; }
  bool operator()(double& value) const {
    return (key.type == KeyType::number || key.type == KeyType::whole) && number(value);
  }
  bool operator()(Vec2& value) const { return key.type == KeyType::pair && pair(value); }
  bool operator()(std::vector<Vec2>& points) const {
    return key.type == KeyType::points && std::ranges::all_of(points, [&](Vec2& p) { return pair(p); });
  }
  bool operator()(std::vector<std::string>&) const { return false; }
  bool operator()(std::string& text) const {
    if (key.type == KeyType::keyword) {
      text = engine::lower_case(text);
      return std::ranges::find(key.keywords, text) != key.keywords.end();
    }
    for (std::string_view rest = text; !rest.empty();) {
      if (!engine::take_character(rest)) return false;
    }
    return key.type == KeyType::text && static_cast<double>(engine::character_count(text)) <= key.range.max;
  }
};

}  // namespace

engine::Result<> set_key(Design& design, const LevelKey& key, engine::Value value, std::size_t item) {
  if (item >= table_count(design, key.table))
    return engine::Failure{fmt::format("the level has no such [{}] for `{}`", key.table, key.name)};
  if (!std::visit(Fit{key}, value))
    return engine::Failure{fmt::format("`{}` must be {}", key.name, engine::describe(key))};
  key.set(design, std::move(value), item);
  return engine::Done{};
}

}  // namespace lander
