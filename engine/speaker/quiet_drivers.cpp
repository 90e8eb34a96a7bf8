#include "engine/speaker/quiet_drivers.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <string_view>

namespace engine {
namespace {

void ignore_alsa(const char*, int, const char*, int, const char*, ...) {}
void ignore_jack(const char*) {}

/// The library stays loaded, because unloading it would forget the handler.
template <class Returned, class Handler>
void install_handler(const char* library, const char* setter, Handler* handler) {
  void* const loaded = ::dlopen(library, RTLD_LAZY);
  void* const function = loaded ? ::dlsym(loaded, setter) : nullptr;
  if (function) reinterpret_cast<Returned (*)(Handler*)>(function)(handler);
}

}  // namespace

bool quieten_openal() {
  constexpr const char* variable = "ALSOFT_LOGLEVEL";
  if (const char* const chosen = std::getenv(variable)) return std::string_view(chosen) == "0";
  ::setenv(variable, "0", 0);
  return true;
}

void quieten_drivers() {
  install_handler<int>("libasound.so.2", "snd_lib_error_set_handler", ignore_alsa);
  install_handler<void>("libjack.so.0", "jack_set_error_function", ignore_jack);
  install_handler<void>("libjack.so.0", "jack_set_info_function", ignore_jack);
}

}  // namespace engine
