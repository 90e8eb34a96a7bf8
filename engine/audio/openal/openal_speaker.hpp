#pragma once

#include <memory>

#include "engine/audio/speaker.hpp"

namespace engine {

/// The default sound device, through OpenAL Soft. It opens and synthesises on a thread of its own, so no call
/// waits; without a device it stays silent and has a notice. Destroying it fades out what is still sounding.
///
/// It sets an environment variable, so call it before starting other threads.
std::unique_ptr<Speaker> open_speaker();

}  // namespace engine
