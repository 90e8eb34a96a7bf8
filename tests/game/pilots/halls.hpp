#pragma once

#include <fmt/format.h>

#include <string>

// Parts of the text of small levels with events and loads.
namespace lander::test::halls {

inline std::string box(double left, double bottom, double right, double top) {
  return fmt::format("[[rock]]\npoints = [[{0}, {1}], [{2}, {1}], [{2}, {3}], [{0}, {3}]]\n", left, bottom,
                     right, top);
}

/// A hall under a roof, with the start at its left and the pad "home" at its right.
inline std::string hall(const std::string& lander = "") {
  return "[world]\nedges = \"walls\"\n[terrain]\npoints = [[0, 100], [1280, 100]]\n"
         "[lander]\nposition = [200, 400]\nfuel = 400\n" +
         lander + "[[pad]]\nname = \"home\"\nleft = 1050\nright = 1170\n" + box(0, 600, 1280, 640);
}

/// A wall across the hall at `x`, and last the rock that fills its gap.
inline std::string door_at(double x) {
  return box(x, 90, x + 20, 250) + box(x, 400, x + 20, 600) + box(x, 250, x + 20, 400);
}

inline std::string slides_up(const std::string& event, double seconds = 2) {
  return fmt::format("travel = [0, 150]\nmotion = \"once\"\nperiod = {}\nstarts = \"{}\"\n", seconds, event);
}

inline std::string pickup(const std::string& name, double x, double y) {
  return fmt::format("[[pickup]]\nname = \"{}\"\nposition = [{}, {}]\nscore = 10\n", name, x, y);
}

inline std::string trigger(const std::string& name, double x, double y) {
  return fmt::format("[[trigger]]\nname = \"{}\"\nposition = [{}, {}]\nsize = [60, 60]\n", name, x, y);
}

inline std::string timer(const std::string& name, double delay) {
  return fmt::format("[[trigger]]\nname = \"{}\"\ndelay = {}\n", name, delay);
}

inline std::string crate(const std::string& keys = "", double x = 350) {
  return fmt::format("[[load]]\nname = \"crate\"\nposition = [{}, 112]\nto = \"home\"\nscore = 900\n", x) +
         keys;
}

inline const std::string home_after_crate = "[[stop]]\npad = \"home\"\nafter = \"crate\"\n";
inline const std::string crumbling_stop =
    hall() +
    "[[pad]]\nname = 'ledge'\nleft = 500\nright = 640\ny = 350\nfloating = true\nuntil = 'got'\n"
    "[[stop]]\npad = 'ledge'\nname = 'got'\n[[stop]]\npad = 'home'\n";
inline const std::string vault = hall() + door_at(640) + slides_up("key") + pickup("key", 80, 180);

}  // namespace lander::test::halls
