#include "engine/gl/gl_renderer.hpp"

#include <glad/gl.h>

#include <cassert>
#include <cstddef>

#include "engine/core/utf8.hpp"

namespace engine {
namespace {

static_assert(sizeof(DrawList::Line) == 3 * sizeof(std::array<GLuint, 2>),
              "line.vert reads three texels of two words");

template <class T>
void upload(GLenum target, std::span<const T> items, GLenum usage = GL_STREAM_DRAW) {
  glBufferData(target, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), usage);
}

template <class Vertex>
void attribute(GLuint location, GLint count, GLenum type, GLboolean normalised, std::size_t offset) {
  glEnableVertexAttribArray(location);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
  const auto* const start = reinterpret_cast<const void*>(offset);
  glVertexAttribPointer(location, count, type, normalised, sizeof(Vertex), start);
}

std::vector<std::uint16_t> quad_indices() {
  std::vector<std::uint16_t> indices;
  indices.reserve(6 * most_lines_in_a_pass);
  for (std::size_t line = 0; line < most_lines_in_a_pass; ++line) {
    for (const std::size_t corner : {0U, 1U, 2U, 2U, 1U, 3U})
      indices.push_back(static_cast<std::uint16_t>(4 * line + corner));
  }
  return indices;
}

}  // namespace

GlRenderer::GlRenderer(const Shaders& shaders) : shaders_(shaders) {
  vertices_.reserve(131072);
  passes_.reserve(64);
  runs_.reserve(64);
  for (GLuint* array : {&triangle_array_, &line_array_}) glGenVertexArrays(1, array);
  for (GLuint* buffer : {&triangle_buffer_, &line_buffer_, &line_indices_}) glGenBuffers(1, buffer);
  glGenTextures(1, &line_texture_);

  glBindVertexArray(triangle_array_);
  glBindBuffer(GL_ARRAY_BUFFER, triangle_buffer_);
  attribute<Vertex>(0, 2, GL_FLOAT, GL_FALSE, offsetof(Vertex, x));
  attribute<Vertex>(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Vertex, colour));
  attribute<Vertex>(2, 2, GL_UNSIGNED_SHORT, GL_FALSE, offsetof(Vertex, u));

  glBindVertexArray(line_array_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, line_indices_);
  upload<std::uint16_t>(GL_ELEMENT_ARRAY_BUFFER, quad_indices(), GL_STATIC_DRAW);
#ifdef __EMSCRIPTEN__
  using Line = DrawList::Line;
  glBindBuffer(GL_ARRAY_BUFFER, line_buffer_);
  attribute<Line>(0, 4, GL_FLOAT, GL_FALSE, offsetof(Line, x0));
  attribute<Line>(1, 1, GL_FLOAT, GL_FALSE, offsetof(Line, width));
  attribute<Line>(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(Line, colour));
#endif
}

GlRenderer::~GlRenderer() {
  for (const GLuint array : {triangle_array_, line_array_}) glDeleteVertexArrays(1, &array);
  for (const GLuint buffer : {triangle_buffer_, line_buffer_, line_indices_}) glDeleteBuffers(1, &buffer);
  glDeleteTextures(1, &line_texture_);
}

void GlRenderer::render(const DrawList& list, Vec2 size) {
  glActiveTexture(GL_TEXTURE0);
  plan_passes(list, passes_);
  make_vertices(list);
  for (int retry = 0; atlas_.overflowed() && retry < 4; ++retry) {
    atlas_.start_afresh(retry > 0);
    make_vertices(list);
  }
  atlas_.bind();
  glBindBuffer(GL_ARRAY_BUFFER, triangle_buffer_);
  upload<Vertex>(GL_ARRAY_BUFFER, vertices_);

  glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

  line_count_ = list.lines().size();
  for (std::size_t i = 0; i < passes_.size(); ++i) {
    shaders_.use(passes_[i].kind, size, time_);
    // Without blending, a software renderer need not read what it covers.
    (runs_[i].opaque ? glDisable : glEnable)(GL_BLEND);
    if (passes_[i].kind == DrawList::Kind::lines) {
      // The driver paints one part of a long run while the next is made ready.
      if (i > 0 && passes_[i - 1].kind == DrawList::Kind::lines) glFlush();
      draw_lines(passes_[i].lines);
    } else {
      glBindVertexArray(triangle_array_);
      glDrawArrays(GL_TRIANGLES, static_cast<GLint>(runs_[i].first), static_cast<GLsizei>(runs_[i].count));
    }
  }
}

void GlRenderer::make_vertices(const DrawList& list) {
  vertices_.clear();
  runs_.clear();
  for (const Pass& pass : passes_) {
    Run run{vertices_.size(), 0, pass.kind == DrawList::Kind::triangles};
    for (const DrawList::Batch& batch : pass.batches) {
      if (batch.kind == DrawList::Kind::text) {
        for (const DrawList::Text& text : list.texts().subspan(batch.first, batch.count))
          add_glyphs(text, list.characters_of(text));
        continue;
      }
      for (const DrawList::Vertex& v : list.vertices().subspan(batch.first, batch.count)) {
        vertices_.push_back({v.x, v.y, v.colour, 0, 0});
        run.opaque = run.opaque && v.colour.a == 255;
      }
    }
    run.count = vertices_.size() - run.first;
    runs_.push_back(run);
  }
}

void GlRenderer::add_glyphs(const DrawList::Text& text, std::string_view characters) {
  constexpr double capital_height = 0.73;
  const TextStyle& style = text.style;
  const int size = static_cast<int>(std::clamp(std::round(style.size), 1.0, 400.0));
  const double baseline = std::round(text.at.y + size * capital_height / 2);
  for (double next = std::round(text.at.x); !characters.empty();) {
    const char32_t character = take_character(characters).value_or(replacement_character);
    const double pen = next;
    next += style.advance() * static_cast<double>(columns_of(character));
    const GlyphAtlas::Glyph glyph = atlas_.find(character, size, style.bold);
    if (glyph.width == 0) continue;
    const auto corner = [&](int across, int down) {
      const int x = across * glyph.width;
      const int y = down * glyph.height;
      return Vertex{static_cast<float>(pen + glyph.left + x), static_cast<float>(baseline + glyph.top + y),
                    style.colour, static_cast<std::uint16_t>(glyph.u + x),
                    static_cast<std::uint16_t>(glyph.v + y)};
    };
    vertices_.insert(vertices_.end(),
                     {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 0), corner(1, 1), corner(0, 1)});
  }
}

void GlRenderer::draw_lines(std::span<const DrawList::Line> lines) const {
  assert(lines.size() <= most_lines_in_a_pass);
  glBindVertexArray(line_array_);
#ifdef __EMSCRIPTEN__
  // WebGL has no buffer textures, and software renderers are slow at instancing.
  corners_.clear();
  for (const DrawList::Line& line : lines) corners_.insert(corners_.end(), 4, line);
  glBindBuffer(GL_ARRAY_BUFFER, line_buffer_);
  upload<DrawList::Line>(GL_ARRAY_BUFFER, corners_);
#else
  glActiveTexture(GL_TEXTURE1);
  glBindTexture(GL_TEXTURE_BUFFER, line_texture_);
  glBindBuffer(GL_TEXTURE_BUFFER, line_buffer_);
  upload(GL_TEXTURE_BUFFER, lines);
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32UI, line_buffer_);
  glActiveTexture(GL_TEXTURE0);
#endif
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * lines.size()), GL_UNSIGNED_SHORT, nullptr);
}

}  // namespace engine
