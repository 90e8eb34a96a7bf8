#pragma once

#include "game/session/flight_session.hpp"

namespace lander {

/// How a flight stands, and why, to follow the words "the lander".
std::string outcome_in_words(const FlightSession& flight);

}  // namespace lander
