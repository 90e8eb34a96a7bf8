#include <fmt/format.h>

#include "engine/data/key_path.hpp"
#include "engine/toml_edit/toml_patch.hpp"

// The part of `TomlPatch` that adds, removes and reorders whole tables.
namespace engine {
namespace {

struct Extent {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// The text of one item of a table that repeats, with the comments that are about it.
struct ItemText {
  Extent above;  ///< The comment lines just above it.
  Extent body;
  Extent beside;         ///< The rest of its last line, where it is in braces.
  bool has_own_lines{};  ///< Where items share a line, no comment is taken to be about one of them.
};

ItemText text_of_item(const TextPatch& patch, const TomlOutline::Node& node) {
  const TomlItem& item = *node.item;
  const std::size_t top = patch.line_start(item.start);
  if (!node.parent) {
    const std::size_t above = patch.above_comments(item.start, (&item)[-1].section_end());
    const std::size_t end = patch.line_end(patch.below_comments(item.section_end()) - 1);
    // Comments that open the file are about all of it.
    return {{above == 0 ? top : above, top}, {top, end}, {end, end}, true};
  }
  const bool has_comma = item.comma != TomlItem::none && patch.same_line(item.end, item.comma);
  const std::size_t end = has_comma ? item.comma + 1 : item.end;
  if (!patch.starts_line(item.start) || !patch.ends_line(end)) return {.body = {item.start, item.end}};
  const std::size_t limit = &item == node.parent->items.data() ? node.parent->begin : (&item)[-1].end;
  return {{patch.above_comments(item.start, limit), top},
          {item.start, item.end},
          {end, patch.line_end(end)},
          true};
}

void cut_with_comments(TextPatch& patch, const ItemText& item) {
  const std::size_t top =
      item.has_own_lines ? item.above.begin + patch.indent(item.above.begin).size() : item.body.begin;
  patch.cut_all(top, item.body.end);
  if (item.beside.begin < item.beside.end) patch.cut_all(item.beside.begin, item.beside.end);
}

}  // namespace

void TomlPatch::add_table(std::string_view table) {
  // A heading such as [a.b] implies the table `a`, but gives its keys nowhere to stand.
  const auto is_key = [&](const Node& node) {
    return node.parent != nullptr && node.parent->key.size() < table.size();
  };
  if (outline_.find(table) || std::ranges::any_of(outline_.below(table), is_key)) return;

  const std::string_view outer = TableInfo{table}.parent();
  const Node* const outer_spot = outline_.find(outer);
  if (outer_spot ? outer_spot->parent != nullptr : has_table(outer)) {
    add_key(outer, TableInfo{table}.last_name(), "{}");
  } else {
    add_section(table, fmt::format("[{}]\n", table));
  }
  commit();
}

void TomlPatch::remove_table(std::string_view table) {
  std::vector<Node> nodes = outline_.below(table);
  if (const Node* const own = outline_.find(table)) nodes.insert(nodes.begin(), *own);
  remove(nodes);
  commit();
}

/// Puts a new heading where the format's order of tables would have it.
void TomlPatch::add_section(std::string_view table, const std::string& text) {
  const auto rank = [&](std::string_view path) {
    return std::ranges::find(tables_, path.substr(0, path.find('[')), &TableInfo::name);
  };
  const std::vector<TomlItem>& sections = outline_.sections();
  for (std::size_t i = 1; i < sections.size(); ++i) {
    if (rank(sections[i].key) <= rank(table)) continue;
    // Comments above [a.b] are about [a] too, so a new [a] goes below them.
    const bool inner = sections[i].key.starts_with(key_path(table, ""));
    const std::size_t limit = inner ? sections[i].start : sections[i - 1].section_end();
    return patch_.insert(patch_.above_comments(sections[i].start, limit), text + '\n');
  }
  const std::size_t end = patch_.text().size();
  patch_.insert(end, (patch_.blank_line(end - 1) ? "" : "\n") + text);
}

Origins TomlPatch::rearrange(std::string_view table, std::size_t count, Origins origins,
                             std::span<const Settings> items) {
  const bool grows = std::ranges::any_of(origins, [](const auto& origin) { return !origin; });
  const bool dotted = !outline_.find(table) && has_table(table);
  if (dotted && grows) {
    // Dotted keys can describe only one item, so that item is removed and written again with the new ones.
    remove_table(table);
    count = 0;
    origins.assign(origins.size(), std::nullopt);
  }
  if (grows) make_repeatable(table);

  const ListSteps steps(count, reorder(table, origins));
  for (const ListSteps::Run& run : steps.added)
    insert_tables(table, run.before, items.subspan(run.first, run.count));
  commit();

  std::vector<Node> stale;
  for (const std::size_t index : steps.removed) {
    if (const Node* const node = outline_.find(item_path(table, index))) stale.push_back(*node);
  }
  if (stale.size() < steps.removed.size()) {
    remove_table(table);
  } else {
    for (const Node& node : stale) {
      if (node.parent == nullptr || node.statement != node.item->start)
        cut_with_comments(patch_, text_of_item(patch_, node));
    }
    remove(stale);
    commit();
  }
  return origins;
}

/// Swaps the text of the items that stay until they are in their new order. Returns where each now is.
Origins TomlPatch::reorder(std::string_view table, Origins origins) {
  std::vector<std::size_t> kept;
  for (const auto& origin : origins) {
    if (origin) kept.push_back(*origin);
  }
  if (std::ranges::is_sorted(kept)) return origins;

  std::map<std::size_t, ItemText> texts;
  for (const std::size_t item : kept)
    texts[item] = text_of_item(patch_, *outline_.find(item_path(table, item)));
  const bool with_comments =
      std::ranges::all_of(texts, [](const auto& text) { return text.second.has_own_lines; });
  const auto put = [&](Extent place, Extent text) {
    patch_.replace(place.begin, place.end, patch_.between(text.begin, text.end));
  };
  auto place = texts.begin();
  for (auto& origin : origins) {
    if (!origin) continue;
    if (with_comments) put(place->second.above, texts[*origin].above);
    put(place->second.body, texts[*origin].body);
    if (with_comments) put(place->second.beside, texts[*origin].beside);
    origin = (place++)->first;
  }
  commit();
  return origins;
}

/// `[name]` becomes `[[name]]`, and `name = {...}` becomes `name = [{...}]`.
void TomlPatch::make_repeatable(std::string_view table) {
  const Node* const single = outline_.find(table);
  if (!single || (single->parent && !in_braces(*single->item))) return;
  patch_.insert(single->item->begin, "[");
  patch_.insert(single->item->end, "]");
  commit();
}

void TomlPatch::insert_tables(std::string_view table, std::size_t index, std::span<const Settings> items) {
  const Node* const neighbour = outline_.find(item_path(table, std::max<std::size_t>(index, 1) - 1));
  const TomlItem* const model = neighbour ? neighbour->item : nullptr;
  if (const Node* const list = outline_.find(table)) {
    Insertions insertions;
    for (const Settings& settings : items) insertions[index].push_back(braces_text(model, settings));
    return insert_items(patch_, *list->item, insertions);
  }
  const std::size_t top = model ? patch_.above_comments(model->start, model[-1].section_end()) : 0;
  const std::string gap = top == 0 || patch_.blank_line(top - 1) ? "\n" : "";
  std::string text;
  for (const Settings& settings : items)
    text.append(text.empty() ? "" : gap).append(section_text(table, model, settings));
  if (!model) {
    add_section(table, text);
  } else if (index == 0) {
    patch_.insert(top, text + gap);
  } else {
    patch_.insert(patch_.below_comments(model->section_end()), gap + text);
  }
}

std::string TomlPatch::section_text(std::string_view table, const TomlItem* model,
                                    const Settings& settings) const {
  std::string text = model ? std::string(patch_.between(patch_.line_start(model->start), model->end))
                           : fmt::format("[[{}]]", table);
  const std::string_view indent = model && !model->items.empty() ? patch_.indent(model->items[0].start) : "";
  const std::string_view equals = equals_in(model ? *model : outline_.sections()[0]);
  for (const auto& [name, value] : settings)
    text += fmt::format("\n{}{}{}{}", indent, name, equals, written(value));
  return text + '\n';
}

std::string TomlPatch::braces_text(const TomlItem* model, const Settings& settings) const {
  const bool padded = !model || model->items.empty() || model->items[0].start > model->begin + 1;
  const std::string_view equals = equals_in(model ? *model : outline_.sections()[0]);
  const std::string_view separator = model ? separator_in(patch_, *model) : ", ";
  std::string text;
  for (const auto& [name, value] : settings)
    text += fmt::format("{}{}{}{}", text.empty() ? "" : separator, name, equals, written(value));
  return padded ? "{ " + text + " }" : '{' + text + '}';
}

}  // namespace engine
