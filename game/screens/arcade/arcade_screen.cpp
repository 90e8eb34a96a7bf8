#include "game/screens/arcade/arcade_screen.hpp"

#include "game/screens/question_screen.hpp"
#include "game/screens/sharing.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

Label fuel_in_words(const Attempt& attempt) {
  const double earned = fuel_earned(attempt.level()->rules, attempt.state());
  if (earned < 0)
    return Label("The {} costs {} fuel.", attempt.state().ended() ? "crash" : "lost flight", -earned);
  if (earned == fuel_for_gentle_landing) return Label("A gentle landing earns {} fuel.", earned);
  return Label("This landing earns {} fuel. One at half the limits' speed earns {}.", earned,
               fuel_for_gentle_landing);
}

std::string progress_in_words(const ArcadeRun& run) {
  return fmt::format("site {}, with {} points", run.site(), with_commas(run.score).view());
}

}  // namespace

ArcadeScreen::ArcadeScreen(GameContext& context)
    : FlightScreen(context), run_(context.session.arcade().value()) {
  read_table();
}

void ArcadeScreen::read_table() {
  if (!context().options.data) return;
  // In the queue of the saves, it sees all that came before it.
  await(
      context().jobs, engine::Queue::saving,
      [folder = *context().options.data, kind = run_.kind] { return arcade_table_in(folder, kind); },
      [this](ArcadeTable table) {
        table_ = std::move(table);
        for (const std::string& failure : table_.failures) context().logbook.add_failure(failure);
        offer_unfinished_run();
      });
}

std::span<const Act> ArcadeScreen::withheld() const {
  static constexpr std::array withheld_acts{Act::rewind, Act::restart,  Act::autopilot,
                                            Act::route,  Act::new_site, Act::rival};
  return withheld_acts;
}

bool ArcadeScreen::press(Act act) {
  // Players retry a level with the restart key, so here that key goes on to the next flight.
  if (act == Act::restart && (settled_ || flight().hopeless())) go_on();
  const GameOptions& options = context().options;
  if (act == Act::quit && options.can_quit && !options.scripted && !run_.over()) {
    ask_before_quitting();
    return true;
  }
  if (act != Act::share) return FlightScreen::press(act);
  share_arcade(context(), run_);
  return true;
}

void ArcadeScreen::ask_before_quitting() {
  const bool kept = context().options.data && !run_after(run_, flight()).practice;
  context().screens.push<QuestionScreen>(
      Question{"Leave the run?",
               fmt::format("You are at {}. {}", progress_in_words(run_),
                           kept ? "The run is kept as it is now, and the arcade will offer it next time."
                                : "This run cannot be kept, so leaving ends it."),
               {{engine::control("enter"), "Quit the game", [&game = context()] { game.quit(); }},
                {engine::control("escape"), "Go on flying"}}});
}

/// A run that has yet to begin gives way to an unfinished one, if the player wishes.
void ArcadeScreen::offer_unfinished_run() {
  const auto left = std::ranges::find_if(table_.unfinished, [&](const ArcadeRun& other) {
    return !run_.seed_chosen || other.seed == run_.seed;
  });
  const bool is_stored =
      std::ranges::any_of(table_.unfinished, [&](const ArcadeRun& other) { return other.is_same_run(run_); });
  // A script's lander is never held, so a script is never asked.
  if (left == table_.unfinished.end() || is_stored || !flight().held() || run_.landings > 0 ||
      run_.fuel < ArcadeRun::tank)
    return;

  const auto take_up = [&game = context(), run = *left] {
    game.open_soon([folder = game.options.data.value(), run] {
      return OpenedLevel::of_arcade(with_left_flight(folder, run));
    });
  };
  const auto end_it = [&game = context(), run = *left]() mutable {
    run.fuel = 0;
    game.logbook.keep_run(run);
  };
  context().screens.push<QuestionScreen>(
      Question{"Go on with your run?",
               fmt::format("You left the run with seed {} at {}.", left->seed, progress_in_words(*left)),
               {{engine::control("enter"), "Go on with it", take_up},
                {engine::control("x"), "End it, and begin a new run", end_it},
                {engine::control("escape"), "Keep it for later, and begin a new run"}}});
}

void ArcadeScreen::tick(const engine::ActionLevels& levels, double seconds) {
  FlightScreen::tick(levels, seconds);
  if (!settled_ && is_decided(flight())) settle_flight();
}

/// The run is stored after each flight, so one that is left or killed can be taken up again.
void ArcadeScreen::settle_flight() {
  settled_ = true;
  run_ = run_after(run_, flight());
  context().logbook.keep_run(run_);
  read_table();
}

/// Flies the rest of a hopeless flight at once. There is no restart, and a fall from far above can take a
/// minute.
void ArcadeScreen::skip_the_fall() {
  constexpr std::uint32_t longest = 600 * ticks_per_second;
  for (std::uint32_t i = 0; i < longest && flight().moving() && !settled_; ++i) tick({}, tick_seconds);
}

void ArcadeScreen::go_on() {
  if (!settled_ && flight().hopeless()) return skip_the_fall();
  if (settled_ && !run_.over()) return open_arcade(context(), run_);
  if (settled_ || flight().held()) show_best_runs(context(), run_, table_);
}

FlightCaption ArcadeScreen::caption() const {
  FlightCaption caption{
      .record = table_.best, .earlier_score = context().session.arcade()->score, .brief = true};
  if (flight().held() && run_.site() == 1 && run_.fuel == ArcadeRun::tank) {
    caption.note = Label("One tank for the run: a landing earns fuel, and a crash costs it.");
    caption.next = "best runs";
  } else if (flight().held()) {
    caption.note = Label("{} fuel left.", fuel_reading(run_.fuel).view());
  }
  if (flight().hopeless()) caption.next = "skip the fall";
  if (!settled_) return caption;
  caption.note = fuel_in_words(flight().attempt());
  if (run_.over()) caption.note.add(" That leaves none, so the run is over.");
  caption.next = flight().state().phase == Phase::landed ? "next site" : "fly it again";
  if (run_.over()) caption.next = "best runs";
  return caption;
}

void open_arcade(GameContext& context, const ArcadeRun& run) {
  context.open_soon([run] { return OpenedLevel::of_arcade(run); });
}

}  // namespace lander
