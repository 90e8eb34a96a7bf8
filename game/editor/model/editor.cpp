#include "game/editor/model/editor.hpp"

#include <utility>

#include "game/editor/model/edits.hpp"
#include "game/editor/model/pick.hpp"

namespace lander {
namespace {

/// A problem that has no place of its own is put at the thing whose key is at fault.
BuiltLevel build_with_places(const Design& design, const Shapes& shapes) {
  BuiltLevel built = build_level(design);
  for (Problem& problem : built.problems) {
    const Figure* const figure = problem.where ? nullptr : shapes.figure_at_path(problem.path);
    if (figure) problem.where = figure->centre;
  }
  return built;
}

}  // namespace

Editor::Editor(LevelText& text)
    : text_(text), design_(text.design()), shapes_(design_), built_(build_with_places(design_, shapes_)) {
  show_text();
}

void Editor::follow_text() {
  if (text_revision_ == text_.revision()) return;
  cancel();
  show_text();
}

void Editor::show_text() {
  text_.end_step();
  text_revision_ = text_.revision();
  show(text_.design());
  if (fault_ != text_.fault()) {
    fault_ = text_.fault();
    built_ = build_with_places(design_, shapes_);
    ++revision_;
  }
  if (!fault_.empty())
    built_ = {nullptr, {{.message = fault_, .hint = "mend the text, or undo what was typed"}}};
}

void Editor::show(Design design) {
  if (design == design_) return;
  const Shapes before = std::exchange(shapes_, Shapes(design));
  if (!shapes_.has_same_handles(before)) {
    selection_.clear();
    hovered_.reset();
  }
  drop_lost_handles();
  design_ = std::move(design);
  built_ = build_with_places(design_, shapes_);
  ++revision_;
}

void Editor::drop_lost_handles() {
  std::erase_if(selection_, [&](Handle handle) { return !shapes_.has(handle); });
  if (hovered_ && !shapes_.has(*hovered_)) hovered_.reset();
}

void Editor::commit(Design design) {
  show(std::move(design));
  text_.edit(design_);
  show_text();
}

void Editor::use(const Tool& tool) {
  finish();
  tool_ = &tool;
  hovered_.reset();
}

void Editor::finish() {
  if (!gesture_) return;
  if (in(Gesture::Kind::lasso) || in(Gesture::Kind::corners)) close_outline();
  commit(design_);
  if (in(Gesture::Kind::reshape)) {
    grip_->done = grip_->done.then(gesture_->transform);
    reshaped_ = Reshaped{*grip_, selection_, revision_};
  }
  end_gesture();
}

void Editor::cancel() {
  if (!gesture_) return;
  // If the text has changed meanwhile, the old handles may mean other objects, or none.
  if (text_revision_ != text_.revision()) selection_before_.clear();
  show_text();
  if (!in(Gesture::Kind::slider)) selection_ = std::move(selection_before_);
  end_gesture();
}

void Editor::end_gesture() {
  gesture_.reset();
  grip_.reset();
  sliding_.reset();
  selection_before_.clear();
}

void Editor::select_all() {
  finish();
  selection_ = pick_within(shapes_, engine::Box{}.grown(2 * farthest));
}

void Editor::select_none() {
  finish();
  selection_.clear();
}

void Editor::apply(const std::function<void(Design&)>& edit) {
  finish();
  Design design = design_;
  edit(design);
  commit(std::move(design));
}

void Editor::nudge(Vec2 by) {
  apply([&](Design& design) { nudge_selection(design, shapes_, selection_, snapped(by, finest_step)); });
}

void Editor::delete_selection() {
  apply([&](Design& design) { remove_selection(design, selection_); });
  selection_.clear();
}

engine::Result<> Editor::set(const LevelKey& key, engine::Value value, std::size_t item) {
  finish();
  engine::Result<> result = slide(key, std::move(value), item);
  finish();
  return result;
}

engine::Result<> Editor::slide(const LevelKey& key, engine::Value value, std::size_t item) {
  if (!in(Gesture::Kind::slider)) finish();
  gesture_ = {Gesture::Kind::slider};
  // Each value goes on from the same design, so a name that passes through another's as it is typed takes
  // none of that one's links.
  if (!sliding_ || sliding_->key != &key || sliding_->item != item) sliding_ = {&key, item, design_};
  Design design = sliding_->design;
  engine::Result<> result = set_key(design, key, std::move(value), item);
  if (result) show(std::move(design));
  return result;
}

void Editor::replace(Design design) {
  apply([&](Design& edited) { edited = std::move(design); });
}

engine::Result<> Editor::change(const std::function<engine::Result<Selection>(Design&)>& edit) {
  finish();
  if (!text_.fault().empty()) return engine::Failure{"mend the text first: " + text_.fault()};
  Design design = design_;
  engine::Result<Selection> selected = edit(design);
  if (!selected) return selected.failure();
  commit(std::move(design));
  selection_ = std::move(*selected);
  drop_lost_handles();
  return engine::Done{};
}

void Editor::undo() {
  if (in(Gesture::Kind::corners) && gesture_->path.size() > 2) {
    gesture_->path.erase(gesture_->path.end() - 2);
  } else if (gesture_) {
    cancel();
  } else {
    text_.undo();
    show_text();
  }
}

void Editor::redo() {
  if (gesture_) return;
  text_.redo();
  show_text();
}

}  // namespace lander
