#pragma once

#include <set>

#include "engine/gl/gl_renderer.hpp"
#include "engine/gl/surface.hpp"
#include "engine/host/loop.hpp"
#include "engine/host/panels.hpp"

namespace engine {

/// Paints a module, and its panels over it. Those are Dear ImGui in the engine's typeface and colours, with
/// no `imgui.ini`.
class Painter {
 public:
  /// `panels` may be null, and so is `surface` for an offscreen picture.
  Painter(const Shaders& shaders, Panels* panels, Surface* surface)
      : renderer_(shaders), panels_(panels), surface_(surface) {}
  ~Painter() { stop_imgui(); }

  void paint(Loop& loop, const Surface::Shape& shape);

  /// The panels take presses only. A release always goes on to the game, so that nothing sticks.
  bool panels_take(const Event& event) const;

  /// Whether one of the panels' text fields has the keyboard.
  bool typing() const;

  FrameCost& cost() { return cost_; }

 private:
  bool has_imgui() const { return scale_ > 0; }
  void start_imgui(double scale, double density);
  void stop_imgui();
  void note_letters(std::string_view text);
  void reload_font();
  void draw_panels(Vec2 picture_size);

  GlRenderer renderer_;
  Panels* panels_;
  Surface* surface_;
  FrameCost cost_;
  double scale_ = 0;                 ///< Sizes the panels in window units.
  double density_ = 1;               ///< The pixels in one of those.
  std::set<char32_t> more_letters_;  ///< Those that the panels have shown, beyond the usual alphabets.
  bool lacks_letters_ = false;
};

}  // namespace engine
