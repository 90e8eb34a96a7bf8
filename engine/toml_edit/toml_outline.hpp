#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// Where a value, a key with its value, or a `[heading]` with its keys stands, as offsets in the text.
struct TomlItem {
  static constexpr std::size_t none = std::string_view::npos;

  std::string key;        ///< Dotted, without quotes. A `[[heading]]` is numbered: `name[2]`.
  std::size_t start = 0;  ///< Of the key, or of the value where it has none.
  std::size_t key_end = 0;
  std::size_t begin = 0;  ///< Of the value or the heading.
  std::size_t end = 0;
  std::size_t comma = none;     ///< The one after it.
  std::vector<TomlItem> items;  ///< Within its brackets or braces, or below its heading.

  /// Where a heading's last key ends.
  std::size_t section_end() const { return items.empty() ? end : items.back().end; }
};

/// The layout of valid TOML whose depth is known to be bounded: what a parser throws away.
class TomlOutline {
 public:
  struct Node {
    const TomlItem* item = nullptr;
    const TomlItem* parent = nullptr;  ///< Null for a heading, and for the top of the file.
    std::size_t statement = 0;         ///< Where the outermost `key = value` round it starts.
  };

  explicit TomlOutline(std::string_view text);
  TomlOutline(TomlOutline&&) = default;
  TomlOutline& operator=(TomlOutline&&) = default;

  /// The top of the file, and then each heading.
  const std::vector<TomlItem>& sections() const { return sections_; }

  /// The heading, key or table in a list at a path such as `pad[1].left`; "" is the top of the file.
  const Node* find(std::string_view path) const;

  /// All that lies below a table's path, in the order of the text.
  std::vector<Node> below(std::string_view path) const;

 private:
  void index(std::string_view text, const std::string& path, const Node& node);

  std::vector<TomlItem> sections_;
  std::map<std::string, Node, std::less<>> nodes_;
};

}  // namespace engine
