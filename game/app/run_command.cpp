#include "engine/core/threaded_jobs.hpp"
#include "engine/platform/signals.hpp"
#include "game/app/console.hpp"
#include "game/app/flight_setup.hpp"
#include "game/app/json_reports.hpp"
#include "game/imgui/inspector.hpp"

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

void fly_through(engine::Loop& loop, const FlightSession& flight, engine::PendingFile* trace) {
  if (trace) trace->write("frame,attempt,tick,x,y,vx,vy,angle,spin,fuel,turn,throttle,retro\n");
  while (!loop.closed()) {
    loop.step();
    const bool ticked = flight.moving() && loop.closed() != engine::CloseReason::quit;
    if (trace && ticked) trace->write(trace_row(loop.frames() - 1, flight));
    if (engine::caught_signal()) loop.close(engine::CloseReason::signal);
  }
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
  const Catalogue catalogue = arguments.catalogue();
  const std::optional<OpenedLevel> opened = open_from(arguments, catalogue);
  if (!opened || !opened->version.scenery) return Exit::failed;

  engine::catch_signals();
  std::optional<engine::PendingFile> trace;
  if (arguments.trace) {
    engine::Result<engine::PendingFile> file = engine::PendingFile::open(*arguments.trace);
    if (!file) return check_saved(file.failure(), *arguments.trace);
    trace.emplace(std::move(*file));
  }

  engine::ThreadedJobs jobs;
  Game game(*opened, game_options_from(arguments, catalogue), jobs);
  // A replay may be longer than the usual limit, and always ends.
  const std::uint64_t limit =
      arguments.frames.value_or(usual_frame_limit + (opened->replay ? opened->replay->commands.size() : 0));
  engine::Loop loop(game, {arguments.input.value_or(engine::Script{}), limit, !arguments.frames});
  fly_through(loop, game.session().flight(), trace ? &*trace : nullptr);

  Exit exit = end_flight(arguments, game, loop);
  if (trace) exit = first_failure(exit, check_saved(trace->commit(), *arguments.trace));
  if (arguments.screenshot) exit = first_failure(exit, save_screenshot(arguments, game, loop));
  return first_failure(exit, print(run_json(report_of(game.session()), loop)));
}

}  // namespace lander
