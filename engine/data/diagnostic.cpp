#include "engine/data/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <tuple>
#include <utility>

#include "engine/core/utf8.hpp"

namespace engine {
namespace {

constexpr std::size_t excerpt_width = 90;

/// Moves through a text to one place after another, so that a hundred places cost no more than the last.
class Quoter {
 public:
  explicit Quoter(std::string_view text) : rest_(text) {}

  void quote(Diagnostic& diagnostic) {
    const Place place = *diagnostic.place;
    for (; line_number_ < place.line; ++line_number_) {
      line_ = take_line(rest_);
      skipped_ = 0;
    }
    const std::size_t skip = place.column > excerpt_width * 2 / 3 ? place.column - excerpt_width / 3 : 0;
    line_.remove_prefix(first_characters(line_, skip - std::exchange(skipped_, skip)).size());
    const std::string_view shown = first_characters(line_, excerpt_width);
    diagnostic.excerpt = (skip > 0 ? "…" : "") + printable(shown) + (shown.size() < line_.size() ? "…" : "");
    diagnostic.excerpt_column = place.column - skip + (skip > 0 ? 1 : 0);
  }

 private:
  std::string_view rest_;
  std::string_view line_;  ///< Without its first `skipped_` characters.
  std::size_t line_number_ = 0;
  std::size_t skipped_ = 0;
};

std::string_view ansi_colour(const DiagnosticLine& line) {
  if (line.role == DiagnosticLine::Role::source) return "0";
  if (line.role == DiagnosticLine::Role::location) return "34";
  return line.severity == Severity::error ? "1;31" : "1;33";
}

}  // namespace

std::string Diagnostic::sentence() const {
  return hint.empty() ? message : message + ": " + hint;
}

bool has_errors(std::span<const Diagnostic> diagnostics) {
  return std::ranges::any_of(diagnostics, [](const Diagnostic& d) { return d.severity == Severity::error; });
}

Failure first_error(std::span<const Diagnostic> diagnostics) {
  const auto error = std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity);
  assert(error != diagnostics.end());
  return {error->place ? fmt::format("line {}: {}", error->place->line, error->sentence())
                       : error->sentence()};
}

void finish_diagnostics(Diagnostics& diagnostics, std::string_view text) {
  std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& d) {
    const Place place = d.place.value_or(Place{});
    return std::tuple(!d.place, place.line, place.column);
  });
  Quoter quoter(text);
  for (Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.place) quoter.quote(diagnostic);
  }
  std::ranges::stable_sort(
      diagnostics, {}, [](const Diagnostic& d) { return std::tuple(d.severity, d.fault == Fault::content); });
}

Place place_at(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {.line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
          .column = character_count(before.substr(before.rfind('\n') + 1)) + 1};
}

std::string_view line_of(std::string_view text, std::size_t line) {
  for (; line > 1 && !text.empty(); --line) take_line(text);
  return take_line(text);
}

std::string backticked(std::string_view text) {
  const std::string_view shown = first_characters(text, 40);
  return fmt::format("`{}{}`", printable(shown), shown.size() < text.size() ? "…" : "");
}

std::vector<DiagnosticLine> lay_out(const Diagnostic& diagnostic, std::string_view file) {
  using Role = DiagnosticLine::Role;
  std::vector<DiagnosticLine> lines;
  const auto add = [&](Role role, std::string_view text) {
    lines.push_back({role, diagnostic.severity, printable(text)});
  };
  add(Role::heading, (diagnostic.severity == Severity::error ? "error: " : "warning: ") + diagnostic.message);
  if (!diagnostic.place) {
    add(Role::location, fmt::format(" --> {}", file));
    if (!diagnostic.hint.empty()) add(Role::hint, "  = " + diagnostic.hint);
    return lines;
  }
  const Place& place = *diagnostic.place;
  const std::string number = std::to_string(place.line);
  const std::string gutter(number.size(), ' ');
  const std::string_view before = first_characters(diagnostic.excerpt, diagnostic.excerpt_column - 1);
  const std::string_view marked =
      first_characters(std::string_view(diagnostic.excerpt).substr(before.size()), place.length);
  // A place may lie past the end of its line.
  const std::size_t indent = column_count(before) + diagnostic.excerpt_column - 1 - character_count(before);
  add(Role::location, fmt::format("{}--> {}:{}:{}", gutter, file, place.line, place.column));
  add(Role::location, gutter + " |");
  add(Role::source, fmt::format("{} | {}", number, diagnostic.excerpt));
  add(Role::hint,
      fmt::format("{} | {}{} {}", gutter, std::string(indent, ' '),
                  std::string(std::max<std::size_t>(column_count(marked), 1), '^'), diagnostic.hint));
  return lines;
}

std::string format_diagnostics(std::span<const Diagnostic> diagnostics, std::string_view file,
                               bool coloured) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    for (const DiagnosticLine& line : lay_out(diagnostic, file)) {
      text += coloured ? fmt::format("\x1b[{}m{}\x1b[0m\n", ansi_colour(line), line.text) : line.text + '\n';
    }
    text += '\n';
  }
  return text;
}

}  // namespace engine
