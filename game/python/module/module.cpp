#include "game/python/module/bindings.hpp"

NB_MODULE(_native, module) {
  const nanobind::exception<lander::LevelError> level_error(module, "LevelError", PyExc_ValueError);
  level_error.attr("__doc__") = "A level is missing or broken. The message names each place and cause.";
  module.attr("VERSION") = LANDER_VERSION;
  lander::bind_episodes(module);
  lander::bind_pictures(module);
}
