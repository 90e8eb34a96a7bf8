#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>

#include "engine/core/files.hpp"
#include "game/levels/level.hpp"

namespace lander::test {

/// Flat ground at y = 100 with a pad from 580 to 700, under the default start.
inline const std::string flat_ground =
    "[terrain]\npoints = [[0, 100], [1280, 100]]\n\n[[pad]]\nleft = 580\nright = 700\n";

/// Throws, with the diagnostics, where the text is not a valid level.
LevelPtr level_from(const std::string& text);

/// A path in the checkout, such as "tests/data/levels/flat.toml".
engine::Path source_path(std::string_view relative);

std::string read_text(const engine::Path& path);

/// Writes in place, as a plain editor does.
void write_text(const engine::Path& path, std::string_view text);

/// Asks until `done()`, which another thread or program will make true. Throws where that takes a minute.
void wait_until(const std::function<bool()>& done);

/// A fresh folder that is removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const engine::Path& path() const { return path_; }
  engine::Path operator/(const engine::Path& name) const { return path_ / name; }

 private:
  engine::Path path_;
};

}  // namespace lander::test
