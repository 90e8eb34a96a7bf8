#pragma once

#include <string_view>

#include "engine/data/diagnostic.hpp"

namespace engine {

/// Turns the parser's complaint about a place in `text` into the mistake that people usually make there.
Diagnostic explain_syntax_error(std::string_view text, Place place, std::string_view complaint);

}  // namespace engine
