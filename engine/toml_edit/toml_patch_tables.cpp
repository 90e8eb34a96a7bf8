#include <fmt/format.h>

#include "engine/data/key_path.hpp"
#include "engine/toml_edit/toml_patch.hpp"

// The part of `TomlPatch` that adds and removes whole tables.
namespace engine {
namespace {

std::size_t section_end(const TomlItem& section) {
  return section.items.empty() ? section.end : section.items.back().end;
}

}  // namespace

void TomlPatch::add_table(std::string_view table) {
  // A heading such as [a.b] implies the table `a`, but gives its keys nowhere to stand.
  const auto is_key = [&](const Node& node) {
    return node.parent != nullptr && node.parent->key.size() < table.size();
  };
  if (outline_.find(table) || std::ranges::any_of(outline_.below(table), is_key)) return;

  const std::size_t dot = table.rfind('.');
  const std::string_view outer = table.substr(0, dot == std::string::npos ? 0 : dot);
  const Node* const outer_spot = outline_.find(outer);
  if (outer_spot ? outer_spot->parent != nullptr : has_table(outer)) {
    add_key(outer, table.substr(dot + 1), "{}");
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

/// Puts a new heading before the first that comes later in a well-kept file.
void TomlPatch::add_section(std::string_view table, const std::string& text) {
  const auto rank = [&](std::string_view path) {
    return std::ranges::find(tables_, path.substr(0, path.find('[')), &TableInfo::name);
  };
  const std::vector<TomlItem>& sections = outline_.sections();
  for (std::size_t i = 1; i < sections.size(); ++i) {
    if (rank(sections[i].key) <= rank(table)) continue;
    // What is said above an inner table is about the outer one too.
    const bool inner = sections[i].key.starts_with(key_path(table, ""));
    const std::size_t limit = inner ? sections[i].start : section_end(sections[i - 1]);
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
    // Dotted keys can spell only one, so it is written afresh with the others.
    remove_table(table);
    count = 0;
    origins.assign(origins.size(), std::nullopt);
  }
  if (grows) make_repeatable(table);

  const ListSteps steps(count, origins);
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
    remove(stale);
    commit();
  }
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
  const std::size_t top = model ? patch_.above_comments(model->start, section_end(model[-1])) : 0;
  const std::string gap = top == 0 || patch_.blank_line(top - 1) ? "\n" : "";
  std::string text;
  for (const Settings& settings : items)
    text.append(text.empty() ? "" : gap).append(section_text(table, model, settings));
  if (!model) {
    add_section(table, text);
  } else if (index == 0) {
    patch_.insert(top, text + gap);
  } else {
    patch_.insert(patch_.below_comments(section_end(*model)), gap + text);
  }
}

std::string TomlPatch::section_text(std::string_view table, const TomlItem* model,
                                    const Settings& settings) const {
  std::string text = model ? std::string(patch_.between(patch_.line_start(model->start), model->end))
                           : fmt::format("[[{}]]", table);
  const std::string_view indent = model && !model->items.empty() ? patch_.indent(model->items[0].start) : "";
  const std::string_view equals = equals_in(model ? *model : outline_.sections()[0]);
  for (const Setting& setting : settings)
    text += fmt::format("\n{}{}{}{}", indent, setting.name, equals, written(setting.value));
  return text + '\n';
}

std::string TomlPatch::braces_text(const TomlItem* model, const Settings& settings) const {
  const bool padded = !model || model->items.empty() || model->items[0].start > model->begin + 1;
  const std::string_view equals = equals_in(model ? *model : outline_.sections()[0]);
  const std::string_view separator = model ? separator_in(patch_, *model) : ", ";
  std::string text;
  for (const Setting& setting : settings)
    text +=
        fmt::format("{}{}{}{}", text.empty() ? "" : separator, setting.name, equals, written(setting.value));
  return padded ? "{ " + text + " }" : '{' + text + '}';
}

}  // namespace engine
