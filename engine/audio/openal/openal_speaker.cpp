#include "engine/audio/openal/openal_speaker.hpp"

#include <AL/alext.h>

#include <algorithm>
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

  std::optional<std::string> take_notice() override { return notice_.take(); }

 private:
  void follow(const Mix& mix) override {
    const std::scoped_lock lock(mutex_);
    wanted_ = mix;
    if (has_work()) changed_.notify_one();
  }

  /// Whether there are clips to make, or something to hear. The mutex is held.
  bool has_work() const {
    const auto is_held = [](const Mix::Voice& voice) { return voice.clip.loops && voice.tone.gain > 0; };
    const bool is_news =
        !std::ranges::equal(wanted_.voices, taken_.voices, {}, &Mix::Voice::plays, &Mix::Voice::plays);
    return is_news ||
           (wanted_.gain > 0 && (wanted_.stream_gain > 0 || std::ranges::any_of(wanted_.voices, is_held)));
  }

  /// The mixer works on a copy, so that the game's thread never waits on OpenAL.
  const Mix& take_mix(bool muted) {
    const std::scoped_lock lock(mutex_);
    taken_ = wanted_;
    if (muted) taken_.gain = 0;
    return taken_;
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
    // The first call makes the clips. The second drops the sounds that were asked for meanwhile, which would
    // be late.
    mixer->follow(take_mix(true));
    mixer->follow(take_mix(true));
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
      mixer->follow(take_mix(leaving));
      std::this_thread::sleep_for(mixer_step);
    }
    return Ending::lost;
  }

  /// False where it is time to stop instead.
  bool wait_to_try_again(const std::stop_token& stop) {
    take_mix(true);
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, stop, look_every, [] { return false; });
    return changed_.wait(lock, stop, [this] { return has_work(); }) && !stop.stop_requested();
  }

  /// False where it is time to stop instead.
  bool wait_for_sound(ALCdevice* device, const std::stop_token& stop) {
    const auto wanted = [this] { return has_work(); };
    if (std::unique_lock lock(mutex_); changed_.wait_for(lock, stop, rest_after, wanted))
      return !stop.stop_requested();
    if (stop.stop_requested()) return false;
    alcDevicePauseSOFT(device);
    if (std::unique_lock lock(mutex_); !changed_.wait(lock, stop, wanted)) return false;
    alcDeviceResumeSOFT(device);
    return !stop.stop_requested();
  }

  std::string (*default_output_)();
  int failures_ = 0;  ///< Since a device last played for a while.
  std::mutex mutex_;
  std::condition_variable_any changed_;
  Mix wanted_;
  Mix taken_;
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
