#pragma once

#include "game/screens/flight/caption.hpp"
#include "game/screens/flight/tutor.hpp"
#include "game/view/flight_view.hpp"

namespace lander {

/// Whether a level can be landed, in a sentence.
std::string proof_sentence(const Proof& proof);

/// The session's flight, flown or watched. It lasts no longer than that `FlightSession`.
class FlightScreen : public Screen {
 public:
  explicit FlightScreen(GameContext& context);

  Kind kind() const override { return Kind::flight; }
  bool handle(const engine::Event& event) override;
  bool press(Act act) override;
  bool can(Act act) const override;
  void tick(const engine::ActionLevels& levels, double seconds) override;
  bool take_news() override;
  void draw(Canvas canvas) override;
  void on_covered() override;
  void on_uncovered() override;
  bool animating() const override;
  SoundCues sounds() const override;

  /// Says that the level has changed and, once that is known, whether it can be landed.
  void on_reloaded() override;

 protected:
  /// Draws the files' problems, and returns what they leave of the stage.
  virtual Box draw_problems(const Canvas& canvas) const;

  /// The actions that do nothing on this screen.
  virtual std::span<const Act> withheld() const { return {}; }
  virtual FlightCaption caption() const { return caption_of(context_); }

  /// What Enter does.
  virtual void go_on();

  GameContext& context() const { return context_; }
  FlightSession& flight() const { return context_.session.flight(); }

 private:
  bool allows(Act act) const { return std::ranges::count(withheld(), act) == 0; }
  void restart();
  void press_in_replay(Act act);
  void open_next_site();
  void choose_next_ghost();

  void move_lens(const engine::Event& event);
  void lose_focus();
  void scrub();

  GameContext& context_;
  FlightView view_;
  Tutor tutor_;
  Box time_line_;
  Vec2 pointer_{0, 0};
  std::string route_key_;  ///< The name of the route's key on the keyboard of the last frame.
  bool scrubbing_ = false;
  bool panning_ = false;
  bool paused_by_cover_ = false;
  bool proof_awaited_ = false;
};

}  // namespace lander
