#include <fmt/format.h>

#include "engine/core/utf8.hpp"
#include "game/app/console.hpp"
#include "game/app/json_reports.hpp"
#include "game/sim/words.hpp"

namespace lander {
namespace {

Exit tell_outcome(const CheckedReplay& checked) {
  if (!checked.reading.verified)
    return fail(fmt::format("{}: {}", checked.file, checked.reading.verified.message()));
  const auto& [replay, end, score] = *checked.reading.verified;
  const std::string line =
      fmt::format("{}: ok: {}, {} after {} ticks, score {}{}{}", checked.file, replay.level->design.name,
                  word_for(end.phase), end.tick, score, replay.marks.practice ? ", practice" : "",
                  replay.marks.assisted ? ", assisted" : "");
  return print(engine::printable(line) + '\n');
}

}  // namespace

Exit verify_command(const Arguments& arguments) {
  std::vector<CheckedReplay> all;
  Exit exit = Exit::done;
  for (const std::string& file : arguments.targets) {
    const CheckedReplay& checked = all.emplace_back(CheckedReplay{file, load_replay(file)});
    if (!arguments.json) exit = first_failure(exit, tell_outcome(checked));
    if (!checked.reading.verified) exit = Exit::failed;
  }
  return arguments.json ? first_failure(exit, print(verify_json(all))) : exit;
}

}  // namespace lander
