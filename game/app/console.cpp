#include "game/app/console.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "engine/core/utf8.hpp"
#include "engine/platform/terminal.hpp"

namespace lander {
namespace {

using engine::Outlet;

void tell(std::string_view label, std::string_view message) {
  std::string text(label);
  while (!message.empty()) text += engine::printable(engine::take_line(message)) + '\n';
  write_to(Outlet::errors, text);
}

}  // namespace

Exit print(std::string_view text) {
  const std::error_code error = write_to(Outlet::output, text);
  return error ? fail("cannot write to standard output: " + error.message()) : Exit::done;
}

Exit fail(std::string_view message, Exit exit) {
  tell("error: ", message);
  engine::alert_without_terminal("Lunar Lander", message);
  return exit;
}

Exit check_saved(const engine::Result<>& result, const engine::Path& path) {
  return result ? Exit::done : fail(fmt::format("cannot write {}: {}", path.string(), result.message()));
}

void warn(std::string_view message) {
  tell("warning: ", message);
}

void show_diagnostics(std::span<const engine::Diagnostic> diagnostics, std::string_view file) {
  const char* const refusal = std::getenv("NO_COLOR");
  const bool coloured = (refusal == nullptr || *refusal == '\0') && engine::enable_error_colours();
  write_to(Outlet::errors, engine::format_diagnostics(diagnostics, file, coloured));
}

ProgressLine::~ProgressLine() {
  if (!shown_.empty()) write_to(Outlet::errors, fmt::format("\r{:{}}\r", "", shown_.size()));
}

void ProgressLine::show(int percent) {
  const std::string line = fmt::format("{}: {}%", task_, percent);
  if (line == shown_ || !engine::errors_go_to_a_terminal()) return;
  shown_ = line;
  write_to(Outlet::errors, '\r' + line);
}

}  // namespace lander
