#pragma once

#include "engine/gl/image.hpp"
#include "engine/host/module.hpp"

namespace engine {

/// A window or a canvas with a current GL context, as a `Host` sees it. Nothing here waits for an event.
class Surface {
 public:
  struct Shape {
    PixelSize pixels;    ///< Empty while it is minimised.
    double scale = 1;    ///< The desktop's scale setting, such as 2 for 200%.
    double density = 1;  ///< The pixels in a window unit.
  };

  /// The system wants the picture again.
  struct Exposed {};
  /// A sentence for the player about a device.
  struct Notice {
    std::string text;
  };
  struct Pasted {
    std::string text;
  };
  using News = std::variant<Event, Exposed, Notice, Pasted>;

  Surface() {
    arriving_.reserve(64);
    taken_.reserve(64);
  }
  virtual ~Surface() = default;

  void add(News news) { arriving_.push_back(std::move(news)); }
  bool has_news() const { return !arriving_.empty(); }

  /// All that has happened since the last call. More may arrive while the caller goes through it.
  std::span<const News> take_news() {
    read_devices();
    taken_.clear();
    std::swap(taken_, arriving_);
    return taken_;
  }

  /// Fills in what the keyboard's layout prints on each key.
  virtual void read_key_labels(ControlLabels& labels) const = 0;

  /// A browser reads the clipboard in its own time, so the text that was asked for comes as news.
  virtual void use_clipboard(const ClipboardRequest&) {}

  /// Applies the title, full screen and vsync, where they have changed.
  virtual void follow(const Wishes& wishes) = 0;
  virtual Shape shape() const = 0;
  virtual void present() = 0;

  /// Dear ImGui's platform back end, which gives it the size and the input.
  virtual void start_imgui() = 0;
  virtual void begin_imgui_frame() = 0;
  virtual void stop_imgui() = 0;

 private:
  /// Adds the news that has to be asked for, such as a gamepad's.
  virtual void read_devices() {}

  std::vector<News> arriving_;
  std::vector<News> taken_;
};

}  // namespace engine
