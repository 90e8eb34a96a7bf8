#pragma once

#include "engine/gl/painter.hpp"

namespace engine {

/// Runs a `Loop` on a `Surface`, a frame at a time. The caller, a desktop's loop or a browser, does the
/// waiting.
class Host {
 public:
  /// `shaders` must be usable, and `panels` may be null.
  Host(Surface& surface, Loop& loop, Jobs& jobs, Shaders& shaders, Panels* panels);

  /// Takes the input and the news, runs the ticks that are due by `now`, and draws if the picture has
  /// changed. The first call shows the game as it starts. Returns whether it drew, or would have if not
  /// minimised.
  bool frame(Instant now);

  /// Whether there is nothing to draw until an event or news comes.
  bool idle() const { return minimised() || (loop_.module().wishes().still && frames_owed_ == 0); }

 private:
  /// ImGui needs a few frames to settle after an event.
  static constexpr int frames_per_change = 3;

  void update(Duration elapsed);
  void collect_news();
  void deliver(const Event& event);
  void draw(Instant now);
  void save_screenshot(const Path& path);
  bool minimised() const { return surface_.shape().pixels.width <= 0 || surface_.shape().pixels.height <= 0; }

  Surface& surface_;
  Loop& loop_;
  Jobs& jobs_;
  Shaders& shaders_;
  Painter painter_;
  std::shared_ptr<Mailbox<ScreenshotSaved>> screenshots_ = std::make_shared<Mailbox<ScreenshotSaved>>();
  std::optional<Instant> last_frame_;
  std::optional<Instant> last_drawn_;
  int frames_owed_ = frames_per_change;
};

}  // namespace engine
