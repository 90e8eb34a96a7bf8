#include "engine/web/web_speaker.hpp"

#include <emscripten/eventloop.h>

#include <utility>

namespace engine {
namespace {

/// A block lasts several turns of the timer, so the stream keeps up where frames are slow.
constexpr double turn_milliseconds = 20;
constexpr std::size_t block_size = sample_rate / 10;

}  // namespace

WebSpeaker::WebSpeaker(emscripten::val speaker)
    : speaker_(std::move(speaker)),
      timer_(emscripten_set_interval([](void* self) { static_cast<WebSpeaker*>(self)->make_more(); },
                                     turn_milliseconds, this)),
      block_(block_size) {}

WebSpeaker::~WebSpeaker() {
  emscripten_clear_interval(timer_);
}

void WebSpeaker::follow(const Mix& mix) {
  for (std::size_t clip = 0; clip < told_.voices.size(); ++clip) {
    const Mix::Voice& voice = mix.voices[clip];
    const bool played = voice.plays != told_.voices[clip].plays;
    if (played || voice.tone != told_.voices[clip].tone)
      speaker_.call<void>(played ? "play" : "sustain", clip, voice.tone.gain, voice.tone.pitch,
                          voice.tone.pan);
  }
  if (mix.stream_gain != told_.stream_gain) speaker_.call<void>("setStreamGain", mix.stream_gain);
  if (mix.gain != told_.gain) speaker_.call<void>("setGain", mix.gain);
  told_ = mix;
}

void WebSpeaker::make_more() {
  if (clips_made_ < told_.voices.size()) {
    const Samples samples = told_.voices[clips_made_++].clip.synthesise();
    speaker_.call<void>("add", emscripten::typed_memory_view(samples.size(), samples.data()));
  }
  while (told_.stream_gain > 0 && speaker_.call<bool>("wantsBlock")) {
    told_.stream->render(block_);
    speaker_.call<void>("addBlock", emscripten::typed_memory_view(2 * block_size, &block_.front().left));
  }
}

}  // namespace engine
