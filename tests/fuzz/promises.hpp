#pragma once

#include <stdexcept>
#include <string>

#include "engine/core/utf8.hpp"
#include "engine/data/diagnostic.hpp"

namespace lander::fuzz {

inline void require(bool kept, const std::string& promise) {
  if (!kept) throw std::logic_error("broken promise: " + promise);
}

inline void require_printable(std::string_view message) {
  require(!message.empty(), "a failure gives its reason");
  while (!message.empty()) {
    const std::string_view line = engine::take_line(message);
    require(engine::printable(line) == line, "a message cannot steer a terminal: " + engine::printable(line));
  }
}

inline void require_explained(bool accepted, const engine::Diagnostics& diagnostics) {
  require(accepted != engine::has_errors(diagnostics), "a file is refused exactly where it has an error");
  if (!diagnostics.empty()) require_printable(engine::format_diagnostics(diagnostics, "file"));
}

}  // namespace lander::fuzz
