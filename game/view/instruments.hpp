#pragma once

#include "game/profile/records.hpp"
#include "game/session/flight_session.hpp"
#include "game/view/canvas.hpp"

namespace lander {

/// The row along the top: fuel, altitude, the three gauges, state and score.
void draw_instruments(const Canvas& canvas, const FlightSession& flight, const Record& record);

/// Where the three readings stand beside a lander that is drawn at `centre`.
Box readout_box(const Canvas& canvas, Vec2 centre, double radius);
void draw_readout(const Canvas& canvas, const Box& box, const Limits& limits, const State& state);

/// A tick or a warning triangle, so that colour is never the only sign.
std::string_view mark_for(bool safe);

bool is_low_on_fuel(const Rules& rules, const State& state);

}  // namespace lander
