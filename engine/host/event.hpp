#pragma once

#include <string>
#include <variant>

#include "engine/core/files.hpp"
#include "engine/core/geometry.hpp"
#include "engine/data/diagnostic.hpp"
#include "engine/input/control.hpp"

namespace engine {

struct PointerMoved {
  Vec2 at;  ///< In pixels.
};

struct Scrolled {
  double steps;  ///< Positive is away from the user. A touchpad gives fractions.
  /// The whole steps that the fractions so far have come to, for what moves by rows. The frame loop sets
  /// this.
  int whole_steps = 0;
};

struct FileDropped {
  Path path;
};

struct FocusChanged {
  bool focused;
};

/// The close button. The window closes unless the module takes this, as it may to ask about unsaved work.
struct CloseRequested {};

/// A shader was saved. With any diagnostics, the last good shaders are still in use.
struct ShaderReloaded {
  std::string file;
  Diagnostics diagnostics;
};

struct ScreenshotSaved {
  Path path;
  Result<> result;
};

using Event = std::variant<ControlChanged, PointerMoved, Scrolled, FileDropped, FocusChanged, CloseRequested,
                           ShaderReloaded, ScreenshotSaved>;

}  // namespace engine
