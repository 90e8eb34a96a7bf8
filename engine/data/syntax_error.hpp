#pragma once

#include <string_view>

#include "engine/data/diagnostic.hpp"

// Private to this folder.
namespace engine {

/// The error at which the parser stopped. A mistake that people often make is named, and any other is given
/// in the parser's own words.
Diagnostic explain_syntax_error(std::string_view text, Place stop, std::string_view parser_message);

}  // namespace engine
