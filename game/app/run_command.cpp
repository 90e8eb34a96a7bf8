#include <fmt/format.h>

#include "engine/core/threaded_jobs.hpp"
#include "engine/desktop/desktop.hpp"
#include "engine/platform/process.hpp"
#include "game/app/console.hpp"
#include "game/app/flight_setup.hpp"
#include "game/app/json_reports.hpp"
#include "game/imgui/inspector.hpp"
#include "game/sim/verdict.hpp"
#include "game/sim/words.hpp"
#include "game/view/hud/gauges.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

constexpr std::uint64_t usual_frame_limit = 72'000;

std::string trace_row(std::uint64_t frame, const FlightSession& flight) {
  const State& s = flight.state();
  const Command command = flight.attempt().now().command;
  return fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\n", frame, flight.attempt_number(), s.tick,
                     s.position.x, s.position.y, s.velocity.x + 0.0, s.velocity.y + 0.0, s.angle + 0.0,
                     s.spin + 0.0, s.fuel, command.turn_share(), command.throttle_share(),
                     command.retro ? 1 : 0);
}

/// The game and its loop, with what is written as they go.
struct Run {
  const Arguments& arguments;
  Game& game;
  engine::Loop& loop;
  engine::PendingFile* trace;

  FlightSession& flight() const { return game.session().flight(); }

  void fly(std::uint64_t frames) const {
    for (; frames > 0 && !loop.closed(); --frames) {
      loop.step();
      const bool ticked = flight().moving() && loop.closed() != engine::CloseReason::quit;
      if (trace && ticked) trace->write(trace_row(loop.frames() - 1, flight()));
      if (engine::caught_signal()) loop.close(engine::CloseReason::signal);
    }
  }

  Exit print_report() const {
    std::optional<Hud> hud;
    if (arguments.hud) {
      engine::NullRenderer renderer;
      loop.draw(renderer, {1280, 720});
      hud = renderer.labelled_texts();
    }
    return print(run_json(report_of(game.session()), loop, hud));
  }
};

/// Prints a report and reads a command in turn, until the run closes or the input ends.
Exit fly_by_pipe(const Run& run) {
  while (!run.loop.closed()) {
    if (const Exit exit = run.print_report(); exit != Exit::done) return exit;
    const engine::Result<std::uint32_t> ticks = run.arguments.piped_pilot->next();
    if (!ticks) return fail(ticks.message());
    if (*ticks == 0) break;
    run.fly(*ticks);
  }
  return Exit::done;
}

Exit fly_through(const Run& run) {
  if (run.trace) run.trace->write("frame,attempt,tick,x,y,vx,vy,angle,spin,fuel,turn,throttle,retro\n");
  if (run.arguments.pilot != run.arguments.piped_pilot) {
    run.fly(UINT64_MAX);
    return Exit::done;
  }
  const Exit exit = fly_by_pipe(run);
  run.loop.close(engine::caught_signal() ? engine::CloseReason::signal : engine::CloseReason::quit);
  return exit;
}

/// The level, with the commands of `--commands` as its replay. If there is nothing to fly, it prints the
/// reason.
std::optional<OpenedLevel> open_for_run(const Arguments& arguments) {
  std::optional<OpenedLevel> opened = open_from(arguments, arguments.level());
  if (!opened || !opened->version.scenery) return std::nullopt;
  if (!arguments.commands) return opened;
  const engine::Result<OpenedLevel> recorded = OpenedLevel::of_replay(*arguments.commands);
  if (!recorded) {
    fail(recorded.message());
    return std::nullopt;
  }
  opened->replay = {opened->version.scenery->level, recorded->replay->marks, recorded->replay->commands};
  return opened;
}

/// How a flight stands, and why, to follow the words "the lander".
std::string outcome_in_words(const FlightSession& flight) {
  const Rules& rules = flight.rules();
  const State& state = flight.state();
  if (state.phase == Phase::landed)
    return fmt::format("landed at tick {}, with a score of {}", state.tick, score_of(rules, state).total());
  if (state.phase == Phase::crashed)
    return fmt::format("crashed at tick {}: {}", state.tick, faults_of_crash(rules, state));
  std::string words = fmt::format("was still flying at tick {}, where {}", state.tick,
                                  flight.finished() ? "the commands ran out" : "the run closed");
  if (!rules.stops.empty())
    words += fmt::format(", with {} of {} stops made", state.stops_made, rules.stops.size());
  return words;
}

Exit check_expected(Phase expected, const FlightSession& flight) {
  if (flight.state().phase == expected) return Exit::done;
  return fail(fmt::format("expected `{}`, but the lander {}", word_for(expected), outcome_in_words(flight)));
}

Exit save_screenshot(const Arguments& arguments, Game& game, engine::Loop& loop) {
  game.catch_up();
  GamePanels panels(game.context());
  const auto image = engine::take_picture(loop, {arguments.size.value_or(engine::DesktopOptions{}.size),
                                                 arguments.asset_folder("shaders"), &panels});
  if (!image) return fail("cannot take the screenshot: " + image.message());
  return check_saved(engine::save_png(*image, *arguments.screenshot), *arguments.screenshot);
}

}  // namespace

Exit run_command(const Arguments& arguments) {
  if (arguments.targets.empty() && !arguments.replay)
    return fail("`run` needs a LEVEL or --replay FILE, as in `lander run classic`", Exit::usage);
  if (arguments.pilot == arguments.piped_pilot && arguments.swarm > 0)
    return fail("--pilot stdin flies one lander, so it cannot go with --swarm", Exit::usage);
  std::optional<OpenedLevel> opened = open_for_run(arguments);
  if (!opened) return Exit::failed;
  if (const Exit exit = set_starting_stop(arguments, *opened); exit != Exit::done) return exit;

  engine::catch_signals();
  std::optional<engine::PendingFile> trace;
  if (arguments.trace) {
    engine::Result<engine::PendingFile> file = engine::PendingFile::open(*arguments.trace);
    if (!file) return check_saved(file.failure(), *arguments.trace);
    trace.emplace(std::move(*file));
  }

  engine::ThreadedJobs jobs;
  Game game(*opened, game_options_from(arguments, arguments.catalogue()), jobs);
  prepare_pilot(game);
  // A replay may be longer than the usual limit, and always ends.
  const std::uint64_t limit =
      arguments.frames.value_or(usual_frame_limit + (opened->replay ? opened->replay->commands.size() : 0));
  engine::Loop loop(game, {arguments.input.value_or(engine::Script{}), limit, !arguments.frames});
  const Run run{arguments, game, loop, trace ? &*trace : nullptr};
  const Exit flown = fly_through(run);

  Exit exit = first_failure(flown, end_flight(arguments, game, loop));
  if (trace) exit = first_failure(exit, check_saved(trace->commit(), *arguments.trace));
  if (arguments.screenshot) exit = first_failure(exit, save_screenshot(arguments, game, loop));
  exit = first_failure(exit, run.print_report());
  return arguments.expect ? first_failure(exit, check_expected(*arguments.expect, run.flight())) : exit;
}

}  // namespace lander
