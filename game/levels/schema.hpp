#pragma once

#include <string>

// Both come from the table of keys. A test keeps their copies in levels/ and docs/ in step.
namespace lander {

/// The level format's JSON Schema, ending in a line end.
std::string level_schema();

/// The level format's keys, as Markdown tables.
std::string level_reference();

}  // namespace lander
