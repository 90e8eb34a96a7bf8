#include "game/levels/schema.hpp"

#include "engine/data/json_schema.hpp"
#include "engine/data/key_reference.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {
namespace {

std::vector<engine::Value> level_defaults() {
  const Design design = default_design();
  std::vector<engine::Value> values;
  for (const LevelKey& key : level_keys()) values.push_back(key.get(design));
  return values;
}

}  // namespace

std::string level_schema() {
  constexpr std::string_view refinements = R"({
    "required": ["terrain"],
    "properties": {
      "terrain": {"minProperties": 1, "maxProperties": 1, "properties": {"points": {"minItems": 2}}},
      "colours": {"patternProperties": {"": {"pattern": "^(#[0-9A-Fa-f]{6})?$"}}}
    },
    "definitions": {
      "rock": {"properties": {"points": {"minItems": 3}}},
      "pad": {"if": {"properties": {"floating": {"const": true}}, "required": ["floating"]}, "then": {"required": ["y"]}}
    }
  })";
  return engine::json_schema(engine::Format::of(level_keys(), level_tables()), level_defaults(),
                             "Lunar Lander level", refinements);
}

std::string level_reference() {
  return engine::key_reference(engine::Format::of(level_keys(), level_tables()), level_defaults());
}

}  // namespace lander
