#include "engine/host/signals.hpp"
#include "game/app/console.hpp"
#include "game/app/flight_setup.hpp"
#include "game/app/json_reports.hpp"
#include "game/panels/inspector.hpp"

namespace lander {
namespace {

constexpr std::uint64_t usual_frame_limit = 72'000;

std::string trace_row(std::uint64_t frame, const Mission& mission) {
  const State& s = mission.state();
  const Command command = mission.attempt().now().command;
  return fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\n", frame, mission.attempt_number(), s.tick,
                     s.position.x, s.position.y, s.velocity.x + 0.0, s.velocity.y + 0.0, s.angle + 0.0,
                     s.spin + 0.0, s.fuel, command.turn_share(), command.throttle_share(),
                     command.retro ? 1 : 0);
}

void fly_through(engine::Loop& loop, const Mission& mission, engine::PendingFile* trace) {
  if (trace) trace->write("frame,attempt,tick,x,y,vx,vy,angle,spin,fuel,turn,throttle,retro\n");
  while (!loop.closed()) {
    loop.step();
    const bool ticked = mission.moving() && loop.closed() != engine::CloseReason::quit;
    if (trace && ticked) trace->write(trace_row(loop.frames() - 1, mission));
    if (engine::caught_signal()) loop.close(engine::CloseReason::signal);
  }
}

Exit save_screenshot(const Arguments& arguments, Game& game, engine::Loop& loop) {
  game.catch_up();
  GamePanels panels(game);
  const auto image = engine::take_picture(loop, {arguments.size, arguments.asset_folder("shaders"), &panels});
  if (!image) return fail("cannot take the screenshot: " + image.message());
  return check_saved(engine::save_png(*image, *arguments.screenshot), *arguments.screenshot);
}

}  // namespace

Exit run_command(const Arguments& arguments) {
  if (arguments.targets.empty() && !arguments.replay)
    return fail("`run` needs a LEVEL or --replay FILE, as in `lander run classic`", Exit::usage);
  const Catalogue catalogue = arguments.catalogue();
  const std::optional<Opening> opening = open_from(arguments, catalogue);
  if (!opening || !opening->version.scenery) return Exit::failed;

  engine::catch_signals();
  std::optional<engine::PendingFile> trace;
  if (arguments.trace) {
    engine::Result<engine::PendingFile> opened = engine::PendingFile::open(*arguments.trace);
    if (!opened) return check_saved(opened.failure(), *arguments.trace);
    trace.emplace(std::move(*opened));
  }

  Game game(*opening, game_options_from(arguments, catalogue));
  // A replay may be longer than the usual limit, and always ends.
  const std::uint64_t limit =
      arguments.frames.value_or(usual_frame_limit + (opening->replay ? opening->replay->commands.size() : 0));
  engine::Loop loop(game, {arguments.input.value_or(engine::Script{}), limit, !arguments.frames});
  fly_through(loop, game.mission(), trace ? &*trace : nullptr);

  Exit exit = end_flight(arguments, game, loop);
  if (trace) exit = first_failure(exit, check_saved(trace->commit(), *arguments.trace));
  if (arguments.screenshot) exit = first_failure(exit, save_screenshot(arguments, game, loop));
  return first_failure(exit, print(run_json(report_of(game.mission()), loop)));
}

}  // namespace lander
