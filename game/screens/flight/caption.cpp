#include "game/screens/flight/caption.hpp"

#include "game/session/checkpoints.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

Label who_won(const Rival& rival, const Attempt& attempt) {
  const std::int64_t lead = attempt.score() - rival.score();
  const bool landed = attempt.state().phase == Phase::landed;
  if (!landed && !rival.landed()) return Label("Neither you nor {} landed.", rival.short_name());
  if (!landed) return Label("{} wins, with {}.", rival.short_name(), with_commas(rival.score()).view());
  if (attempt.marks.practice) return Label("Only a clean flight counts against {}.", rival.short_name());
  if (!rival.landed()) return Label("You win: {} did not land.", rival.short_name());
  if (lead == 0) return Label("A dead heat with {}.", rival.short_name());
  if (lead > 0) return Label("You beat {} by {}!", rival.short_name(), with_commas(lead).view());
  return Label("{} wins by {}.", rival.short_name(), with_commas(-lead).view());
}

Label streak_in_words(const Streak& streak, Day day) {
  const std::int64_t days = streak.days_on(day);
  if (days == 0) return Label("Land today to begin a streak.");
  Label words("Streak: {} {}", days, days == 1 ? "day" : "days");
  if (streak.longest > days) words.add(" (longest {})", streak.longest);
  return words.add(". {}", streak.has_landed_on(day) ? "Come back tomorrow." : "Land today to keep it.");
}

Label note_on_the_level(const GameContext& context) {
  if (const auto& day = context.session.file().source().day; day && context.options.data)
    return streak_in_words(context.logbook.streak(), *day);
  const Design& design = context.session.flight().level()->design;
  return context.session.has_other_sites() ? Label("Site {}.", design.seed) : Label();
}

Label note_before_flight(const GameContext& context) {
  const Rival* const rival = context.session.rival();
  if (!rival) return note_on_the_level(context);
  if (!rival->landed()) return Label("Racing {}, which did not land.", rival->short_name());
  return Label("Racing {}: beat {}.", rival->short_name(), with_commas(rival->score()).view());
}

Label note_after_flight(const GameContext& context) {
  const FlightSession& flight = context.session.flight();
  if (flight.replay()) return {};
  if (flight.checkpoint() && flight.credit() != Credit::none)
    return Label("Going on from the last stop still earns bronze.");
  if (const Rival* const rival = context.session.rival()) return who_won(*rival, flight.attempt());
  return note_on_the_level(context);
}

/// How the flight stood against the ghost at its last stop, if the ghost made that too.
Label split_in_words(const GameContext& context, const Attempt& ghost) {
  const Attempt& attempt = context.session.flight().attempt();
  const std::optional<State> own = state_on_making(attempt, attempt.state().stops_made);
  const std::optional<State> other = state_on_making(ghost, attempt.state().stops_made);
  if (!own || !other) return {};
  const double lead = other->time() - own->time();
  const Rival* const rival = context.session.rival();
  return Label("{:.1f} s {} {}, {:+} fuel", std::abs(lead), lead < 0 ? "behind" : "ahead of",
               rival ? rival->short_name() : "your best", std::lround(own->fuel - other->fuel));
}

/// What Enter does.
std::string_view way_on(const GameContext& context) {
  const FlightSession& flight = context.session.flight();
  if (flight.replay()) return "race it";
  if (flight.checkpoint()) return "from the last stop";
  if (gentler_level(context)) return "a gentler level";
  if (flight.state().phase != Phase::landed) return "";
  if (context.options.catalogue.has_after(context.session.file().source())) return "next level";
  return leads_home(context) ? "go home" : "levels";
}

}  // namespace

FlightCaption caption_of(const GameContext& context) {
  constexpr std::array<std::string_view, 3> races{"race your best", "race gold", "race ace"};
  const LevelSession& session = context.session;
  const FlightSession& flight = session.flight();
  const LevelSource& source = session.file().source();
  FlightCaption caption{.record = context.logbook.record(),
                        .level_number = source.number,
                        .new_best = session.new_best(),
                        .title = source.built_in && session.is_first_level() && flight.attempt_number() == 1,
                        .next = way_on(context),
                        .hangar = source.in_campaign() && !context.logbook.has_never_landed(),
                        .other_sites = session.has_other_sites() && !flight.replay()};
  if (flight.held()) caption.note = note_before_flight(context);
  if (flight.state().ended()) caption.note = note_after_flight(context);
  if (const Attempt* const ghost = ghost_in_play(context)) caption.split = split_in_words(context, *ghost);
  if (session.offers_ghosts())
    caption.rival = races[static_cast<std::size_t>(next_ghost(context.settings()))];
  return caption;
}

const Attempt* ghost_in_play(const GameContext& context) {
  if (context.session.flight().replay()) return nullptr;
  if (const Rival* const rival = context.session.rival()) return &rival->flight;
  return context.settings().ghost ? context.logbook.ghost() : nullptr;
}

Ghost chosen_ghost(const Settings& settings) {
  return settings.ghost ? settings.rival : Ghost::best;
}

Ghost next_ghost(const Settings& settings) {
  return static_cast<Ghost>((static_cast<std::size_t>(chosen_ghost(settings)) + 1) % ghost_names.size());
}

bool is_learning(const GameContext& context) {
  const FlightSession& flight = context.session.flight();
  return context.logbook.has_never_landed() && context.session.file().source().in_campaign() &&
         flight.options().interactive && flight.by_player() && flight.rules().stops.empty();
}

const LevelSource* gentler_level(const GameContext& context) {
  constexpr std::size_t a_few = 3;
  const auto campaign = context.options.catalogue.campaign();
  const auto feather = std::ranges::find(campaign, "feather", &LevelSource::id);
  const bool struggling = is_learning(context) && context.session.crashes() >= a_few &&
                          context.session.flight().state().phase == Phase::crashed;
  if (!struggling || feather == campaign.end() || feather->id == context.session.file().source().id)
    return nullptr;
  return &*feather;
}

bool leads_home(const GameContext& context) {
  return context.options.catalogue.ends_with(context.session.file().source()) &&
         (context.session.flight().credit() != Credit::none || context.logbook.record().medal != Medal::none);
}

}  // namespace lander
