#pragma once

#include <span>

#include "engine/toml_edit/alignment.hpp"
#include "engine/toml_edit/value_patch.hpp"

namespace engine {

/// Changes values in TOML text, and keeps its comments, order, spacing and line ends. The text must be valid
/// for a format with those tables. Each call takes one or two passes over the text.
class TomlPatch {
 public:
  /// A key's value as the text gives it or leaves it, and as it should be. `monostate` leaves the key out.
  struct Change {
    std::optional<std::size_t> item;  ///< Which one, of a table that repeats.
    Value from;
    Value to;
  };

  /// The names and values of a new table's keys.
  using Settings = std::vector<std::pair<std::string_view, Value>>;

  TomlPatch(std::string text, std::span<const TableInfo> tables);

  /// Changes one key, in any number of its table's items. The key and the table are added where need be.
  void change(const KeyInfo& key, std::span<const Change> changes);

  /// Makes sure that a table that does not repeat is there.
  void add_table(std::string_view table);
  void remove_table(std::string_view table);

  /// Adds to, takes from and reorders the `count` items of a table that repeats. An item's comments move and
  /// go with it. `items` is all that the table should have. Returns the origins of those whose text it kept,
  /// whose keys are for `change`.
  Origins rearrange(std::string_view table, std::size_t count, Origins origins,
                    std::span<const Settings> items);

  std::string text() const;

 private:
  using Node = TomlOutline::Node;

  /// Applies the waiting changes. That invalidates every `Node`.
  void commit();

  bool has_table(std::string_view table) const;
  bool in_braces(const TomlItem& item) const { return patch_.text()[item.begin] == '{'; }
  std::string path_of(std::string_view table, std::optional<std::size_t> item) const;
  std::string written(const Value& value) const;
  std::string_view equals_in(const TomlItem& table) const;

  void add_key(std::string_view table, std::string_view name, std::string_view value);
  void add_line_after(const TomlItem& table, const TomlItem* last, const std::string& line);
  std::vector<std::size_t> change_points(const TomlItem& list, std::span<const Vec2> from,
                                         std::span<const Vec2> to);
  void remove(std::span<const Node> nodes);

  void add_section(std::string_view table, const std::string& text);
  Origins reorder(std::string_view table, Origins origins);
  void make_repeatable(std::string_view table);
  void insert_tables(std::string_view table, std::size_t index, std::span<const Settings> items);
  std::string section_text(std::string_view table, const TomlItem* model, const Settings& settings) const;
  std::string braces_text(const TomlItem* model, const Settings& settings) const;

  std::span<const TableInfo> tables_;
  bool ends_with_line_end_;
  TextPatch patch_;
  TomlOutline outline_;
};

/// The steps from one list to another, where the new items go in first and the old ones come out after.
struct ListSteps {
  struct Run {
    std::size_t before;  ///< The old item that it goes before.
    std::size_t first;   ///< In the new list.
    std::size_t count;
  };
  std::vector<Run> added;
  std::vector<std::size_t> removed;  ///< Indices once the new items are in.

  ListSteps(std::size_t old_count, const Origins& origins);
};

}  // namespace engine
