#pragma once

#include <span>
#include <string>

#include "engine/data/reading.hpp"

namespace engine {

/// The format as a JSON Schema (draft 7), from which text editors complete and check TOML.
/// `defaults` has a value for each key. `refinements` is a JSON merge patch, for what no single key says.
std::string json_schema(const Format& format, std::span<const Value> defaults, std::string_view title,
                        std::string_view refinements = "{}");

}  // namespace engine
