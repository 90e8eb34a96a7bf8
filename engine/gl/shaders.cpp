#include "engine/gl/shaders.hpp"

#include <glad/gl.h>

#include "engine/core/number_text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/data/encoding.hpp"
#include "engine/gl/embedded_assets.hpp"

namespace engine {
namespace {

constexpr std::size_t shader_size_limit = mebibyte;

/// The vertex and fragment shader of each `DrawList::Kind`.
constexpr std::array<std::array<std::string_view, 2>, 3> stages{
    {{"fill.vert", "fill.frag"}, {"line.vert", "line.frag"}, {"fill.vert", "text.frag"}}};

/// Drivers begin a message with `0:12(5):`, `0(12) :` or `ERROR: 0:12:`.
std::optional<Place> place_in_message(std::string_view message) {
  const std::size_t start = std::min(message.find("0:"), message.find("0("));
  if (start > 10) return std::nullopt;
  message.remove_prefix(start + 2);
  const auto take_number = [&] {
    const std::string_view digits = message.substr(0, message.find_first_not_of("0123456789"));
    message.remove_prefix(digits.size());
    return parse_whole<std::size_t>(digits).value_or(0);
  };
  Place place{.line = take_number()};
  if (message.starts_with('(')) {
    message.remove_prefix(1);
    place.column = std::max<std::size_t>(take_number(), 1);
  }
  return place.line > 0 ? std::optional(place) : std::nullopt;
}

Diagnostics diagnostics_from_log(std::string_view log, std::string_view source) {
  Diagnostics diagnostics;
  while (!log.empty()) {
    const std::string_view message = trimmed(take_line(log));
    if (message.empty()) continue;
    diagnostics.push_back({Severity::error, Fault::syntax, place_in_message(message), std::string(message),
                           "the last good shader is still in use"});
  }
  if (diagnostics.empty())
    diagnostics.push_back({Severity::error, Fault::syntax, {}, "the driver refused the shader"});
  finish_diagnostics(diagnostics, source);
  return diagnostics;
}

/// The sources name the desktop's version of GLSL in their first line.
std::string in_this_dialect(std::string source) {
#ifdef __EMSCRIPTEN__
  // `flat` is defined away, because Metal and Direct3D emulate it slowly. A line's corners all have the same
  // values anyway.
  source.replace(0, source.find('\n'), "#version 300 es\nprecision highp float;\n#define flat\n#line 2");
#endif
  return source;
}

Diagnostics attach(GLuint program, std::string_view name, const FileContent& content) {
  if (!content) return {{Severity::error, Fault::file, {}, "cannot read the shader: " + content.message()}};
  Diagnostics diagnostics;
  const std::optional<DecodedText> source = decode_text(*content, diagnostics);
  if (!source) return diagnostics;

  const GLuint shader = glCreateShader(name.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
  const std::string translated = in_this_dialect(source->text);
  const char* const text = translated.c_str();
  glShaderSource(shader, 1, &text, nullptr);
  glCompileShader(shader);
  GLint compiled = GL_FALSE;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  std::array<char, 4096> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return compiled == GL_TRUE ? Diagnostics{} : diagnostics_from_log(log.data(), source->text);
}

Diagnostics link_program(GLuint program) {
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 4096> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return diagnostics_from_log(log.data(), {});
  }
  // The atlas stays on unit 0, and two kinds of sampler may not share one.
  glUseProgram(program);
  glUniform1i(glGetUniformLocation(program, "lines"), 1);
  return {};
}

}  // namespace

Shaders::Shaders(std::optional<Path> folder, Jobs* jobs) : folder_(std::move(folder)) {
  if (folder_) {
    const auto is_there = [&](const EmbeddedFile& file) { return path_exists(*folder_ / file.name); };
    // A folder that has none of them is more likely a mistake, and fails as it is read.
    const bool has_some = std::ranges::any_of(embedded_shaders(), is_there);
    for (const EmbeddedFile& file : embedded_shaders()) {
      const Path path = *folder_ / file.name;
      Source source{file.name, read_file(path, shader_size_limit)};
      if (jobs) {
        source.saves = {*jobs, Queue::urgent, SaveDetector(path, shader_size_limit, source.text),
                        std::identity(), FileWatcher::leisurely};
      }
      if (has_some && !is_there(file)) source.text = std::string(file.bytes);
      sources_.push_back(std::move(source));
    }
    first_failure_ = rebuild(false);
  }
  if (!usable()) rebuild(true);
}

Shaders::~Shaders() {
  for (const GLuint program : programs_) glDeleteProgram(program);
}

void Shaders::use(DrawList::Kind kind, Vec2 picture_size, double time) const {
  const GLuint program = programs_[static_cast<std::size_t>(kind)];
  glUseProgram(program);
  glUniform2f(glGetUniformLocation(program, "picture_size"), static_cast<float>(picture_size.x),
              static_cast<float>(picture_size.y));
  glUniform1f(glGetUniformLocation(program, "time"), static_cast<float>(time));
}

std::optional<ShaderReloaded> Shaders::reload() {
  if (first_failure_) return std::exchange(first_failure_, std::nullopt);
  std::optional<std::string_view> saved;
  for (Source& source : sources_) {
    if (std::optional<FileContent> content = source.saves.take()) {
      source.text = std::move(*content);
      saved = source.name;
    }
  }
  if (!saved) return std::nullopt;
  return rebuild(false).value_or(ShaderReloaded{file_of(*saved), {}});
}

std::optional<ShaderReloaded> Shaders::rebuild(bool embedded) {
  const auto source_of = [&](std::string_view name) {
    return embedded ? FileContent(std::string(
                          std::ranges::find(embedded_shaders(), name, &EmbeddedFile::name)->bytes))
                    : std::ranges::find(sources_, name, &Source::name)->text;
  };
  std::optional<ShaderReloaded> failure;
  const auto check = [&](std::string_view name, Diagnostics diagnostics) {
    if (!failure && !diagnostics.empty()) failure = {file_of(name), std::move(diagnostics)};
  };
  decltype(programs_) fresh{};
  for (std::size_t i = 0; i < fresh.size() && !failure; ++i) {
    fresh[i] = glCreateProgram();
    for (const std::string_view name : stages[i]) check(name, attach(fresh[i], name, source_of(name)));
    if (!failure) check(stages[i].back(), link_program(fresh[i]));
  }
  if (!failure) std::swap(fresh, programs_);
  for (const GLuint program : fresh) glDeleteProgram(program);
  return failure;
}

std::string Shaders::file_of(std::string_view name) const {
  return (folder_.value_or(Path{}) / name).string();
}

}  // namespace engine
