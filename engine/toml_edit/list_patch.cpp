#include <algorithm>
#include <optional>

#include "engine/toml_edit/value_patch.hpp"

namespace engine {
namespace {

/// Whether lines begin with their comma, rather than end with it.
bool commas_lead(const TextPatch& patch, const TomlItem& list) {
  if (list.items.size() < 2) return false;
  const std::size_t comma = list.items[0].comma;
  return patch.starts_line(comma) && patch.same_line(comma, list.items[1].start);
}

class ListLayout {
 public:
  ListLayout(TextPatch& patch, const TomlItem& list)
      : patch_(patch), list_(list), separator_(separator_in(patch, list)) {
    if (patch.text()[list.begin] == '{') return;
    for (const TomlItem& item : list.items) {
      if (!patch.starts_line(item.start)) continue;
      indent_ = patch.indent(item.start);
      width_ = std::max(width_, patch.next_line(item.start) - patch.line_start(item.start));
    }
  }

  void insert(std::size_t index, std::span<const std::string> texts) {
    if (list_.items.empty()) return patch_.insert(list_.begin + 1, joined(texts, "", separator_, false));
    if (index == 0) return insert_first(texts);
    const TomlItem& before = list_.items[index - 1];
    const bool has_comma = before.comma != TomlItem::none;
    if (commas_lead(patch_, list_) && patch_.ends_line(before.end)) {
      const std::string_view lead =
          patch_.between(patch_.line_start(list_.items[0].comma), list_.items[1].start);
      patch_.insert(patch_.next_line(before.end), joined(texts, lead, "\n", true));
    } else if (alone(index - 1) && patch_.ends_line(has_comma ? before.comma + 1 : before.end)) {
      // On lines of their own, so that a comment stays beside the item that it is about.
      if (!has_comma) patch_.insert(before.end, ",");
      patch_.insert(patch_.next_line(has_comma ? before.comma : before.end),
                    joined(texts, *indent_, ",\n", false) + (has_comma ? ",\n" : "\n"));
    } else {
      flow_after(index - 1, texts);
    }
  }

 private:
  static std::string joined(std::span<const std::string> texts, std::string_view before,
                            std::string_view after, bool after_last) {
    std::string all;
    for (const std::string& text : texts)
      all.append(before).append(text).append(after_last || &text != &texts.back() ? after : "");
    return all;
  }

  /// Whether an item has its lines to itself, in a list of many lines.
  bool alone(std::size_t index) const {
    const std::vector<TomlItem>& items = list_.items;
    return indent_ && (index == 0 || !patch_.same_line(items[index - 1].end, items[index].start)) &&
           (index + 1 == items.size() || !patch_.same_line(items[index].end, items[index + 1].start));
  }

  void insert_first(std::span<const std::string> texts) {
    const std::size_t start = list_.items[0].start;
    if (alone(0) && patch_.starts_line(start)) {
      patch_.insert(patch_.above_comments(start, list_.begin + 1), joined(texts, *indent_, ",\n", true));
    } else if (alone(0)) {
      patch_.insert(start, joined(texts, "", ",\n" + std::string(*indent_), true));
    } else {
      patch_.insert(start, texts[0] + flowed(start, texts[0].size(), texts.subspan(1), false) + separator_);
    }
  }

  void flow_after(std::size_t index, std::span<const std::string> texts) {
    const std::size_t end = list_.items[index].end;
    patch_.insert(end, flowed(end, 0, texts, alone(index)));
  }

  /// Each text after a comma. A list of many lines gets more as they fill; one of a single line stays so.
  std::string flowed(std::size_t offset, std::size_t taken, std::span<const std::string> texts,
                     bool line_each) const {
    std::size_t column = offset - patch_.line_start(offset) + taken;
    std::string all;
    for (const std::string& text : texts) {
      column += separator_.size() + text.size();
      const bool breaks = indent_ && (line_each || column > width_);
      if (breaks) column = indent_->size() + text.size();
      all.append(breaks ? ",\n" + std::string(*indent_) : separator_).append(text);
    }
    return all;
  }

  TextPatch& patch_;
  const TomlItem& list_;
  std::string separator_;
  std::optional<std::string_view> indent_;  ///< Where any item starts a line.
  std::size_t width_ = 100;
};

}  // namespace

std::string_view separator_in(const TextPatch& patch, const TomlItem& list) {
  for (std::size_t i = 1; i < list.items.size(); ++i) {
    const std::size_t begin = list.items[i - 1].end;
    if (patch.same_line(begin, list.items[i].start)) return patch.between(begin, list.items[i].start);
  }
  return ", ";
}

void insert_items(TextPatch& patch, const TomlItem& list, const Insertions& insertions) {
  if (insertions.empty()) return;
  ListLayout layout(patch, list);
  for (const auto& [index, texts] : insertions) layout.insert(index, texts);
}

void remove_items(TextPatch& patch, const TomlItem& list, std::span<const std::size_t> indices,
                  std::size_t statement) {
  const std::vector<TomlItem>& items = list.items;
  std::vector<std::size_t> kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!std::ranges::binary_search(indices, i)) {
      kept.push_back(i);
    } else if (patch.text()[list.begin] == '{') {
      patch.cut_lifting_comments(items[i].start, items[i].end, statement);
    } else {
      patch.cut(items[i].start, items[i].end);
    }
  }
  const bool leading = commas_lead(patch, list);
  const auto is_kept = [&](std::size_t i) { return std::ranges::binary_search(kept, i); };
  const auto comma_stays = [&](std::size_t i) {
    if (kept.empty()) return false;
    if (leading) return i + 1 == items.size() || (is_kept(i + 1) && i + 1 != kept.front());
    return is_kept(i) && (i != kept.back() || items.back().comma != TomlItem::none);
  };
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].comma != TomlItem::none && !comma_stays(i)) patch.cut(items[i].comma, items[i].comma + 1);
  }
}

}  // namespace engine
