#include "engine/audio/openal/openal_speaker.hpp"

#include <AL/alext.h>

#include <algorithm>
#include <cassert>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "engine/audio/openal/openal_mixer.hpp"
#include "engine/core/mailbox.hpp"
#include "engine/platform/quiet_drivers.hpp"

namespace engine {
namespace {

constexpr std::chrono::duration<double> mixer_step(OpenAlMixer::step_seconds);

/// A running device mixes silence all the time, so it is paused after this much.
constexpr std::chrono::seconds rest_after(2);

/// Longer than a device takes to play out what has already been mixed.
constexpr std::chrono::milliseconds drain_time(80);

bool is_connected(ALCdevice* device) {
  ALCint connected = ALC_TRUE;
  alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
  return connected != ALC_FALSE;
}

/// The game's thread only notes what it wants. The speaker's own thread makes every call to OpenAL.
class OpenAlSpeaker final : public Speaker {
 public:
  explicit OpenAlSpeaker(bool quiet)
      : thread_([this, quiet](const std::stop_token& stop) { run(stop, quiet); }) {}

  void load(std::span<const Clip> clips) override {
    const std::scoped_lock lock(mutex_);
    assert(clips_.empty());
    clips_.assign(clips.begin(), clips.end());
    requests_.voices.resize(clips.size());
    changed_.notify_one();
  }

  void sustain(std::size_t clip, Tone tone) override {
    const std::scoped_lock lock(mutex_);
    assert(clip < clips_.size());
    requests_.voices[clip].tone = tone;
    wake_if_audible();
  }

  void play(std::size_t clip) override {
    const std::scoped_lock lock(mutex_);
    assert(clip < clips_.size());
    requests_.voices[clip].play = requests_.gain > 0;
    wake_if_audible();
  }

  void set_gain(double gain) override {
    const std::scoped_lock lock(mutex_);
    requests_.gain = gain;
    wake_if_audible();
  }

  std::optional<std::string> take_notice() override { return notice_.take(); }

 private:
  struct Requests {
    struct Voice {
      Tone tone;
      bool play = false;
    };
    std::vector<Voice> voices;
    double gain = 1;

    bool audible() const {
      return gain > 0 &&
             std::ranges::any_of(voices, [](const Voice& v) { return v.play || v.tone.gain > 0; });
    }
  };

  void wake_if_audible() {
    if (requests_.audible()) changed_.notify_one();
  }

  void run(const std::stop_token& stop, bool quiet) {
    if (quiet) quieten_drivers();
    const std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device(alcOpenDevice(nullptr),
                                                                       alcCloseDevice);
    constexpr std::array<ALCint, 3> plain_stereo{ALC_HRTF_SOFT, ALC_FALSE, 0};
    const auto mixer = device ? OpenAlMixer::open(device.get(), plain_stereo) : nullptr;
    if (!mixer) return notice_.put("No sound device could be opened, so the game is silent.");

    mixer->load(wait_for_clips(stop));
    take_requests();  // A sound that was asked for while the device opened would come too late.
    while (is_connected(device.get()) && wait_for_sound(device.get(), stop)) {
      do {
        pass_requests(*mixer, stop);
        std::this_thread::sleep_for(mixer_step);
      } while (mixer->advance());
      if (stop.stop_requested()) std::this_thread::sleep_for(drain_time);
    }
    if (!stop.stop_requested()) notice_.put("The sound device has gone, so the game is silent.");
  }

  std::vector<Clip> wait_for_clips(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return !clips_.empty(); });
    return stop.stop_requested() ? std::vector<Clip>{} : clips_;
  }

  /// False where it is time to stop instead.
  bool wait_for_sound(ALCdevice* device, const std::stop_token& stop) {
    const auto wanted = [this] { return requests_.audible(); };
    if (std::unique_lock lock(mutex_); changed_.wait_for(lock, stop, rest_after, wanted))
      return !stop.stop_requested();
    if (stop.stop_requested()) return false;
    alcDevicePauseSOFT(device);
    if (std::unique_lock lock(mutex_); !changed_.wait(lock, stop, wanted)) return false;
    alcDeviceResumeSOFT(device);
    return !stop.stop_requested();
  }

  /// Works on a copy, so that the game's thread never waits on OpenAL.
  void take_requests() {
    const std::scoped_lock lock(mutex_);
    taken_ = requests_;
    for (Requests::Voice& voice : requests_.voices) voice.play = false;
  }

  void pass_requests(OpenAlMixer& mixer, const std::stop_token& stop) {
    take_requests();
    mixer.set_gain(stop.stop_requested() ? 0 : taken_.gain);
    for (std::size_t clip = 0; clip < taken_.voices.size(); ++clip) {
      mixer.sustain(clip, taken_.voices[clip].tone);
      if (taken_.voices[clip].play) mixer.play(clip);
    }
  }

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<Clip> clips_;
  Requests requests_;
  Requests taken_;
  Mailbox<std::string> notice_;
  std::jthread thread_;
};

}  // namespace

std::unique_ptr<Speaker> open_speaker() {
  return std::make_unique<OpenAlSpeaker>(quieten_openal());
}

}  // namespace engine
