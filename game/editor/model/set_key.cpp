#include <fmt/format.h>

#include "engine/core/utf8.hpp"
#include "engine/data/encoding.hpp"
#include "game/editor/model/edits.hpp"
#include "game/editor/model/links.hpp"

namespace lander {
namespace {

using engine::KeyType;

/// Brings a value into its key's range, and says whether it is of the key's type.
struct SuitsKey {
  const engine::KeyInfo& key;

  bool number(double& value) const {
    if (!std::isfinite(value)) return false;
    value = std::clamp(key.type == KeyType::whole ? std::round(value) : value, key.range.min, key.range.max);
    return true;
  }
  bool fits(std::string_view text) const {
    return engine::encode_text(text, engine::Encoding::utf8) &&
           static_cast<double>(engine::character_count(text)) <= key.range.max;
  }

  bool operator()(std::monostate) const {
    return !key.otherwise.empty() && key.type != KeyType::text && key.type != KeyType::texts &&
           key.type != KeyType::points;
  }
  bool operator()(bool) const { return key.type == KeyType::flag; }
  bool operator()(double& value) const {
    return (key.type == KeyType::number || key.type == KeyType::whole) && number(value);
  }
  bool operator()(Vec2& value) const {
    return key.type == KeyType::pair && number(value.x) && number(value.y);
  }
  /// Points are dragged, and never set as a key.
  bool operator()(const std::vector<Vec2>&) const { return false; }
  bool operator()(std::vector<std::string>& texts) const {
    return key.type == KeyType::texts &&
           std::ranges::all_of(texts, [&](const std::string& one) { return fits(one); });
  }
  bool operator()(std::string& text) const {
    if (key.type == KeyType::keyword) {
      text = engine::lower_case(text);
      return std::ranges::find(key.keywords, text) != key.keywords.end();
    }
    return key.type == KeyType::text && fits(text);
  }
};

/// A pad that begins to float rises clear of the ground, where it can be seen.
void follow_floating(Design& design, std::size_t index) {
  PadDesign& pad = design.pads[index];
  if (!pad.floating) {
    pad.motion = {};
    pad.presence = {};
  }
  if (pad.floating && !pad.y)
    pad.y = snapped(Shapes(design).place_of({"pad", index}) + Vec2{0, 2 * design.craft.size.y}, 1).y;
}

/// A trigger has both a `position` and a `size`, or neither.
void follow_box(Design& design, Trigger& trigger, bool boxed) {
  if (!boxed) {
    trigger.position.reset();
    trigger.size = {0, 0};
    return;
  }
  if (!trigger.position) trigger.position = design.start_position();
  if (trigger.size == Vec2{0, 0}) trigger.size = as_size(design.craft.size * 4.0);
}

}  // namespace

engine::Result<> set_key(Design& design, const LevelKey& key, engine::Value value, std::size_t item) {
  if (item >= table_count(design, key.table))
    return engine::Failure{fmt::format("the level has no such [{}] for `{}`", key.table, key.name)};
  if (!std::visit(SuitsKey{key}, value))
    return engine::Failure{fmt::format("`{}` must be {}", key.name, engine::describe(key))};
  const std::string path = key.path();
  if (path == "pad.y" && design.pads[item].floating && std::holds_alternative<std::monostate>(value))
    return engine::Failure{"a floating pad needs a `y`"};
  if (path == "pad.name") {
    rename_pad(design, item, std::get<std::string>(value));
    return engine::Done{};
  }
  if (key.name == "name" && geometry_of(design, {key.table, item}).fires) {
    rename_source(design, {key.table, item}, std::get<std::string>(value));
    return engine::Done{};
  }
  const bool is_pair = std::holds_alternative<Vec2>(value);
  key.set(design, std::move(value), item);
  if (key.table == "trigger" && key.type == KeyType::pair) follow_box(design, design.triggers[item], is_pair);
  if (path == "pad.floating") follow_floating(design, item);
  return engine::Done{};
}

}  // namespace lander
