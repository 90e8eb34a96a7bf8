#pragma once

#include <list>

#include "engine/core/jobs.hpp"
#include "engine/host/module.hpp"
#include "game/audio/soundscape.hpp"
#include "game/view/key_hints.hpp"

namespace lander {

constexpr bool means_the_same_everywhere(Act act) {
  return act == Act::menu || act == Act::quit || (act >= Act::mute && act <= Act::screenshot);
}

/// One thing that the player can be looking at. Only the top screen of the stack gets keys and ticks.
class Screen {
 public:
  /// What the page and the ImGui panels need to know of the screen on top.
  enum class Kind : std::uint8_t { flight, menu, editor, question, other };

  virtual ~Screen() = default;
  virtual Kind kind() const { return Kind::other; }

  /// Returns true if the screen used the event. No binding then sees it.
  virtual bool handle(const engine::Event&) { return false; }

  /// Returns true if the screen used the action. `Game` handles the rest, which mean the same on every
  /// screen.
  virtual bool press(Act) { return false; }

  /// Whether the action would do anything just now, so that a page can dim its button.
  virtual bool can(Act act) const { return means_the_same_everywhere(act); }

  /// A button has been tapped or clicked whose cue is this number.
  virtual void choose(std::size_t) {}

  /// The text of the clipboard has come.
  virtual void paste(std::string_view) {}

  /// One tick, which lasts `seconds` of real time.
  virtual void tick(const engine::ActionLevels&, double /*seconds*/) {}

  /// Called once a frame, even while covered. Returns true if the picture has changed.
  virtual bool take_news() { return false; }

  /// Has a job do `work`. If the screen is still open when that is done, a frame calls `then` with the
  /// result. Work that has not begun when the screen closes is skipped, unless it is in the saving queue.
  template <class Work, class Then>
  void await(engine::Jobs& jobs, engine::Queue queue, Work work, Then then) {
    const auto box = std::make_shared<engine::Mailbox<std::invoke_result_t<Work>>>();
    jobs.post(queue, [wanted = std::weak_ptr(box), queue, work = std::move(work)] {
      if (const auto open = wanted.lock()) {
        open->put(work());
      } else if (queue == engine::Queue::saving) {
        std::ignore = work();
      }
    });
    awaited_.emplace_back([box, then = std::move(then)] {
      auto result = box->take();
      if (result) then(std::move(*result));
      return result.has_value();
    });
  }
  /// Returns true if any result has come.
  bool take_results() {
    return std::erase_if(awaited_, [](const auto& take) { return take(); }) > 0;
  }

  /// The canvas has the colours of the level in play. It is a copy, which the screen may adjust.
  virtual void draw(Canvas canvas) = 0;
  /// The scale and the layout of its canvas.
  virtual Sizing sizing(Vec2 points, double chosen, bool touch) const {
    return Sizing::of(points, chosen, touch);
  }

  /// Another screen has come on top of this one, or the last of those has gone.
  virtual void on_covered() {}
  virtual void on_uncovered() {}
  /// A save has changed the level. Only the bottom screen is told.
  virtual void on_reloaded() {}

  /// Whether the screen below shows through.
  virtual bool see_through() const { return false; }
  virtual bool animating() const { return false; }
  virtual SoundCues sounds() const { return {}; }

  /// The stack removes a closed screen once the call in progress has returned.
  void close() { closed_ = true; }
  bool closed() const { return closed_; }

 private:
  std::list<std::function<bool()>> awaited_;
  bool closed_ = false;
};

/// A screen that lies over another. A gamepad's B closes it, as the key that quits does.
class Dialog : public Screen {
 public:
  bool see_through() const final { return true; }
  bool handle(const engine::Event& event) override {
    const auto* const change = std::get_if<engine::ControlChanged>(&event);
    return change && change->pressed && change->control == engine::control("pad_b") && press(Act::quit);
  }
};

}  // namespace lander
