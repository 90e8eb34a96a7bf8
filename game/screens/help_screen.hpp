#pragma once

#include "game/screens/game_context.hpp"

namespace lander {

/// Three pages: every control as it is bound now, the instruments, and what missions hold.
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
  std::size_t page_ = 0;
};

}  // namespace lander
