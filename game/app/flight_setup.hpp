#pragma once

#include "engine/desktop/desktop.hpp"
#include "game/app/commands.hpp"
#include "game/screens/game.hpp"

// What the commands that open a level share.
namespace lander {

/// The replay or the level that the arguments name, or else `fallback`. It tells why where there is none.
/// A level that was read but has errors is still an opening.
std::optional<OpenedLevel> open_from(const Arguments& arguments, const Catalogue& catalogue,
                                     std::string_view fallback = {});

/// Says so where a level's errors come from naming a replay, or from misspelling a built-in level.
void explain_mix_up(const Catalogue& catalogue, const LevelSource& source, const engine::FileContent& content,
                    engine::Diagnostics& diagnostics);

GameOptions game_options_from(const Arguments& arguments, Catalogue catalogue);

/// Saves the replay that `--record` asked for, and gives the exit that a signal calls for.
Exit end_flight(const Arguments& arguments, const Game& game, const engine::Loop& loop);

}  // namespace lander
