#include "engine/audio/openal/openal_speaker.hpp"

#include <AL/alext.h>

#include <algorithm>
#include <cassert>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <thread>

#include "engine/audio/openal/openal_mixer.hpp"
#include "engine/core/mailbox.hpp"
#include "engine/platform/process.hpp"

namespace engine {
namespace {

constexpr std::chrono::duration<double> mixer_step(OpenAlMixer::step_seconds);

/// A running device mixes silence all the time, so it is paused after this much.
constexpr std::chrono::seconds rest_after(2);

/// Longer than a device takes to play out what has already been mixed.
constexpr std::chrono::milliseconds drain_time(80);

/// How often, while there is sound to play, it looks for another output.
constexpr std::chrono::seconds look_every(1);

/// Silences OpenAL's log, unless the user has asked to hear from it. Returns whether quiet is wanted.
bool quieten_openal() {
  if (const char* const chosen = std::getenv("ALSOFT_LOGLEVEL")) return std::string_view(chosen) == "0";
  ::putenv(const_cast<char*>("ALSOFT_LOGLEVEL=0"));  // Windows has no `setenv`.
  return true;
}

bool is_connected(ALCdevice* device) {
  ALCint connected = ALC_TRUE;
  alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
  return connected != ALC_FALSE;
}

/// The game's thread only notes what it wants. The speaker's own thread makes every call to OpenAL.
class OpenAlSpeaker final : public Speaker {
 public:
  OpenAlSpeaker(bool quiet, std::string (*default_output)())
      : default_output_(default_output),
        thread_([this, quiet](const std::stop_token& stop) { run(stop, quiet); }) {}

  void load(std::span<const Clip> clips) override {
    const std::scoped_lock lock(mutex_);
    assert(!loaded_);
    loaded_ = true;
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

  void play(std::size_t clip, Tone tone) override {
    const std::scoped_lock lock(mutex_);
    assert(clip < clips_.size());
    if (requests_.gain > 0) requests_.voices[clip].play = tone;
    wake_if_audible();
  }

  void stream(const std::shared_ptr<SoundStream>& stream, double gain) override {
    const std::scoped_lock lock(mutex_);
    requests_.stream = stream;
    requests_.stream_gain = stream ? gain : 0;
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
      std::optional<Tone> play;
    };
    std::vector<Voice> voices;
    std::shared_ptr<SoundStream> stream;
    double stream_gain = 0;
    double gain = 1;

    bool audible() const {
      const auto sounds = [](const Voice& voice) { return voice.play || voice.tone.gain > 0; };
      return gain > 0 && (stream_gain > 0 || std::ranges::any_of(voices, sounds));
    }
  };

  void wake_if_audible() {
    if (requests_.audible()) changed_.notify_one();
  }

  enum class Ending : std::uint8_t { left, never_opened, lost };

  void run(const std::stop_token& stop, bool quiet) {
    if (quiet) quieten_drivers();
    Ending ending = play_on_default_output(stop);
    // Another output usually takes over from one that is unplugged, so only a second failure is told.
    constexpr int told_at = 2;
    if (ending == Ending::never_opened) {
      notice_.put("No sound device could be opened, so the game is silent.");
      failures_ = told_at;
    }
    for (; !stop.stop_requested(); ending = play_on_default_output(stop)) {
      if (ending != Ending::left) ++failures_;
      if (ending != Ending::left && failures_ == told_at)
        notice_.put("The sound device has gone, so the game is silent.");
      if (failures_ >= told_at && !wait_to_try_again(stop)) return;
    }
  }

  Ending play_on_default_output(const std::stop_token& stop) {
    const std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device(alcOpenDevice(nullptr),
                                                                       alcCloseDevice);
    constexpr std::array<ALCint, 5> plain_stereo{ALC_HRTF_SOFT, ALC_FALSE, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE,
                                                 0};
    const auto mixer = device ? OpenAlMixer::open(device.get(), plain_stereo) : nullptr;
    if (!mixer) return Ending::never_opened;

    const std::string output = default_output_();
    mixer->load(wait_for_clips(stop));
    take_requests();  // A sound that was asked for while the device opened would come too late.
    auto next_look = std::chrono::steady_clock::now() + look_every;
    for (bool sounding = false, leaving = false; is_connected(device.get()); sounding = mixer->advance()) {
      if (!sounding && leaving) std::this_thread::sleep_for(drain_time);
      if (!sounding && (leaving || !wait_for_sound(device.get(), stop))) return Ending::left;
      if (const auto now = std::chrono::steady_clock::now(); now >= next_look) {
        next_look = now + look_every;
        failures_ = 0;
        leaving = leaving || default_output_() != output;
      }
      leaving = leaving || stop.stop_requested();
      pass_requests(*mixer, leaving);
      std::this_thread::sleep_for(mixer_step);
    }
    return Ending::lost;
  }

  /// False where it is time to stop instead.
  bool wait_to_try_again(const std::stop_token& stop) {
    take_requests();
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, stop, look_every, [] { return false; });
    return changed_.wait(lock, stop, [this] { return requests_.audible(); }) && !stop.stop_requested();
  }

  std::vector<Clip> wait_for_clips(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return loaded_; });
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
    for (Requests::Voice& voice : requests_.voices) voice.play.reset();
  }

  void pass_requests(OpenAlMixer& mixer, bool fading_out) {
    take_requests();
    mixer.set_gain(fading_out ? 0 : taken_.gain);
    mixer.stream(taken_.stream, taken_.stream_gain);
    for (std::size_t clip = 0; clip < taken_.voices.size(); ++clip) {
      mixer.sustain(clip, taken_.voices[clip].tone);
      if (const std::optional<Tone> tone = taken_.voices[clip].play) mixer.play(clip, *tone);
    }
  }

  std::string (*default_output_)();
  int failures_ = 0;  ///< Since a device last played for a while.
  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool loaded_ = false;
  std::vector<Clip> clips_;
  Requests requests_;
  Requests taken_;
  Mailbox<std::string> notice_;
  std::jthread thread_;
};

}  // namespace

std::string default_sound_output() {
  alcGetString(nullptr, ALC_ALL_DEVICES_SPECIFIER);  // Only this makes OpenAL look again.
  const char* const name = alcGetString(nullptr, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
  return name ? name : "";
}

std::unique_ptr<Speaker> open_speaker(std::string (*default_output)()) {
  return std::make_unique<OpenAlSpeaker>(quieten_openal(), default_output);
}

}  // namespace engine
