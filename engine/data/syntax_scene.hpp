#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/data/diagnostic.hpp"
#include "engine/data/toml_tokens.hpp"

// Private to this folder.
namespace engine {

/// The surroundings of the place at which the parser gave up. All offsets are into `text`.
struct SyntaxScene {
  SyntaxScene(std::string_view whole_text, Place stop, std::string_view parsers_words);

  std::string_view text;
  Place place;
  std::string complaint;
  std::string_view line;

  std::vector<TomlToken> tokens;       ///< The line's first thousand, without its comment.
  std::optional<TomlToken> culprit;    ///< The last token that starts at or before the place.
  std::optional<TomlToken> preceding;  ///< The one before that, on any line.
  std::size_t depth = 0;               ///< How many brackets are open at the start of the line.
  std::size_t depth_after = 0;         ///< And at its end.
  bool follows_item = false;           ///< Whether the line starts where a list needs a comma.

  bool complains_of(std::string_view words) const { return complaint.find(words) != std::string::npos; }
  bool is_heading() const { return depth == 0 && !tokens.empty() && tokens[0].is('['); }

  /// Whether the line starts `key =`, and what follows that.
  bool assigns() const { return depth == 0 && tokens.size() >= 2 && tokens[1].is('='); }
  std::span<const TomlToken> value() const;

  Place place_of(std::size_t offset, std::size_t size = 1) const;
  Place place_of(const TomlToken& token) const { return place_of(token.offset, token.text.size()); }
  Place place_of(std::span<const TomlToken> run) const;
};

/// Whether TOML takes the word as a key without quotes.
bool is_bare_key(std::string_view word);

using Advice = std::optional<Diagnostic>;

inline Diagnostic advise(Place place, std::string message, std::string hint) {
  return {Severity::error, Fault::syntax, place, std::move(message), std::move(hint)};
}

}  // namespace engine
