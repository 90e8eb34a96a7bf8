#include <fmt/core.h>

#include "engine/data/syntax_advice.hpp"
#include "engine/data/syntax_recovery.hpp"
#include "engine/data/toml_tree.hpp"

namespace engine {
namespace {

std::variant<toml::table, SyntaxScene> try_parse(std::string_view text) {
  // Decoding took the byte order mark off. The parser would skip a second one, and miscount the columns.
  if (text.starts_with("\xEF\xBB\xBF")) return SyntaxScene(text, {}, {});
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    return SyntaxScene(text, place_of(error.source()), error.description());
  }
}

/// Reports one syntax error after another, putting a stand-in for each line at fault and parsing again.
class Salvage {
 public:
  Salvage(std::string_view text, const TomlLimits& limits, Diagnostics& diagnostics)
      : text_(text), limits_(limits), diagnostics_(diagnostics) {}

  /// Nothing where what is left cannot be trusted to say what the author meant.
  std::optional<toml::table> run() {
    constexpr std::size_t reparse_budget = 500'000;
    for (std::size_t rounds_left = std::min(reparse_budget / (text_.size() + 1), most_diagnostics);;
         --rounds_left) {
      auto parsed = try_parse(text_);
      if (auto* root = std::get_if<toml::table>(&parsed))
        return keeps_keys_ ? std::optional(std::move(*root)) : std::nullopt;
      if (!get_past(std::get<SyntaxScene>(parsed)) || rounds_left == 0 || check_limits(text_, limits_))
        return std::nullopt;
    }
  }

  const std::set<std::size_t>& broken_lines() const { return broken_lines_; }

 private:
  bool get_past(const SyntaxScene& scene) {
    const std::size_t line = scene.place.line;
    const Diagnostic error = explain_syntax_error(scene);
    if (broken_lines_.contains(line)) return false;
    if (!broken_lines_.contains(line - 1) || !is_prose(scene)) diagnostics_.push_back(error);

    const std::optional<StandIn> stand_in = stand_in_for(scene);
    if (!stand_in) return false;
    keeps_keys_ = keeps_keys_ && stand_in->keeps_keys;
    broken_lines_.insert(line);
    mended_ = std::string(text_).replace(static_cast<std::size_t>(scene.line.data() - text_.data()),
                                         scene.line.size(), stand_in->line);
    text_ = mended_;
    return true;
  }

  std::string_view text_;
  std::string mended_;
  const TomlLimits& limits_;
  Diagnostics& diagnostics_;
  std::set<std::size_t> broken_lines_;
  bool keeps_keys_ = true;
};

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

std::optional<Document> Document::parse(std::string_view text, const TomlLimits& limits,
                                        Diagnostics& diagnostics) {
  std::optional<Document> document = salvage(text, limits, diagnostics);
  return document && document->tree_->broken_lines.empty() ? document : std::nullopt;
}

std::optional<Document> Document::salvage(std::string_view text, const TomlLimits& limits,
                                          Diagnostics& diagnostics) {
  if (std::optional<Diagnostic> refusal = check_limits(text, limits)) {
    diagnostics.push_back(std::move(*refusal));
    return std::nullopt;
  }
  Salvage attempt(text, limits, diagnostics);
  std::optional<toml::table> root = attempt.run();
  if (!root) return std::nullopt;
  return Document(std::make_shared<Tree>(Tree{std::move(*root), attempt.broken_lines()}));
}

bool Document::is_newer_than(std::int64_t known, Diagnostics& diagnostics) const {
  const toml::node* const node = tree_->root.get("format");
  if (!node || !node->is_number()) return false;
  const double format =
      node->is_integer() ? static_cast<double>(node->as_integer()->get()) : node->as_floating_point()->get();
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
