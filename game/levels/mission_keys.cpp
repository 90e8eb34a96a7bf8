#include <array>

#include "game/levels/key_makers.hpp"

namespace lander::keys {
namespace {

constexpr KeyInfo travel(Words table) {
  return pair(table, "travel", any, {-400, 400}, "units", "It eases out by this much, and back.");
}

constexpr KeyInfo period(Words table) {
  return number(table, "period", {0.1, huge}, {2, 30}, "s", "The time to travel out and back once.");
}

constexpr KeyInfo phase(Words table) {
  return number(table, "phase", {0, 1}, {0, 1}, "", "How far through its period it starts.");
}

constexpr KeyInfo centre(Words table) {
  return required(pair(table, "position", any, {0, 1280}, "units", "Where its centre is."));
}

constexpr std::array all_mission_keys{
    key<&D::pads, &PadDesign::motion, &Motion::travel>(travel("pad")),
    key<&D::pads, &PadDesign::motion, &Motion::period>(period("pad")),
    key<&D::pads, &PadDesign::motion, &Motion::phase>(phase("pad")),
    key<&D::rocks, &Rock::motion, &Motion::travel>(travel("rock")),
    key<&D::rocks, &Rock::motion, &Motion::period>(period("rock")),
    key<&D::rocks, &Rock::motion, &Motion::phase>(phase("rock")),

    key<&D::stops, &StopDesign::pad>(
        required(text("stop", "pad", 40, "The `name` of a pad. It may not be that of the stop before."))),
    key<&D::stops, &StopDesign::cargo>(number("stop", "cargo", {0, 1e9}, {0, 2}, "",
                                              "The mass that is carried from here to the next stop.")),
    key<&D::stops, &StopDesign::text>(text("stop", "text", 200, "What is said on arrival.")),

    key<&D::pickups, &Pickup::position>(centre("pickup")),
    key<&D::pickups, &Pickup::radius>(
        number("pickup", "radius", positive, {4, 60}, "units", "The size of its circle.")),
    key<&D::pickups, &Pickup::fuel>(number("pickup", "fuel", from_zero, {0, 100}, "",
                                           "The fuel that it gives, as far as the tank holds it.")),
    key<&D::pickups, &Pickup::score>(
        whole("pickup", "score", from_zero, {0, 1000}, "The points that it adds to a landing.")),

    key<&D::fields, &Field::position>(centre("field")),
    key<&D::fields, &Field::size>(
        required(pair("field", "size", positive, {10, 800}, "units", "The width and height of its box."))),
    key<&D::fields, &Field::push>(
        pair("field", "push", any, {-100, 100}, "units/s²", "An acceleration, the same all through it.")),
    key<&D::fields, &Field::pull>(
        number("field", "pull", any, {-100, 100}, "units/s²",
               "An acceleration towards its centre, the same at any distance. Negative repels.")),
    key<&D::fields, &Field::drag>(
        number("field", "drag", {0, 10}, {0, 4}, "1/s", "Adds to the world's drag.")),
    key<&D::fields, &Field::period>(number("field", "period", from_zero, {0, 20}, "s",
                                           "It is on for the first half of each. With 0 it is always on.")),
    key<&D::fields, &Field::phase>(phase("field")),

    key<&D::signs, &Sign::position>(centre("sign")),
    key<&D::signs, &Sign::text>(required(
        text("sign", "text", 200, "Its words. `{thrust}` and the like show the key as it is now bound."))),
};

}  // namespace

std::span<const LevelKey> mission_keys() {
  return all_mission_keys;
}

}  // namespace lander::keys
