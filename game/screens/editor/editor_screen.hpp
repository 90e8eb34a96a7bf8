#pragma once

#include "game/editor/ui/editor_view.hpp"
#include "game/screens/editor/save_dialogs.hpp"
#include "game/screens/editor/test_flight_screen.hpp"

namespace lander {

/// Opens the editor on the session's document.
engine::Result<> open_editor(GameContext& context);

/// The level editor. Its questions and its test flights are screens on top of it.
class EditorScreen final : public Screen {
 public:
  explicit EditorScreen(GameContext& context);

  Kind kind() const override { return Kind::editor; }
  /// With a mouse it keeps its own dense layout, since the panel takes much of a small window.
  Sizing sizing(Vec2 points, double chosen, bool touch) const override {
    return touch ? Sizing::of(points, chosen, true) : Sizing{editor_ui_scale(points, chosen), false};
  }
  bool handle(const engine::Event& event) override;
  bool press(Act act) override;
  void paste(std::string_view text) override { ui_.paste(text); }
  void tick(const engine::ActionLevels&, double seconds) override { ui_.run_time(seconds); }
  bool animating() const override { return ui_.stage().time.playing(); }
  bool take_news() override;
  void draw(Canvas canvas) override;
  SoundCues sounds() const override { return {.music = MusicCue{Music::none}}; }
  void on_covered() override { ui_.set_aside(); }
  void on_uncovered() override { context_.session.end_test_flight(); }

  /// Edits another level, or plays a replay, once this one's work is safe.
  void go_on_to(const OpenedLevel& opened);

  EditorUi& ui() { return ui_; }
  bool test_flying() const { return test_flight_.get() != nullptr; }

  /// A save waits for a field of the panel that is being typed in, so that it has what was typed.
  bool save_waits() const { return save_waits_; }
  /// The panel calls it each time that it is shown. `refusal` says why what was typed cannot be taken.
  void follow_typing(bool typing, const std::string& refusal);

 private:
  void save();
  void leave(
      bool playing, const Then& then = [] {});
  void fly(const TakeOff& take_off);

  GameContext& context_;
  EditorUi ui_;
  EditorView view_;
  OpenScreen<TestFlightScreen> test_flight_;
  bool typing_ = false;
  bool save_waits_ = false;
};

}  // namespace lander
