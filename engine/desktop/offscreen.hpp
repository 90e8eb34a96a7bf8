#pragma once

#include <memory>

#include "engine/gl/image.hpp"

namespace engine {

/// A current GL 3.3 context that draws into memory, and needs no display. All use of EGL is behind this.
class Offscreen {
 public:
  static Result<std::unique_ptr<Offscreen>> open(PixelSize size);

  Offscreen() = default;
  Offscreen(const Offscreen&) = delete;
  Offscreen& operator=(const Offscreen&) = delete;
  ~Offscreen() { close(); }

 private:
  Result<> make_context(void* display);
  void close();

  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace engine
