#pragma once

#include <toml++/toml.h>

#include "engine/data/document.hpp"

// Private to this folder: the parser's types, and what works on them.
namespace engine {

struct Document::Tree {
  toml::table root;
};

inline Place place_of(const toml::source_region& region) {
  const bool one_line = region.end.line == region.begin.line && region.end.column > region.begin.column;
  return {std::max<std::size_t>(region.begin.line, 1), std::max<std::size_t>(region.begin.column, 1),
          one_line ? region.end.column - region.begin.column : 1};
}

/// The node must be a number. The parser's own conversion refuses an integer that a double would round.
inline double number_in(const toml::node& node) {
  return node.is_integer() ? static_cast<double>(node.as_integer()->get()) : node.as_floating_point()->get();
}

/// The first limit that `text` passes, found without parsing it.
std::optional<Diagnostic> check_limits(std::string_view text, const TomlLimits& limits);

/// Whether `word` could stand after a key's `=`.
bool is_toml_value(std::string_view word);

/// The error at which the parser stopped. A mistake that people often make is named, and any other is given
/// in the parser's own words.
Diagnostic explain_syntax_error(std::string_view text, Place stop, std::string_view parser_message);

/// The node as a value of the key's type and range. Otherwise nothing, and an error.
std::optional<Value> read_value(const toml::node& node, const KeyInfo& key, Diagnostics& diagnostics);

/// A name that the format does not know where it stands.
struct UnknownName {
  std::string_view name;
  TableInfo within;  ///< With no name, the top of the file.
  bool is_table = false;
  std::vector<std::string_view> keys;  ///< Those that it holds, if it is a table.
  bool is_list = false;                ///< It is written as `[[name]]`.
};

struct Guess {
  std::string hint;
  std::string_view table;  ///< Of what was probably meant.
  std::string_view key;    ///< Empty where that is the table itself, or nothing comes close.
};

Guess guess_meaning(const Format& format, const UnknownName& unknown);

}  // namespace engine
