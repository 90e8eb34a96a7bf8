#pragma once

#include <emscripten/val.h>

#include <utility>

#include "engine/gl/surface.hpp"
#include "engine/input/gamepad.hpp"

namespace engine {

/// A page's canvas. Its script, the `Stage` in stage.ts, tells it of input, and does what it asks.
/// Controls go by the names in `control_names`.
class Canvas final : public Surface {
 public:
  explicit Canvas(emscripten::val stage) : stage_(std::move(stage)) {}

  void resize(int width, int height, double density);
  void set_focus(bool focused);
  /// A key or a mouse button. `character` is what is printed on a key, or else empty.
  void press(const std::string& name, const std::string& character, bool down, bool repeat, bool ctrl,
             bool shift);
  void point(double x, double y) { enqueue(PointerMoved{{x, y}}); }
  void scroll(double steps) { enqueue(Scrolled{steps}); }
  void type(const std::string& text);
  /// Whether a field of a panel is waiting for text.
  bool typing() const;
  void paste(std::string text) { add(Pasted{std::move(text)}); }
  void enqueue(Event event) { waiting_.push_back(std::move(event)); }

  void read_key_labels(ControlLabels& labels) const override;
  void use_clipboard(const ClipboardRequest& request) override;
  void follow(const Wishes& wishes) override;
  Shape shape() const override { return shape_; }
  void present() override {}
  void start_imgui() override;
  void begin_imgui_frame() override;
  void stop_imgui() override { has_imgui_ = false; }

 private:
  void read_devices() override;
  void read_gamepads();

  emscripten::val stage_;
  Gamepads gamepads_;
  std::vector<GamepadReading> readings_;
  std::vector<Event> waiting_;  ///< Input that a frame has yet to take.
  /// A page learns the keyboard's layout only from the keys that are pressed.
  std::array<std::string, control_names.size()> characters_;
  Shape shape_;
  std::string title_;
  std::string clipboard_;        ///< ImGui borrows it.
  double last_imgui_frame_ = 0;  ///< In milliseconds.
  bool full_screen_ = false;
  bool focused_ = true;
  bool told_of_stick_ = false;
  bool has_imgui_ = false;
};

}  // namespace engine
