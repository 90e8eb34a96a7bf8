#pragma once

#include "game/sim/rules.hpp"

namespace lander {

/// A digest of all that affects flight or score. Stored records are filed under it, so a new key may add to
/// it only where it is not at its default.
std::uint64_t fingerprint_of(const Rules& rules, double time_scale);

}  // namespace lander
