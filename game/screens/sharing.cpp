#include "game/screens/sharing.hpp"

#include "game/profile/shared_flights.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

/// One line to paste, such as "Lunar Lander, Classic: 1,468 (silver) in 0:07.4, with 58 fuel left."
std::string result_in_words(const Attempt& attempt) {
  const Design& design = attempt.level()->design;
  const State& end = attempt.state();
  const Label time = clock_reading(end.time());
  if (end.phase != Phase::landed)
    return fmt::format("Lunar Lander, {}: crashed after {}.", design.name, time.view());
  const std::int64_t score = attempt.score();
  return fmt::format("Lunar Lander, {}: {} ({}{}{}) in {}, with {} fuel left.", design.name,
                     with_commas(score).view(),
                     is_ace(design, score) ? "ace" : name_of(medal_for(design, score)),
                     attempt.marks.practice ? ", practice" : "", attempt.marks.assisted ? ", assisted" : "",
                     time.view(), fuel_reading(end.fuel).view());
}

}  // namespace

void share_flight(GameContext& context, const Attempt& attempt) {
  if (!attempt.state().ended()) return context.notices.say("A flight can be shared once it has ended.");
  if (!attempt.replays_whole())
    return context.notices.say("This flight was changed on the way, so it cannot be shared.",
                               Notices::Tone::bad);
  if (!context.options.data) return context.complain("there is no home folder to save the flight in");

  const std::string name = name_for_flight(attempt);
  const std::string result = result_in_words(attempt);
  if (context.options.share) context.options.share(attempt.replay(), name, result);
  const auto save = [folder = *context.options.data, replay = attempt.replay(), name] {
    return keep_shared_flight(folder, replay, name);
  };
  const auto tell = [&context, result](const engine::Result<engine::Path>& file) {
    if (!file) return context.complain(file.message());
    if (context.options.share) return;
    context.copy(fmt::format("{} Race it: lander race {}", result, file->filename().string()));
    context.notices.say("Your result is copied. A friend races it with " + engine::with_tilde(*file),
                        Notices::Tone::good);
  };
  context.screens.bottom().await(context.jobs, engine::Queue::saving, save, tell);
}

void share_arcade(GameContext& context, const ArcadeRun& run) {
  const bool caves = run.kind == ArcadeKind::caves;
  const std::string words = fmt::format("Lunar Lander {}: {}{}{} from {} {}.", caves ? "cave run" : "arcade",
                                        with_commas(run.score).view(), run.practice ? " (practice)" : "",
                                        run.assisted ? " (assisted)" : "", run.landings,
                                        run.landings == 1 ? "landing" : "landings");
  if (context.options.share_run) return context.options.share_run(run, words);
  context.copy(fmt::format("{} Fly the same sites: lander arcade {}--seed {}", words, caves ? "--caves " : "",
                           run.seed));
  context.notices.say("Your result and its seed are copied.", Notices::Tone::good);
}

}  // namespace lander
