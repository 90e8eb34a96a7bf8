#pragma once

#include <functional>

#include "engine/desktop/image.hpp"
#include "engine/host/loop.hpp"
#include "engine/host/panels.hpp"

// The door to the desktop: a module in a window, or in a picture.
namespace engine {

class Jobs;

struct DesktopOptions {
  PixelSize size{1280, 720};
  std::optional<Path> shader_folder;  ///< Used and watched in place of the embedded shaders.
  Panels* panels = nullptr;
  /// Called after each frame has been presented, and as often while a minimised window has none.
  std::function<void()> after_frame;
  /// The name of the program's desktop entry, by which the desktop finds the window's icon.
  std::string program;
  /// Saves screenshots and watches shaders; the module pumps it. Where it is null, they get threads.
  /// A module that shares it gets all its news through it, so an idle window may sleep until a job ends.
  Jobs* jobs = nullptr;
  std::string_view icon;  ///< The bytes of a PNG file, for desktops that take an icon from the window.
  /// A file of gamepad mappings in SDL's format, which need not exist.
  std::optional<Path> gamepad_mappings;
  /// Called as a window that has been resized closes, with the `size` that would open it like that again.
  std::function<void(PixelSize)> keep_size;
};

/// Opens a window and runs the loop until it closes. Fails where there is no display or no OpenGL 3.3.
Result<> run_in_window(Loop& loop, const DesktopOptions& options);

/// Draws the loop's present frame with the same renderer, and needs no display.
Result<Image> take_picture(Loop& loop, const DesktopOptions& options);

}  // namespace engine
