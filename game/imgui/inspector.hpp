#pragma once

#include "engine/host/panels.hpp"
#include "game/editor/ui/editor_ui.hpp"
#include "game/screens/game_context.hpp"

namespace lander {

/// The attempt's time line, with breakpoints, plots and overlays.
void show_time_tab(GameContext& game);

/// The lander's state, live and editable.
void show_state_tab(FlightSession& flight);

/// The level's events, with their ticks and a button that fires one.
void show_events_tab(GameContext& game);

/// What the last change was refused for or warned of. It holds for as long as `level` stays in play.
struct TuningReport {
  LevelPtr level;
  std::vector<Problem> problems;
};

/// A slider for every number of the level.
void show_tuning_tab(GameContext& game, TuningReport& report);

/// Every key of the level that is not dragged in the world, with the level's problems and the medal offer.
void show_editor_panel(EditorUi& ui);

/// The game's ImGui panels.
class GamePanels final : public engine::Panels {
 public:
  explicit GamePanels(GameContext& game) : game_(game) {}

  bool visible() const override;
  double scale() const override { return game_.settings().ui_scale; }
  void show(const engine::FrameCost& cost) override;

 private:
  void show_inspector(const engine::FrameCost& cost);
  void show_swarm_tab();

  GameContext& game_;
  TuningReport tuning_report_;
  double swarm_size_ = 1000;
  int swarm_pilots_ = 0;
};

}  // namespace lander
