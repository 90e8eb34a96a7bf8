#include <fmt/format.h>

#include "engine/data/encoding.hpp"
#include "engine/data/toml_tree.hpp"

namespace engine {
namespace {

/// One step down a path. A single `[table]` serves as item 0 of one that repeats.
const toml::node* child_of(const toml::node& node, const toml::path_component& step) {
  if (step.type() == toml::path_component_type::key)
    return node.is_table() ? node.as_table()->get(step.key()) : nullptr;
  return node.is_array() ? node.as_array()->get(step.index()) : &node;
}

}  // namespace

bool Reading::read_well(std::string_view path) const {
  const auto within = [](std::string_view inner, std::string_view outer) {
    return inner.starts_with(outer) &&
           (inner.size() == outer.size() || inner[outer.size()] == '.' || inner[outer.size()] == '[');
  };
  return std::ranges::none_of(faulty,
                              [&](const std::string& bad) { return within(bad, path) || within(path, bad); });
}

bool is_toml_value(std::string_view word) {
  try {
    return !toml::parse("key = " + std::string(word)).empty();
  } catch (const toml::parse_error&) {
    return false;
  }
}

std::optional<Document> Document::parse(std::string_view text, const TomlLimits& limits,
                                        Diagnostics& diagnostics) {
  std::optional<Diagnostic> refusal = check_limits(text, limits);
  // Decoding took the byte order mark off. The parser would skip a second one, and miscount the columns.
  if (without_mark(text).size() < text.size()) refusal = explain_syntax_error(text, {}, {});
  if (refusal) {
    diagnostics.push_back(std::move(*refusal));
    return std::nullopt;
  }
  try {
    return Document(std::make_shared<Tree>(Tree{toml::parse(text)}));
  } catch (const toml::parse_error& error) {
    diagnostics.push_back(explain_syntax_error(text, engine::place_of(error.source()), error.description()));
    return std::nullopt;
  }
}

bool Document::is_newer_than(std::int64_t known, Diagnostics& diagnostics) const {
  const toml::node* const node = tree_->root.get("format");
  if (!node || !node->is_number()) return false;
  const double format = number_in(*node);
  if (!std::isfinite(format) || format < static_cast<double>(known + 1)) return false;
  diagnostics.push_back(
      {Severity::error, Fault::content, engine::place_of(node->source()),
       fmt::format("this file is in format {}, and needs a newer version of the program", format),
       fmt::format("update it; this version reads format {}", known)});
  return true;
}

std::optional<Place> Document::place_of(std::string_view path) const {
  const toml::node* node = &tree_->root;
  for (const toml::path_component& step : toml::path(path)) {
    const toml::node* const child = child_of(*node, step);
    if (!child) break;
    node = child;
  }
  if (node == &tree_->root) return std::nullopt;
  return engine::place_of(node->source());
}

bool Document::empty() const {
  return tree_->root.empty();
}

}  // namespace engine
