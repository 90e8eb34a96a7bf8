#pragma once

#include "engine/gl/host.hpp"
#include "engine/web/canvas.hpp"

namespace engine {

/// The door to the browser: a module on a page's canvas. The `Stage` in stage.ts drives it.
class Browser {
 public:
  /// `panels` may be null. Nothing is drawn before `open_context`.
  Browser(emscripten::val stage, Module& module, Jobs& jobs, Panels* panels)
      : canvas_(std::move(stage)), loop_(module), jobs_(jobs), panels_(panels) {}

  /// Takes the WebGL 2 context of the canvas that `selector` finds, at first and each time that it has been
  /// restored. False where that cannot draw.
  bool open_context(const std::string& selector);

  /// The context is lost. The module stands still until there is another.
  void close_context();

  void frame(double milliseconds);

  /// No frame may come for a long time, or ever: the module loses the focus, and its saves are made.
  void suspend();

  /// Holds or lets go of an action, as its key would, for a control on the page.
  void hold(Action action, bool down);

  Canvas* canvas() { return &canvas_; }

 private:
  Canvas canvas_;
  Loop loop_;
  Jobs& jobs_;
  Panels* panels_;
  std::uintptr_t context_ = 0;
  std::optional<Shaders> shaders_;
  std::optional<Host> host_;
};

}  // namespace engine
