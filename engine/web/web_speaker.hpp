#pragma once

#include <emscripten/val.h>

#include "engine/audio/speaker.hpp"

namespace engine {

/// Web Audio, by way of the `Speaker` in speaker.ts. A page has no threads, so a timer makes the clips and
/// the stream between frames, a little at a time.
class WebSpeaker final : public Speaker {
 public:
  explicit WebSpeaker(emscripten::val speaker);
  WebSpeaker(const WebSpeaker&) = delete;
  WebSpeaker& operator=(const WebSpeaker&) = delete;
  ~WebSpeaker() override;

 private:
  void follow(const Mix& mix) override;
  void make_more();

  emscripten::val speaker_;
  int timer_;
  Mix told_{.gain = -1};  ///< What the script knows. It needs the first gain too.
  std::size_t clips_made_ = 0;
  std::vector<StereoSample> block_;
};

}  // namespace engine
