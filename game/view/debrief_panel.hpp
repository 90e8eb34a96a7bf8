#pragma once

#include "game/session/flight_session.hpp"
#include "game/view/key_hints.hpp"

namespace lander {

struct DebriefFacts {
  bool new_best = false;
  bool has_next = false;
};

/// The verdict: each value against its limit, and then the score's parts and medal, or advice. It is placed
/// within `area` so that it covers none of `keep_visible`, above all the first two: the lander and its pad.
void draw_debrief(const Canvas& canvas, const Box& area, std::span<const Box> keep_visible,
                  const FlightSession& flight, const KeyNames& keys, DebriefFacts facts);

/// A medal's disc with its initial, or an empty ring.
void draw_medal(const Canvas& canvas, Vec2 centre, double radius, Medal medal);

/// The star of an ace.
void draw_star(const Canvas& canvas, Vec2 centre, double radius);

}  // namespace lander
