#pragma once

#include "game/document/level_text.hpp"
#include "game/editor/model/edits.hpp"
#include "game/editor/model/grid.hpp"
#include "game/editor/model/reshape.hpp"
#include "game/levels/level.hpp"

namespace lander {

/// What the mouse or a slider is in the middle of.
struct Gesture {
  enum class Kind : std::uint8_t { move, box, sketch, place, reshape, lasso, corners, link, slider };
  Kind kind = Kind::move;
  /// From the press to the pointer: the whole outline for a sketch or a rock, and otherwise two points.
  std::vector<Vec2> path;
  Transform transform{};  ///< Of a reshape.
};

/// A level's text under the mouse, in world units. Each gesture shows as it goes, and ends as one step of
/// undo.
class Editor {
 public:
  /// `text` outlives it.
  explicit Editor(LevelText& text);

  /// Takes in what others have done to the text. That cancels any gesture.
  void follow_text();

  // What to show.
  const Design& design() const { return design_; }
  /// As it was before the gesture in progress.
  const Design& settled() const { return text_.design(); }
  const Shapes& shapes() const { return shapes_; }
  const BuiltLevel& built() const { return built_; }

  const Selection& selection() const { return selection_; }
  std::optional<Handle> hovered() const { return hovered_; }
  const std::optional<Gesture>& gesture() const { return gesture_; }
  bool in(Gesture::Kind kind) const { return gesture_ && gesture_->kind == kind; }
  const Tool& tool() const { return *tool_; }
  bool uses(Tool::Action action) const { return tool_->action == action; }
  /// What the selection, which is not empty, turns and grows about.
  Vec2 pivot() const;
  /// Grows whenever `design` or `built` changes.
  std::uint64_t revision() const { return revision_; }

  // The mouse. `move` is for every motion, with the button up or down.
  void use(const Tool& tool);
  void press(const Pointer& pointer);
  void move(const Pointer& pointer);
  void release(const Pointer& pointer);
  /// Ends the gesture as it stands: closes a rock, or lets go of a slider.
  void finish();
  /// Ends the gesture as if it had never begun.
  void cancel();

  // Commands. Each first finishes any gesture, and is one step.
  void select_all();
  void select_none();
  void nudge(Vec2 by);
  void delete_selection();
  engine::Result<> set(const LevelKey& key, engine::Value value, std::size_t item = 0);
  void replace(Design design);
  void apply(const std::function<void(Design&)>& edit);

  /// Any other change. It is given a copy of the design, and gives what is selected afterwards. One that
  /// fails changes nothing.
  engine::Result<> change(const std::function<engine::Result<Selection>(Design&)>& edit);

  /// Like `set`, but all that comes before `finish` is one step.
  engine::Result<> slide(const LevelKey& key, engine::Value value, std::size_t item = 0);

  /// In a gesture, undo cancels it; while a rock is being clicked out, it takes back a corner.
  void undo();
  void redo();
  bool can_undo() const { return gesture_ || text_.can_undo(); }
  bool can_redo() const { return !gesture_ && text_.can_redo(); }

 private:
  /// What a drag started from.
  struct Grip {
    Handle handle;
    Design design;
    Shapes shapes;
    Selection selection;
    Transform done{};  ///< By earlier drags of the rotate and scale tools, where this one goes on from them.
  };

  /// The last turn or change of size. The next goes on from its original, so that rounding does not add up.
  struct Reshaped {
    Grip grip;
    Selection selection;
    std::uint64_t revision;
  };

  /// The key that is being slid or typed, and the design before that began.
  struct Sliding {
    const LevelKey* key;
    std::size_t item;
    Design design;
  };

  bool goes_on_reshaping() const;

  void show(Design design);
  void drop_lost_handles();
  void commit(Design design);
  void show_text();
  void end_gesture();

  void press_to_select(const Pointer& pointer);
  void press_to_add(const Pointer& pointer);
  void press_for_corner(const Pointer& pointer);
  void press_to_set_moving(Handle handle, const Pointer& pointer);
  void follow_link(Design& design, const Pointer& pointer);
  std::optional<Handle> handle_for_tool(const Pointer& pointer) const;
  void begin_drag(Gesture::Kind kind, Handle handle, const Pointer& pointer);
  void grip(Handle handle, const Pointer& pointer);
  void follow_drag(const Pointer& pointer);
  void close_outline();

  LevelText& text_;
  std::uint64_t text_revision_ = 0;
  std::string fault_;  ///< The text's, at that revision.
  Design design_;
  Shapes shapes_;
  BuiltLevel built_;
  std::uint64_t revision_ = 0;

  const Tool* tool_ = tools().data();
  Selection selection_;
  std::optional<Handle> hovered_;

  std::optional<Gesture> gesture_;
  std::optional<Grip> grip_;
  std::optional<Reshaped> reshaped_;
  std::optional<Sliding> sliding_;
  Pointer pointer_;       ///< As it last was.
  bool dragged_ = false;  ///< Whether it has gone far enough from the press to be more than a click.
  Selection selection_before_;
};

}  // namespace lander
