#pragma once

#include <memory>
#include <optional>

#include "engine/data/diagnostic.hpp"
#include "engine/data/reading.hpp"

namespace engine {

/// Without these limits, deep nesting would overflow the parser's stack, and a huge list would fill the
/// memory.
struct TomlLimits {
  std::size_t depth = 32;
  std::size_t keys = 10'000;
  std::size_t list_items = 10'000;
  std::string_view too_many_items = "the file's lists hold too many values";
};

/// The hint for particular unknown keys of a table. It replaces the guess that their spelling would give.
struct KeyHint {
  std::string_view table;
  std::vector<std::string_view> names;
  std::string_view hint;
};

/// Parsed TOML. Only its source files see the parser, whose header is slow to compile.
class Document {
 public:
  /// Nothing where `text` is past a limit or is not TOML, with the first such error.
  static std::optional<Document> parse(std::string_view text, const TomlLimits& limits,
                                       Diagnostics& diagnostics);

  /// Reads every key by its type and range, coercing nothing, and reports all that the format does not know.
  Reading read(const Format& format, Diagnostics& diagnostics, std::span<const KeyHint> hints = {}) const;

  /// Adds an error where the top-level key `format` is later than `known`.
  bool is_newer_than(std::int64_t known, Diagnostics& diagnostics) const;

  /// Where the value at a path such as `terrain.points[3]` stands, or else the nearest table round it.
  std::optional<Place> place_of(std::string_view path) const;

  bool empty() const;

 private:
  struct Tree;
  explicit Document(std::shared_ptr<const Tree> tree) : tree_(std::move(tree)) {}

  std::shared_ptr<const Tree> tree_;
};

}  // namespace engine
