#pragma once

#include "engine/host/event.hpp"
#include "game/workshop/live_proof.hpp"
#include "game/workshop/question.hpp"
#include "game/workshop/viewport.hpp"

namespace lander {

/// Where the author goes on leaving the editor.
enum class Destination : std::uint8_t { game, another_level, desktop };

/// What the workshop asks of the game.
namespace workshop_outcome {
struct Said {
  std::string message;
  bool failed = false;
};
struct Saved {};
struct TookOff {
  LevelPtr level;
};
struct CameBack {};
struct Left {
  Destination destination;
};
}  // namespace workshop_outcome

using WorkshopOutcome =
    std::variant<workshop_outcome::Said, workshop_outcome::Saved, workshop_outcome::TookOff,
                 workshop_outcome::CameBack, workshop_outcome::Left>;

/// The level editor on screen: a draft under the mouse and the keys, with its toolbar and its questions.
class Workshop {
 public:
  explicit Workshop(Draft draft);

  /// Before each picture, so that the mouse is matched against what the author sees.
  void lay_out(const Canvas& canvas);

  /// True where the event was the workshop's. Esc is not, once there is nothing for it to cancel.
  bool handle(const engine::Event& event);

  /// Once a frame. True where the picture has changed.
  bool take_news();

  /// Blocks until the autopilot has flown the level as it is now.
  void catch_up();

  std::vector<WorkshopOutcome> take_outcomes() { return std::exchange(outcomes_, {}); }

  void press(Button button);
  bool enabled(Button button) const;
  bool lit(Button button) const;

  /// Ends a test flight.
  void come_back();

  /// Nothing until the autopilot has landed on the level.
  std::optional<MedalScores> medal_offer() const;
  void take_medal_offer();

  // The file: workshop_file.cpp
  void look_at_disk();
  /// With unsaved work, it asks first.
  void leave(Destination destination);
  /// For an exit that cannot ask: has unsaved work written to the recovery folder, in mid-gesture too.
  void set_aside();

  const Draft& draft() const { return draft_; }
  Editor& editor() { return draft_.editor(); }
  const Editor& editor() const { return draft_.editor(); }
  Viewport& viewport() { return viewport_; }
  const Viewport& viewport() const { return viewport_; }
  const Toolbar& toolbar() const { return toolbar_; }
  const std::optional<Question>& question() const { return question_; }

  /// Null while the level is not valid, and before the autopilot's first flight.
  const Proof* proof() const;

  /// The mouse, in pixels and in the world.
  Vec2 cursor() const { return cursor_; }
  Pointer pointer() const;
  std::optional<Button> hovered_button() const;

  bool flying() const { return flying_; }

 private:
  void fly(std::optional<Vec2> from);
  void say(std::string message) { outcomes_.emplace_back(workshop_outcome::Said{std::move(message)}); }
  void complain(std::string message) {
    outcomes_.emplace_back(workshop_outcome::Said{std::move(message), true});
  }

  // The mouse and the keys: workshop_input.cpp
  bool handle_in_flight(const engine::ControlChanged& change);
  bool handle_question(const engine::ControlChanged& change);
  bool handle_key(const engine::ControlChanged& change);
  void handle_mouse(const engine::ControlChanged& change);
  void move_cursor(Vec2 to);
  void follow_cursor();
  void let_go();
  bool back_out();
  void push(Vec2 direction, bool far);

  // The file: workshop_file.cpp
  void ask(Question question);
  void ask_what_is_due();
  void answer(Reply reply);
  void save();
  void report_save(const engine::Result<>& result);
  void settle_conflict(Reply reply);

  Draft draft_;
  Viewport viewport_;
  LiveProof proof_;
  std::vector<WorkshopOutcome> outcomes_;
  std::uint64_t seen_revision_ = 0;

  Toolbar toolbar_;
  Box way_back_;
  QuestionLayout question_layout_;
  double u_ = 1;

  std::optional<Question> question_;
  std::optional<Destination> leaving_;  ///< While questions stand in the way.
  bool conflict_put_off_ = false;

  Vec2 cursor_{-1, -1};
  bool cursor_moved_ = false;
  bool additive_ = false;
  bool dragging_ = false;
  bool panning_ = false;
  std::optional<Button> held_button_;

  bool snapping_ = true;
  bool panel_shown_ = true;
  bool choosing_take_off_ = false;
  bool flying_ = false;
};

}  // namespace lander
