#pragma once

#include "engine/host/event.hpp"
#include "game/document/level_document.hpp"
#include "game/editor/model/editor.hpp"
#include "game/editor/ui/live_proof.hpp"
#include "game/editor/ui/stage.hpp"
#include "game/editor/ui/toolbar.hpp"

namespace lander {

/// What the toolbar does that reaches beyond the editor.
struct EditorCommands {
  std::function<void(const TakeOff&)> fly;
  std::function<void()> save;
  std::function<void()> leave;
  std::function<void(std::string text)> copy;
  std::function<void()> ask_for_paste;  ///< The text comes later, to `EditorUi::paste`.
  std::function<void(const std::string&)> tell;
  std::function<void(const std::string&)> refuse;
};

/// The editor on screen: the toolbar, the stage below it, and the autopilot's verdict on the level.
class EditorUi {
 public:
  EditorUi(LevelDocument& document, engine::Jobs& jobs, EditorCommands commands)
      : document_(document),
        editor_(document.text()),
        commands_(std::move(commands)),
        stage_(editor_),
        proof_(jobs) {}

  /// Before each picture, so that the mouse is matched against what the author sees.
  void lay_out(const Canvas& canvas);

  /// True where the event was the editor's.
  bool handle(const engine::Event& event);

  /// Once a frame. True where the picture has changed.
  bool take_news();

  /// Ends any gesture, and has unsaved work written to the recovery folder.
  void set_aside();

  /// With its middle at the cursor, or else where the text puts it.
  void paste(std::string_view text);
  void run_time(double seconds) { stage_.time.run(seconds); }

  void press(Button button);
  bool enabled(Button button) const;
  bool lit(Button button) const;
  std::optional<Button> hovered_button() const;
  bool on_time_bar() const {
    return stage_.time.scrubbing() || (!stage_.dragging() && stage_.time.covers(stage_.cursor()));
  }

  /// Where a flight from the cursor would begin: on the stop whose number is there, or else at that place.
  TakeOff take_off_at_cursor() const;

  /// Null while the level is not valid, and before the autopilot's first flight.
  const Proof* proof() const;
  int searching() const { return proof_.searching(); }
  const std::vector<Problem>& out_of_reach() const { return proof_.warnings(); }

  /// The level's own, and then what is out of reach.
  std::vector<Problem> problems() const;

  /// Nothing until the autopilot has landed on the level.
  std::optional<MedalScores> medal_offer() const;

  /// Does nothing while the offer is for the level as it was a moment ago.
  void take_medal_offer();

  const LevelDocument& document() const { return document_; }
  Editor& editor() { return editor_; }
  const Editor& editor() const { return editor_; }
  const Stage& stage() const { return stage_; }
  Viewport& viewport() { return stage_.viewport; }
  const Viewport& viewport() const { return stage_.viewport; }
  const Toolbar& toolbar() const { return toolbar_; }

 private:
  bool handle_key(const engine::ControlChanged& change);
  void handle_mouse(const engine::ControlChanged& change);
  void arrange(Button button);
  void copy(bool cutting);
  void fly(const TakeOff& take_off);

  LevelDocument& document_;
  Editor editor_;
  EditorCommands commands_;
  Stage stage_;
  Toolbar toolbar_;
  LiveProof proof_;
  std::uint64_t seen_revision_ = 0;
  std::optional<Button> held_button_;
  ButtonPage page_ = ButtonPage::first;
  bool pasting_in_place_ = false;
  bool panel_shown_ = true;
  bool laid_out_ = false;
  bool choosing_take_off_ = false;
};

}  // namespace lander
