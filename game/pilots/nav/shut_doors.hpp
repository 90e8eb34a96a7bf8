#pragma once

#include "game/pilots/nav/nav_grid.hpp"

namespace lander {

/// Whether events have left it solid, where it will never move or go.
bool has_settled_for_good(const Mover& mover, const State& state);

/// Whether those movers and the ground leave no way from the lander to its next stop, or in a level without
/// stops to any pad. It is sure: any gap that the hull might pass sideways counts, and so does a wall too
/// thin for the grid to show.
engine::Steps<bool> find_if_shut_out(const Rules& rules, const NavGrid& grid, State state);

}  // namespace lander
