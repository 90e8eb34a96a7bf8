#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

#include "engine/core/utf8.hpp"
#include "engine/draw/colour.hpp"

namespace engine {

enum class Align : std::uint8_t { left, centre, right };

/// The typeface is monospaced, so measuring text needs no font. A wide letter takes two columns.
struct TextStyle {
  double size = 15;  ///< Of the em, in pixels. It is drawn at the nearest whole size.
  Colour colour = rgb(0xffffff);
  Align align = Align::left;
  bool bold = false;
  double spacing = 0;  ///< Extra pixels between characters.
  /// A name such as "SCORE", by which tests find the text. It is not drawn, and must outlive the draw list.
  std::string_view label{};

  /// The width of a column. It is whole pixels, so that every character is as sharp as the first.
  double advance() const { return std::max(std::round(std::round(size) * 0.6) + std::round(spacing), 1.0); }
  double width_of(std::string_view text) const { return advance() * static_cast<double>(column_count(text)); }
  std::size_t characters_in(double width) const {
    return static_cast<std::size_t>(std::max(width, 0.0) / advance());
  }

  TextStyle in(Colour other) const { return {size, other, align, bold, spacing, label}; }
  TextStyle aligned(Align other) const { return {size, colour, other, bold, spacing, label}; }
  TextStyle labelled(std::string_view other) const { return {size, colour, align, bold, spacing, other}; }
};

}  // namespace engine
