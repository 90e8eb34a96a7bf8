#pragma once

#include "game/screens/game_context.hpp"
#include "game/view/cards/cards.hpp"

// What a flight's cards say beyond its snapshot, and the choices that they offer.
namespace lander {

FlightCaption caption_of(const GameContext& context);

/// The flight that flies along, or null.
const Attempt* ghost_in_play(const GameContext& context);
Ghost chosen_ghost(const Settings& settings);
/// The ghost that its key turns to.
Ghost next_ghost(const Settings& settings);

/// A player who has never landed is flying a level of the campaign, with no one else at the controls.
bool is_learning(const GameContext& context);

/// The gentler level that Enter leads to, for a learner who has crashed a few times. Otherwise null.
const LevelSource* gentler_level(const GameContext& context);

/// Whether a landing leads to the ending. Practice does not earn it.
bool leads_home(const GameContext& context);

}  // namespace lander
