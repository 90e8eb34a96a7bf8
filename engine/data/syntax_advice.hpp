#pragma once

#include "engine/data/syntax_scene.hpp"

// Private to this folder. These turn the parser's complaint into the mistake that people usually make there.
namespace engine {

Diagnostic explain_syntax_error(const SyntaxScene& scene);

/// Whether the line is a comment in another language, or a Markdown fence, and so says nothing.
bool is_foreign_remark(std::string_view line);

/// The part of `explain_syntax_error` for what follows the `=`.
Advice explain_value(const SyntaxScene& scene);

}  // namespace engine
