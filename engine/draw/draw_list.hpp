#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/draw/text_style.hpp"

namespace engine {

/// A picture as plain data, in pixels from the top left, painted in the order in which it was recorded.
///
/// Each switch of kind, but for triangles after text, costs a draw call. The list keeps its memory when it is
/// cleared, so a steady frame allocates nothing.
class DrawList {
 public:
  struct Vertex {
    float x, y;
    Colour colour;
  };

  /// An anti-aliased stroke with round ends. The renderer hands these to the GPU as they are.
  struct Line {
    float x0, y0, x1, y1;
    float width;
    Colour colour;
  };

  struct Text {
    Vec2 at;  ///< The left end, half way up a capital letter.
    TextStyle style;
    std::size_t first, size;  ///< In `characters_`.
  };

  enum class Kind : std::uint8_t { triangles, lines, text };

  /// A run of vertices, lines or texts.
  struct Batch {
    Kind kind;
    std::size_t first, count;
  };

  DrawList();
  void clear();

  void triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) { triangle(a, b, c, colour, colour, colour); }
  void triangle(Vec2 a, Vec2 b, Vec2 c, Colour at_a, Colour at_b, Colour at_c);

  void line(Vec2 a, Vec2 b, double width, Colour colour) { *add_lines(1) = make_line(a, b, width, colour); }
  void dot(Vec2 centre, double radius, Colour colour) { line(centre, centre, 2 * radius, colour); }
  void polyline(std::span<const Vec2> points, double width, Colour colour);
  /// A polyline whose last point is joined to its first.
  void outline(std::span<const Vec2> points, double width, Colour colour);

  /// One line of UTF-8. `at` is half way up a capital letter, at the side that `style` aligns to.
  void text(Vec2 at, std::string_view characters, const TextStyle& style);

  std::span<const Batch> batches() const { return batches_; }
  std::span<const Vertex> vertices() const { return vertices_; }
  std::span<const Line> lines() const { return {lines_.data(), line_count_}; }
  std::span<const Text> texts() const { return texts_; }
  std::string_view characters_of(const Text& run) const {
    return std::string_view(characters_).substr(run.first, run.size);
  }

 private:
  static Line make_line(Vec2 a, Vec2 b, double width, Colour colour) {
    return {static_cast<float>(a.x), static_cast<float>(a.y),   static_cast<float>(b.x),
            static_cast<float>(b.y), static_cast<float>(width), colour};
  }

  void extend(Kind kind, std::size_t first, std::size_t count) {
    if (batches_.empty() || batches_.back().kind != kind) batches_.push_back({kind, first, 0});
    batches_.back().count += count;
  }

  Line* add_lines(std::size_t count) {
    extend(Kind::lines, line_count_, count);
    line_count_ += count;
    if (line_count_ > lines_.size()) lines_.resize(2 * line_count_);
    return &lines_[line_count_ - count];
  }

  std::vector<Batch> batches_;
  std::vector<Vertex> vertices_;
  std::vector<Line> lines_;  ///< Never shrinks, so that recording does not first fill it with zeros.
  std::size_t line_count_ = 0;
  std::vector<Text> texts_;
  std::string characters_;
};

}  // namespace engine
