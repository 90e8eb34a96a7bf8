#include "engine/toml_edit/toml_outline.hpp"

#include <algorithm>

#include "engine/core/number_text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/data/key_path.hpp"
#include "engine/data/toml_tokens.hpp"

namespace engine {
namespace {

/// Declared keys are plain words, so only the escapes that can spell a letter matter.
std::string unquoted_key(std::string_view quoted) {
  std::string_view rest = quoted.substr(1, quoted.size() - 2);
  std::string key;
  while (!rest.empty()) {
    if (quoted.front() == '"' && (rest.starts_with("\\u") || rest.starts_with("\\U"))) {
      const std::string_view digits = rest.substr(2, rest[1] == 'u' ? 4 : 8);
      append_character(key, parse_whole<std::uint32_t>(digits, 16).value_or(replacement_character));
      rest.remove_prefix(2 + digits.size());
    } else {
      key += rest.front();
      rest.remove_prefix(1);
    }
  }
  return key;
}

class OutlineReader {
 public:
  explicit OutlineReader(std::string_view text) : tokens_(text) { advance(); }

  std::vector<TomlItem> read() && {
    std::vector<TomlItem> sections(1);
    while (token_) {
      if (at('[')) {
        sections.push_back(read_heading());
      } else {
        sections.back().items.push_back(read_item(true));
      }
    }
    return sections;
  }

 private:
  using Kind = TomlToken::Kind;

  bool at(char mark) const { return token_ && token_->is(mark); }
  std::size_t offset() const { return token_ ? token_->offset : passed_; }

  void advance() {
    if (token_) passed_ = token_->end();
    do {
      token_ = tokens_.next();
    } while (token_ && (token_->kind == Kind::comment || token_->kind == Kind::line_end));
  }

  std::string read_key() {
    std::string key;
    for (; token_ && token_->kind != Kind::mark; advance())
      key += token_->kind == Kind::string ? unquoted_key(token_->text) : std::string(token_->text);
    return key;
  }

  TomlItem read_heading() {
    TomlItem heading{.start = offset(), .begin = offset()};
    int brackets = 0;
    for (; at('['); advance()) ++brackets;
    heading.key = read_key();
    if (brackets > 1) heading.key = item_path(heading.key, counts_[heading.key]++);
    while (at(']')) advance();
    heading.end = passed_;
    return heading;
  }

  TomlItem read_item(bool has_key) {
    TomlItem item{.start = offset()};
    if (has_key) {
      item.key = read_key();
      item.key_end = passed_;
      advance();
    }
    item.begin = offset();
    if (token_ && token_->opens()) read_contents(item);
    advance();
    item.end = passed_;
    return item;
  }

  void read_contents(TomlItem& item) {
    const bool braces = at('{');
    for (advance(); token_ && !token_->closes();) {
      item.items.push_back(read_item(braces));
      if (!at(',')) continue;
      item.items.back().comma = offset();
      advance();
    }
  }

  TomlTokens tokens_;
  std::optional<TomlToken> token_;
  std::size_t passed_ = 0;
  std::map<std::string, std::size_t> counts_;
};

}  // namespace

TomlOutline::TomlOutline(std::string_view text) : sections_(OutlineReader(text).read()) {
  for (const TomlItem& section : sections_) index(text, section.key, {&section, nullptr, section.start});
}

void TomlOutline::index(std::string_view text, const std::string& path, const Node& node) {
  nodes_[path] = node;
  for (std::size_t i = 0; i < node.item->items.size(); ++i) {
    const TomlItem& item = node.item->items[i];
    const Node inner{&item, node.item, node.parent ? node.statement : item.start};
    if (!item.key.empty()) {
      index(text, key_path(path, item.key), inner);
    } else if (text[item.begin] == '{') {
      index(text, item_path(path, i), inner);
    }
  }
}

const TomlOutline::Node* TomlOutline::find(std::string_view path) const {
  const auto found = nodes_.find(path);
  return found == nodes_.end() ? nullptr : &found->second;
}

std::vector<TomlOutline::Node> TomlOutline::below(std::string_view path) const {
  const std::string prefix = key_path(path, "");
  std::vector<Node> found;
  for (auto i = nodes_.lower_bound(prefix); i != nodes_.end() && i->first.starts_with(prefix); ++i)
    found.push_back(i->second);
  std::ranges::sort(found, {}, [](const Node& node) { return node.item->start; });
  return found;
}

}  // namespace engine
