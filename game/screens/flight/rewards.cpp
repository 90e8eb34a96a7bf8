#include "game/screens/flight/rewards.hpp"

#include <fmt/ranges.h>

namespace lander {

void announce_unlocks(GameContext& context) {
  const FlightSession& flight = context.session.flight();
  const LevelSource& source = context.session.file().source();
  if (!source.in_campaign() || flight.replay() || flight.credit() == Credit::none) return;
  const Design& design = flight.level()->design;
  const Award had = award_for(design, context.logbook.record());
  const std::int64_t score = flight.attempt().score();
  if (medal_for(design, score) <= had.medal && (had.ace || !is_ace(design, score))) return;

  await_campaign(context, context.screens.bottom(), [&context, id = source.id, had](const Campaign& now) {
    MedalCount earlier;
    for (const CampaignLevel& level : now.levels) earlier.add(level.id == id ? had : level.award);
    if (const std::vector<std::string> unlocked = now.unlocked_since(earlier); !unlocked.empty())
      context.notices.say(fmt::format("You have unlocked {}!", fmt::join(unlocked, " and ")),
                          Notices::Tone::good);
  });
}

void await_campaign(GameContext& context, Screen& screen, std::function<void(Campaign)> then) {
  const auto read = [catalogue = context.options.catalogue, folder = context.options.data] {
    return Campaign::read(catalogue, folder);
  };
  // In the queue of the saves, it sees all that came before it.
  screen.await(context.jobs, engine::Queue::saving, read, std::move(then));
}

}  // namespace lander
