#pragma once

#include <span>
#include <string>

#include "engine/data/reading.hpp"

namespace engine {

/// The format as Markdown: a heading and a table of keys for each of its tables.
/// `defaults` has a value for each key.
std::string key_reference(const Format& format, std::span<const Value> defaults);

}  // namespace engine
