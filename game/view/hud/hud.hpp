#pragma once

#include "game/view/cards/cards.hpp"
#include "game/view/hud/edge_pointers.hpp"
#include "game/view/hud/gauges.hpp"
#include "game/view/overlays.hpp"

// The instruments, marks and guides of a flight. None of them is part of the world.
namespace lander {

/// The row along the top: fuel, altitude, the three gauges, state and score, and the status row under them.
void draw_instruments(const Canvas& canvas, const Shot& shot, const Snapshot& flight,
                      const FlightCaption& caption);

/// What the level has a use for just now: its next stop, armour, errands, cargo, pickups and par.
void draw_status_row(const Canvas& canvas, const Shot& shot, const Gauges& gauges, std::int64_t score);

bool is_low_on_fuel(const Rules& rules, const State& state);

/// The level's number and name, what marks the attempt, and a replay's controls.
void draw_footer(const Canvas& canvas, const Snapshot& flight, std::size_t number);

/// Where a replay's time line is. A click there seeks.
Box time_line_box(const Canvas& canvas);

/// The stage, less the room that a replay's controls take.
Box stage_above_footer(const Canvas& canvas, const Snapshot& flight);

/// The label goes beside the brake mark, if the `taken` boxes leave room there.
std::optional<Box> brake_label_box(const Canvas& canvas, Vec2 mark, std::span<const Box> taken);
void draw_brake_label(const Canvas& canvas, const Box& box, double seconds);

/// Where the lander is, which way it points and how high, while it is above the frame.
Box overhead_marker_box(const Canvas& canvas, double x);
void draw_overhead_marker(const Canvas& canvas, double x, double angle, double altitude);

/// An arrow and a distance at the picture's edge, for the pads that matter and are out of view: in a mission
/// the next stop, and fuel once half of it has gone; otherwise the pad that pays best, and the nearest on
/// each side.
void draw_pad_pointers(const Canvas& canvas, const Shot& shot, EdgePointers& pointers);

/// Where the timer of an event is, if one that matters is running.
std::optional<Box> timer_box(const Canvas& canvas, const Shot& shot);
/// Its dial, its event's name and the time that is left. For the last seconds it is a warning.
void draw_timer(const Canvas& canvas, const Shot& shot, const Box& box);

/// For each change of the last moments, a ring that spreads from it, or a pointer if it is out of view.
void draw_changes(const Canvas& canvas, const Shot& shot, EdgePointers& pointers);

void draw_coasting_path(const Canvas& canvas, const Shot& shot, const CoastingPath& path,
                        std::span<const Box> clearings);
/// The way that the lander has come, in amber where it burnt fuel.
void draw_track(const Canvas& canvas, const Shot& shot);
void draw_route(const Canvas& canvas, const Shot& shot, std::span<const Vec2> route, bool lands);
void draw_swarm(const Canvas& canvas, const Shot& shot, std::span<const SwarmLander> swarm, SwarmLook look);

// What the inspector draws over a flight to show why the lander moves, and what it has hit.

struct ContactPoint {
  Vec2 point;
  Vec2 normal;  ///< Out of what is solid.
};

/// Where the hull is nearest to something solid, if that is within its own radius of touching.
std::optional<ContactPoint> contact_of(const Rules& rules, const State& state);

/// Lines: the hull, the velocity, and where the hull would touch if it dropped.
void draw_state_overlays(const Canvas& canvas, const Shot& shot, const Overlays& overlays);

/// Lines and words, over all else: the last tick's sweep, its forces and its contact.
void draw_physics_overlays(const Canvas& canvas, const Shot& shot, const Overlays& overlays);

}  // namespace lander
