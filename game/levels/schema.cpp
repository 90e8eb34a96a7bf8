#include "game/levels/schema.hpp"

#include "engine/data/json_schema.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {

std::string level_schema() {
  constexpr std::string_view refinements = R"({
    "required": ["terrain"],
    "properties": {
      "terrain": {"oneOf": [{"required": ["points"]}, {"required": ["generate"]}], "properties": {"points": {"minItems": 2}}},
      "colours": {"patternProperties": {"": {"pattern": "^(#[0-9A-Fa-f]{6})?$"}}}
    },
    "definitions": {
      "rock": {"properties": {"points": {"minItems": 3}}},
      "decor": {"properties": {"points": {"minItems": 2}, "colour": {"pattern": "^(#[0-9A-Fa-f]{6})?$"}}},
      "trigger": {"dependencies": {"position": ["size"], "size": ["position"]}},
      "pad": {"if": {"properties": {"floating": {"const": true}}, "required": ["floating"]}, "then": {"required": ["y"]}}
    }
  })";
  std::vector<engine::Value> defaults;
  for (const LevelKey& key : level_keys()) defaults.push_back(key.get(default_design()));
  return engine::json_schema(engine::Format::of(level_keys(), level_tables()), defaults, "Lunar Lander level",
                             refinements);
}

}  // namespace lander
