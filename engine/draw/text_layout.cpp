#include "engine/draw/text_layout.hpp"

namespace engine {
namespace {

void text_with_ellipsis(DrawList& list, Vec2 at, std::string_view text, const TextStyle& style,
                        std::size_t columns) {
  if (columns == 0) return;
  const std::string_view kept = first_columns(text, columns - 1);
  const double width = style.width_of(kept);
  if (style.align != Align::left) at.x -= (width + style.advance()) * (style.align == Align::right ? 1 : 0.5);
  list.text(at, kept, style.aligned(Align::left));
  list.text({at.x + width, at.y}, "…", style.aligned(Align::left));
}

bool starts_wide(std::string_view text) {
  return columns_of(take_character(text).value_or(replacement_character)) == 2;
}

bool starts_with_closing_mark(std::string_view text) {
  return !text.empty() && std::u32string_view(U"、。，．！？）」』").find(take_character(text).value_or(0)) !=
                              std::u32string_view::npos;
}

}  // namespace

std::string_view take_wrapped_line(std::string_view& text, std::size_t columns) {
  std::string_view line = first_columns(text, columns);
  // A Japanese or Chinese line may not begin with a closing mark, so the letter before it goes down too.
  if (starts_with_closing_mark(text.substr(line.size())))
    line = first_characters(line, std::max<std::size_t>(character_count(line), 1) - 1);
  if (line.empty()) line = first_characters(text, 1);
  std::size_t gap = text.substr(0, line.size() + 1).find('\n');
  // Japanese and Chinese have no spaces, so a line may break before any wide letter.
  if (gap == std::string_view::npos && line.size() < text.size() && !starts_wide(text.substr(line.size())))
    gap = text.rfind(' ', line.size());
  if (gap != std::string_view::npos) line = text.substr(0, gap);
  text.remove_prefix(line.size() + (gap != std::string_view::npos ? 1 : 0));
  return line;
}

std::size_t wrapped_line_count(std::string_view text, std::size_t columns) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_wrapped_line(text, columns);
  return count;
}

void clipped_text(DrawList& list, Vec2 at, std::string_view text, const TextStyle& style, double width) {
  const std::size_t columns = style.characters_in(width);
  if (column_count(text) <= columns) return list.text(at, text, style);
  text_with_ellipsis(list, at, text, style, columns);
}

std::size_t wrapped_text(DrawList& list, Vec2 at, std::string_view text, const TextStyle& style,
                         const Paragraph& paragraph) {
  const std::size_t columns = style.characters_in(paragraph.width);
  std::size_t count = 0;
  for (; !text.empty() && count < paragraph.most_lines; ++count, at.y += paragraph.line_height) {
    const std::string_view line = take_wrapped_line(text, columns);
    if (count + 1 == paragraph.most_lines && !text.empty()) {
      text_with_ellipsis(list, at, line, style, columns);
    } else {
      list.text(at, line, style);
    }
  }
  return count;
}

}  // namespace engine
