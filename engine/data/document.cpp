#include <fmt/core.h>

#include "engine/core/utf8.hpp"
#include "engine/data/syntax_advice.hpp"
#include "engine/data/toml_tokens.hpp"
#include "engine/data/toml_tree.hpp"

namespace engine {
namespace {

std::variant<toml::table, Diagnostic> try_parse(std::string_view text) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    return explain_syntax_error(text, place_of(error.source()), error.description());
  }
}

/// Whether the lines after this one mean the same without it.
bool stands_alone(std::string_view line) {
  if (trimmed(line).starts_with("```")) return true;
  int depth = 0;
  bool assigns = false;
  TomlTokens tokens(line);
  while (const auto token = tokens.next()) {
    depth += static_cast<int>(token->opens()) - static_cast<int>(token->closes());
    assigns = assigns || token->is('=');
    if (token->text.starts_with(R"(""")") || token->text.starts_with("'''")) return false;
  }
  return assigns && depth == 0;
}

/// The parser stops at its first error. Blanking that line and trying again finds the next.
void report_syntax_errors(std::string text, Diagnostic error, Diagnostics& diagnostics) {
  constexpr std::size_t reparse_budget = 1'000'000;
  const std::size_t rounds = std::min(reparse_budget / (text.size() + 1), most_diagnostics);
  for (std::size_t round = 0;; ++round) {
    diagnostics.push_back(error);
    const std::string_view line = line_of(text, error.place->line);
    if (round == rounds || !stands_alone(line)) return;
    text.erase(static_cast<std::size_t>(line.data() - text.data()), line.size());
    const auto next = try_parse(text);
    const auto* later = std::get_if<Diagnostic>(&next);
    if (!later || later->place->line <= error.place->line) return;
    error = *later;
  }
}

/// One step down a path. A single `[table]` serves as item 0 of one that repeats.
const toml::node* child_of(const toml::node& node, const toml::path_component& step) {
  if (step.type() == toml::path_component_type::key)
    return node.is_table() ? node.as_table()->get(step.key()) : nullptr;
  return node.is_array() ? node.as_array()->get(step.index()) : &node;
}

}  // namespace

bool Reading::sound(std::string_view path) const {
  const auto within = [](std::string_view inner, std::string_view outer) {
    return inner.starts_with(outer) &&
           (inner.size() == outer.size() || inner[outer.size()] == '.' || inner[outer.size()] == '[');
  };
  return std::ranges::none_of(faulty,
                              [&](const std::string& bad) { return within(bad, path) || within(path, bad); });
}

std::optional<Document> Document::parse(std::string_view text, const TomlLimits& limits,
                                        Diagnostics& diagnostics) {
  if (std::optional<Diagnostic> refusal = check_limits(text, limits)) {
    diagnostics.push_back(std::move(*refusal));
    return std::nullopt;
  }
  auto parsed = try_parse(text);
  if (auto* root = std::get_if<toml::table>(&parsed))
    return Document(std::make_shared<Tree>(Tree{std::move(*root)}));
  report_syntax_errors(std::string(text), std::get<Diagnostic>(parsed), diagnostics);
  return std::nullopt;
}

bool Document::is_newer_than(std::int64_t known, Diagnostics& diagnostics) const {
  const toml::node* const node = tree_->root.get("format");
  if (!node || !node->is_number()) return false;
  const double format =
      node->is_integer() ? static_cast<double>(node->as_integer()->get()) : node->as_floating_point()->get();
  if (!(format >= static_cast<double>(known + 1))) return false;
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
