#include "game/python/module/bindings.hpp"

// lander/_native.pyi declares and describes all that is bound.
NB_MODULE(_native, module) {
  const nanobind::exception<lander::LevelError> level_error(module, "LevelError", PyExc_ValueError);
  module.attr("VERSION") = LANDER_VERSION;
  lander::bind_episodes(module);
  lander::bind_pictures(module);
}
