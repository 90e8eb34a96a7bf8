#pragma once

#include <memory>
#include <vector>

#include "game/screens/screen.hpp"

namespace lander {

/// The screens, from the level at the bottom to the one that the player is using. A screen may push and close
/// others, and itself, from within any call.
class ScreenStack {
 public:
  template <class Kind, class... Arguments>
  void push(Arguments&&... arguments) {
    screens_.push_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
  }

  /// Never from within a call to the bottom screen itself.
  void set_bottom(std::unique_ptr<Screen> screen);
  void close_above(const Screen& screen);

  Screen& bottom() const { return *screens_.front(); }
  Screen& top() const;

  /// The open screen of a kind, or null.
  template <class Kind>
  Kind* find() const {
    for (const std::unique_ptr<Screen>& screen : screens_) {
      if (auto* const found = dynamic_cast<Kind*>(screen.get()); found && !screen->closed()) return found;
    }
    return nullptr;
  }

  /// A press goes to the top screen, and its release to that same one, even once it is covered. The pointer
  /// and the wheel go to the top, and what happens to the window goes down the stack until a screen takes it.
  bool handle(const engine::Event& event);

  bool take_news();
  void draw(engine::DrawList& list, const engine::Frame& frame);

  /// Drops the screens that have closed, and tells those that were covered or uncovered. True where it
  /// dropped any.
  bool settle();

 private:
  bool handle_control(const engine::ControlChanged& change);
  void forget(const Screen* screen);

  std::vector<std::unique_ptr<Screen>> screens_;
  Screen* settled_top_ = nullptr;
  std::array<Screen*, engine::control_names.size()> pressed_on_{};
  std::optional<engine::PointerMoved> pointer_;
};

}  // namespace lander
