#pragma once

// OpenAL tries one sound system after another, and each reports its own failure on standard error. These
// silence them, unless the user has set ALSOFT_LOGLEVEL in order to hear from them.
namespace engine {

/// Changes the environment, so it belongs on the main thread. Returns whether quiet is wanted.
bool quieten_openal();

/// Loads the libraries of ALSA and JACK, where there are any, so it takes a moment.
void quieten_drivers();

}  // namespace engine
