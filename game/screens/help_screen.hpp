#pragma once

#include "game/screens/game_context.hpp"

namespace lander {

/// Two pages: every control as it is bound now, and what the instruments mean.
class HelpScreen : public Screen {
 public:
  explicit HelpScreen(GameContext& context) : context_(context) {}

  bool handle(const engine::Event& event) override;
  bool press(Act act) override;
  void draw(engine::DrawList& list, const engine::Frame& frame) override;
  bool see_through() const override { return true; }

 protected:
  const GameContext& context() const { return context_; }

 private:
  GameContext& context_;
  bool on_instruments_ = false;
};

}  // namespace lander
