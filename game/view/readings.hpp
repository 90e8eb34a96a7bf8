#pragma once

#include "engine/draw/text_layout.hpp"

// Numbers as the player reads them.
namespace lander {

/// The size of `value`, rounded so that it never lands on the other side of `limit`: 12.04 against 12
/// reads 12.1.
engine::Label reading(double value, double limit);

/// 4,812
engine::Label with_commas(std::int64_t number);

/// 0:07.4
engine::Label clock_reading(double seconds);

/// Rounded up, so that 0 means contact.
engine::Label altitude_reading(double altitude);

/// Whole units, as they are scored, and "<1" for the last drops.
engine::Label fuel_reading(double fuel);

}  // namespace lander
