#pragma once

#include <memory>

#include "engine/audio/speaker.hpp"

namespace engine {

/// The name of the output that the system now prefers. It asks the sound system, which takes a moment.
std::string default_sound_output();

/// The default sound device, through OpenAL Soft. It opens and synthesises on a thread of its own, so no call
/// waits. It opens anew when the device goes or `default_output` changes; while there is none it is silent,
/// and has a notice. Destroying it fades out what is still sounding.
///
/// It sets an environment variable, so call it before starting other threads.
std::unique_ptr<Speaker> open_speaker(std::string (*default_output)() = default_sound_output);

}  // namespace engine
