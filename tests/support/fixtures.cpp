#include "tests/support/fixtures.hpp"

#include <cstdlib>
#include <fstream>
#include <thread>

#include "game/levels/read_level.hpp"

namespace lander::test {

LevelPtr level_from(const std::string& text) {
  const LoadedLevel loaded = read_level(text, {.default_name = "Test"});
  if (!loaded.level) throw std::runtime_error(engine::format_diagnostics(loaded.diagnostics, "test level"));
  return loaded.level;
}

engine::Path source_path(std::string_view relative) {
  return engine::Path(LANDER_SOURCE_DIR) / relative;
}

std::string read_text(const engine::Path& path) {
  const auto bytes = engine::read_file(path, 64 * engine::mebibyte);
  if (!bytes) throw std::runtime_error(path.string() + ": " + bytes.message());
  return *bytes;
}

void write_text(const engine::Path& path, std::string_view text) {
  std::ofstream(path, std::ios::binary) << text;
}

void wait_until(const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("what was awaited never came");
    std::this_thread::yield();
  }
}

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "lander-test-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace lander::test
