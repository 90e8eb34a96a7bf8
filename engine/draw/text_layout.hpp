#pragma once

#include <fmt/format.h>

#include <array>

#include "engine/draw/draw_list.hpp"

namespace engine {

/// A short formatted string that lives on the stack. Anything past its capacity is dropped.
class Label {
 public:
  Label() = default;

  template <class... Args>
  explicit Label(fmt::format_string<Args...> format, Args&&... args) {
    add(format, std::forward<Args>(args)...);
  }

  template <class... Args>
  Label& add(fmt::format_string<Args...> format, Args&&... args) {
    const char* const end =
        fmt::format_to_n(text_.data() + size_, text_.size() - size_, format, std::forward<Args>(args)...).out;
    size_ = static_cast<std::size_t>(end - text_.data());
    return *this;
  }

  std::string_view view() const { return {text_.data(), size_}; }
  operator std::string_view() const { return view(); }

 private:
  std::array<char, 160> text_{};
  std::size_t size_ = 0;
};

/// Takes as many whole words as fit in `columns` off the front of `text`, stopping at a line end.
std::string_view take_wrapped_line(std::string_view& text, std::size_t columns);

std::size_t wrapped_line_count(std::string_view text, std::size_t columns);

/// Draws one line, ending in an ellipsis where it is wider than `width`.
void clipped_text(DrawList& list, Vec2 at, std::string_view text, const TextStyle& style, double width);

struct Paragraph {
  double width;
  double line_height;
  std::size_t most_lines;
};

/// Draws wrapped text downwards from `at`, and returns how many lines that took.
std::size_t wrapped_text(DrawList& list, Vec2 at, std::string_view text, const TextStyle& style,
                         const Paragraph& paragraph);

}  // namespace engine
