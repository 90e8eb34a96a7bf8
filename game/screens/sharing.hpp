#pragma once

#include "game/screens/game_context.hpp"

namespace lander {

/// Saves an attempt that has ended under a readable name, and hands its result to the clipboard.
class Sharing {
 public:
  explicit Sharing(GameContext& context) : context_(context) {}

  void share(const Attempt& attempt);

  /// Once a frame.
  void take_news();

 private:
  GameContext& context_;
  std::string result_;
  using Saved = engine::Mailbox<engine::Result<engine::Path>>;
  std::shared_ptr<Saved> saved_ = std::make_shared<Saved>();
};

}  // namespace lander
