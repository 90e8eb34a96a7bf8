#pragma once

#include "engine/data/syntax_scene.hpp"

// Private to this folder. The parser stops at its first error, so finding the next takes a text without it.
namespace engine {

/// A line that parses, to take the place of one that does not.
struct StandIn {
  std::string line;
  /// Whether the file keeps every key in its table, so that checking them would raise no false alarm.
  bool keeps_keys = false;
};

/// Nothing where there is no telling what the lines after it were meant to be.
std::optional<StandIn> stand_in_for(const SyntaxScene& scene);

/// Whether the line is only words, as where text that lost its closing quote goes on.
bool is_prose(const SyntaxScene& scene);

}  // namespace engine
