#include <fmt/format.h>

#include "engine/core/hash.hpp"
#include "engine/core/utf8.hpp"
#include "game/levels/write_level.hpp"
#include "game/replay/replay_format.hpp"
#include "game/sim/step.hpp"
#include "game/sim/verdict.hpp"
#include "game/sim/words.hpp"

namespace lander {
namespace {

std::string level_lines(const Design& design) {
  const std::string level = write_level(design);
  std::string lines;
  for (std::string_view rest = level; !rest.empty();) {
    const std::string_view line = engine::take_line(rest);
    if (!line.empty()) lines += fmt::format("| {}\n", line);
  }
  return lines;
}

/// Runs of equal commands, and a hash after each second and at the end.
std::string flight_lines(const Replay& replay, State& state) {
  std::string lines;
  std::uint32_t run = 0;
  for (std::size_t i = 0; i < replay.commands.size() && !state.ended(); ++i) {
    const Command command = replay.commands[i];
    step(replay.level->rules, state, command);
    ++run;
    const bool hashed =
        state.tick % replay_format::ticks_per_hash == 0 || i + 1 == replay.commands.size() || state.ended();
    if (!hashed && replay.commands[i + 1] == command) continue;
    lines += fmt::format("{} {} {} {}\n", std::exchange(run, 0), int{command.turn}, int{command.throttle},
                         command.retro ? 1 : 0);
    if (hashed) lines += fmt::format("hash {} {:016x}\n", state.tick, hash_of(state));
  }
  return lines;
}

}  // namespace

std::string write_replay(const Replay& replay) {
  const Rules& rules = replay.level->rules;
  State state = start_state(rules);
  std::string text = fmt::format("{} {}\nseed {}\nmarks {}\n", replay_format::signature,
                                 replay_format::version, rules.seed, replay_format::words_for(replay.marks));
  text += level_lines(replay.level->design);
  text += flight_lines(replay, state);
  text += fmt::format("result {} {}\n", word_for(state.phase), score_of(rules, state).total());
  return text + fmt::format("seal {:016x}\n", engine::Hash().bytes(text).value());
}

}  // namespace lander
