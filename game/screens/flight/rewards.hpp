#pragma once

#include "game/screens/game_context.hpp"
#include "game/session/campaign.hpp"

// What the campaign's medals lead to.
namespace lander {

/// The ships, with what each asks in medals. Left and right look through them, and Enter takes one.
void show_hangar(GameContext& context);

/// After the campaign's last level. The lander goes home, with an escort for each level that the player has
/// landed, and then their rank and medals are shown.
void show_ending(GameContext& context);

/// Tells the player if a landing has unlocked a ship or a bonus level. Call it in the tick of the landing,
/// while the logbook still has the level's earlier record.
void announce_unlocks(GameContext& context);

/// Has `screen` await the player's standing, which includes a landing that has just been made.
void await_campaign(GameContext& context, Screen& screen, std::function<void(Campaign)> then);

}  // namespace lander
