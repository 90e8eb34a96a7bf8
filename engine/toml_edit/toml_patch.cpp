#include "engine/toml_edit/toml_patch.hpp"

#include <fmt/format.h>

#include "engine/data/key_path.hpp"

namespace engine {
namespace {

std::string with_last_line_end(std::string text) {
  if (!text.ends_with('\n')) text += with_line_ends_like(text, "\n");
  return text;
}

}  // namespace

ListSteps::ListSteps(std::size_t old_count, const Origins& origins) {
  std::size_t next = 0;
  std::size_t inserted = 0;
  const auto remove_up_to = [&](std::size_t end) {
    for (; next < end; ++next) removed.push_back(next + inserted);
  };
  for (std::size_t i = 0; i < origins.size(); ++i) {
    if (origins[i]) {
      remove_up_to(*origins[i]);
      ++next;
      continue;
    }
    if (added.empty() || added.back().before != next) added.push_back({next, i, 0});
    ++added.back().count;
    ++inserted;
  }
  remove_up_to(old_count);
}

TomlPatch::TomlPatch(std::string text, std::span<const TableInfo> tables)
    : tables_(tables),
      ends_with_line_end_(text.ends_with('\n')),
      patch_(with_last_line_end(std::move(text))),
      outline_(patch_.text()) {}

void TomlPatch::commit() {
  if (!patch_.changed()) return;
  patch_ = TextPatch(with_last_line_end(patch_.result()));
  outline_ = TomlOutline(patch_.text());
}

std::string TomlPatch::text() const {
  std::string_view text = patch_.text();
  if (!ends_with_line_end_) text.remove_suffix(text.ends_with("\r\n") ? 2 : 1);
  return std::string(text);
}

bool TomlPatch::has_table(std::string_view table) const {
  return outline_.find(table) != nullptr || !outline_.below(table).empty();
}

std::string TomlPatch::path_of(std::string_view table, std::optional<std::size_t> item) const {
  // A table that may repeat need not be written as one that does.
  return item && outline_.find(item_path(table, *item)) ? item_path(table, *item) : std::string(table);
}

std::string TomlPatch::written(const Value& value) const {
  const TomlItem* model = nullptr;
  if (std::holds_alternative<Vec2>(value) || std::holds_alternative<std::vector<Vec2>>(value)) {
    for (const TomlItem& section : outline_.sections()) model = model ? model : first_pair(patch_, section);
  }
  return value_like(patch_, model, value);
}

std::string_view TomlPatch::equals_in(const TomlItem& table) const {
  const auto tight = [&](const TomlItem& entry) { return entry.begin == entry.key_end + 1; };
  if (!table.items.empty()) return tight(table.items.back()) ? "=" : " = ";
  for (const TomlItem& section : outline_.sections()) {
    if (!section.items.empty()) return equals_in(section);
  }
  return " = ";
}

void TomlPatch::change(const KeyInfo& key, std::span<const Change> changes) {
  const auto left_out = [](const Change& c) { return std::holds_alternative<std::monostate>(c.to); };
  if (!changes.empty() && !changes[0].item && !left_out(changes[0])) add_table(key.table);

  std::map<std::string, std::vector<std::size_t>> stale_points;
  for (const Change& change : changes) {
    const std::string table = path_of(key.table, change.item);
    const std::string path = key_path(table, key.name);
    const Node* const node = outline_.find(path);
    if (left_out(change)) {
      if (node) remove({node, 1});
    } else if (!node) {
      add_key(table, key.name, written(as_written(key, change.to)));
    } else if (key.type == KeyType::points) {
      stale_points[path] = change_points(*node->item, std::get<std::vector<Vec2>>(change.from),
                                         std::get<std::vector<Vec2>>(change.to));
    } else {
      const bool is_list = patch_.text()[node->item->begin] == '[';
      replace_value(patch_, *node->item, change.from, is_list ? change.to : as_written(key, change.to));
    }
  }
  commit();
  for (const auto& [path, indices] : stale_points) {
    const Node* const node = outline_.find(path);
    if (node && !indices.empty()) remove_items(patch_, *node->item, indices, node->statement);
  }
  commit();
}

/// Moves and adds points, and returns those that are then to be removed.
std::vector<std::size_t> TomlPatch::change_points(const TomlItem& list, std::span<const Vec2> from,
                                                  std::span<const Vec2> to) {
  const Origins origins = align(from, to);
  for (std::size_t i = 0; i < to.size(); ++i) {
    if (origins[i]) replace_value(patch_, list.items[*origins[i]], from[*origins[i]], to[i]);
  }
  const ListSteps steps(from.size(), origins);
  Insertions insertions;
  for (const ListSteps::Run& run : steps.added) {
    const TomlItem* const model =
        from.empty() ? nullptr : &list.items[std::max<std::size_t>(run.before, 1) - 1];
    for (const Vec2 point : to.subspan(run.first, run.count))
      insertions[run.before].push_back(point_like(patch_, model, point));
  }
  insert_items(patch_, list, insertions);
  return steps.removed;
}

void TomlPatch::add_key(std::string_view table, std::string_view name, std::string_view value) {
  // Where the table is written as dotted keys, such as `world.drag = 1`, the new key is dotted too.
  std::string_view home = table;
  while (!outline_.find(home)) home = TableInfo{home}.parent();
  const TomlItem& holder = *outline_.find(home)->item;
  const std::string prefix =
      key_path(table.substr(home.empty() ? 0 : std::min(home.size() + 1, table.size())), "");
  const std::string entry = fmt::format("{}{}{}{}", prefix, name, equals_in(holder), value);

  if (outline_.find(home)->parent) {
    const std::string text =
        holder.items.empty() && holder.end == holder.begin + 2 ? ' ' + entry + ' ' : entry;
    return insert_items(patch_, holder, {{holder.items.size(), {text}}});
  }
  const TomlItem* last = nullptr;
  for (const TomlItem& other : holder.items) {
    if (other.key.starts_with(prefix)) last = &other;
  }
  add_line_after(holder, last, entry);
}

void TomlPatch::add_line_after(const TomlItem& table, const TomlItem* last, const std::string& line) {
  const std::vector<TomlItem>& sections = outline_.sections();
  if (last || &table != sections.data()) {
    const TomlItem& above = last ? *last : table;
    patch_.insert(patch_.next_line(above.end), fmt::format("{}{}\n", patch_.indent(above.start), line));
  } else if (sections.size() > 1) {
    patch_.insert(patch_.above_comments(sections[1].start, 0), line + "\n\n");
  } else {
    patch_.insert(patch_.text().size(), line + '\n');
  }
}

/// Items within brackets or braces go together, since they share commas.
void TomlPatch::remove(std::span<const Node> nodes) {
  std::vector<std::size_t> indices;
  const Node* listed = nullptr;
  std::size_t removed_up_to = 0;
  for (const Node& node : nodes) {
    const TomlItem& item = *node.item;
    if (item.start < removed_up_to) continue;
    removed_up_to = node.parent ? item.end : item.section_end();
    if (node.statement == item.start) {
      patch_.cut(item.start, removed_up_to);
    } else {
      indices.push_back(static_cast<std::size_t>(&item - node.parent->items.data()));
      listed = &node;
    }
  }
  if (listed) remove_items(patch_, *listed->parent, indices, listed->statement);
}

}  // namespace engine
