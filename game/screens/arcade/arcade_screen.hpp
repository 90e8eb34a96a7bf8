#pragma once

#include "game/screens/flight/flight_screen.hpp"

namespace lander {

/// A site of an arcade run. Each flight is flown once: there is no restart, rewind or autopilot.
class ArcadeScreen final : public FlightScreen {
 public:
  explicit ArcadeScreen(GameContext& context);

  bool press(Act act) override;
  bool can(Act act) const override { return act == Act::share || FlightScreen::can(act); }
  void tick(const engine::ActionLevels& levels, double seconds) override;

  /// With this site's flight, once that has ended.
  const ArcadeRun& run() const { return run_; }

 private:
  std::span<const Act> withheld() const override;
  FlightCaption caption() const override;
  void go_on() override;

  void ask_before_quitting();
  void offer_unfinished_run();
  void settle_flight();
  void skip_the_fall();
  void read_table();

  ArcadeRun run_;
  bool settled_ = false;
  ArcadeTable table_;
};

/// Has a job make the run's present site, which `Game` then opens.
void open_arcade(GameContext& context, const ArcadeRun& run);

/// The best runs, over the site of the present one. Once that is over, it offers another. The run and the
/// table belong to the `ArcadeScreen` below.
void show_best_runs(GameContext& context, const ArcadeRun& run, const ArcadeTable& table);

}  // namespace lander
