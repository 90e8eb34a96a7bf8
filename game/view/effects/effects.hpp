#pragma once

#include "game/view/shot.hpp"

// Flames, dust, wrecks and fireworks. Each is worked out from the time alone, so it pauses and rewinds with
// the flight.
namespace lander {

/// Triangles: the main flame, the retro-thruster's, and their light.
void draw_flames(const Canvas& canvas, const Pose& pose, const Moment& moment);

/// Lines: sparks, and puffs from the side jets.
void draw_jets(const Canvas& canvas, const Pose& pose, const Moment& moment);

/// Lines: dust that the last second's burns have lifted from the ground.
void draw_dust(const Canvas& canvas, const Camera& camera, const Attempt& attempt, std::uint64_t age);

/// Lines: for a moment after a knock, its sparks, and a ring of the armour that is left. The plate that it
/// cost flies off.
void draw_knock(const Canvas& canvas, const Shot& shot);

/// Lines: sparks that fly up from `site`, `seconds` after an impact. A knock's `force` is 1.
void draw_sparks(const Canvas& canvas, const Pose& site, double force, double seconds, std::uint64_t seed);

inline constexpr Colour flame_colour = rgb(0xff9a3c);

/// After this many seconds, nothing of a celebration moves.
inline constexpr double celebration_seconds = 5;

/// Lines: a halo round the lander, and fireworks over it. A better landing gets more fireworks. With reduced
/// motion there is only the halo.
void draw_celebration(const Canvas& canvas, const Shot& shot, bool new_best);

/// After this many seconds, nothing of a wreck moves.
inline constexpr double wreck_seconds = 3.2;

/// Triangles and then lines: a crashed lander. For a moment nothing moves. Then its parts fly on with its
/// velocity, bounce and come to rest round a scorch. They are simulated from the crash in every frame, so
/// there is no state to keep.
void draw_wreck(const Canvas& canvas, const Shot& shot, std::span<const LanderPart> parts);

/// How far the blast has thrown the picture, in pixels, `seconds` after a crash.
Vec2 crash_shake(const Canvas& canvas, double seconds);

/// Triangles: the blast's light over the whole picture. It comes once, and is never bright enough to dazzle.
void draw_crash_flash(const Canvas& canvas, double seconds);

}  // namespace lander
