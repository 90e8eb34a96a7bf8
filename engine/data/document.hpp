#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "engine/data/diagnostic.hpp"
#include "engine/data/key_binding.hpp"
#include "engine/data/toml_guard.hpp"

namespace engine {

/// All that a kind of file may hold.
struct Format {
  std::vector<KeyInfo> keys;
  std::span<const TableInfo> tables;

  template <class Owner>
  static Format of(std::span<const Key<Owner>> keys, std::span<const TableInfo> tables) {
    return {{keys.begin(), keys.end()}, tables};
  }
};

/// What a file gave for the keys of a format.
struct Reading {
  struct Entry {
    std::size_t key;   ///< Its index in the format.
    std::size_t item;  ///< Which one, of a table that repeats.
    Value value;
  };

  std::vector<Entry> entries;
  std::map<std::string_view, std::size_t> table_counts;
  /// Paths such as `pad[1].left` that were wrong or missing. Checks that build on them would only add noise.
  std::set<std::string, std::less<>> faulty;

  std::size_t count(std::string_view table) const {
    return table_counts.contains(table) ? table_counts.at(table) : 0;
  }

  /// Whether nothing at, within or round `path` was faulty.
  bool sound(std::string_view path) const;

  template <class Owner>
  void move_into(Owner& owner, std::span<const Key<Owner>> keys) {
    for (Entry& entry : entries) keys[entry.key].set(owner, std::move(entry.value), entry.item);
    entries.clear();
  }
};

/// Parsed TOML. Only its source files see the parser, whose header is slow to compile.
class Document {
 public:
  /// Nothing where `text` is past a limit or is not TOML, with every such error that can be told apart.
  static std::optional<Document> parse(std::string_view text, const TomlLimits& limits,
                                       Diagnostics& diagnostics);

  /// The same, but it also gives a document where the errors lie within single values. Reading that marks
  /// those keys as faulty, so that the file's other problems come out at the same time.
  static std::optional<Document> salvage(std::string_view text, const TomlLimits& limits,
                                         Diagnostics& diagnostics);

  /// Reads every key by its type and range, coercing nothing, and reports all that the format does not know.
  Reading read(const Format& format, Diagnostics& diagnostics) const;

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
