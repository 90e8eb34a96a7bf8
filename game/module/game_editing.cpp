#include "game/module/game.hpp"

// How the editor joins the game: opening it, its test flights, and what a save changes.
namespace lander {

engine::Result<Draft> Game::open_draft(bool recoverable) {
  DraftFolders folders;
  if (options_.data) folders = {options_.data->levels(), recoverable ? options_.data->recovery() : ""};
  const LevelSource& source = slot_->source();
  const ReadOptions reading = slot_->read_options();
  if (source.path && !source.built_in)
    return Draft::open(*source.path, reading, std::move(folders), logbook_.disk());
  const engine::FileContent content = source.read();
  if (!content) return engine::Failure{fmt::format("{}: {}", source.file, content.message())};
  return Draft::open_built_in(source.id.empty() ? reading.default_name : source.id, *content, reading,
                              std::move(folders), logbook_.disk());
}

engine::Result<> Game::open_editor(Destination on_escape) {
  // The last editor's recovery file may still be on its way.
  logbook_.disk().finish();
  engine::Result<Draft> draft = open_draft(true);
  if (!draft) return draft.failure();
  if (tuned()) draft->editor().replace(mission_->level()->design);
  editor_ = std::make_unique<OpenEditor>(std::move(*draft), on_escape);
  menu_.reset();
  helping_ = proof_awaited_ = false;
  hold_for_overlay();
  editor_->workshop.handle(engine::PointerMoved{pointer_});
  return engine::Done{};
}

bool Game::give_to_editor(const engine::Event& event) {
  Workshop& workshop = editor_->workshop;
  bool taken = false;
  if (std::holds_alternative<engine::CloseRequested>(event)) {
    workshop.set_aside();
    taken = workshop.draft().unsaved();
    if (taken) leave_editor(Destination::desktop);
  } else if (!(menu_ || helping_) || std::holds_alternative<engine::PointerMoved>(event)) {
    taken = workshop.handle(event);
  }
  follow_editor();
  return taken;
}

bool Game::press_for_editor(Act act) {
  if (!editor_) {
    if (act != Act::editor) return false;
    if (const engine::Result<> opened = open_editor(Destination::game); !opened) complain(opened.message());
    return true;
  }
  Workshop& workshop = editor_->workshop;
  if (workshop.question() && !menu_ && !helping_) return act != Act::full_screen && act != Act::screenshot;
  // A drag cannot go on behind the menu, which would keep its release.
  if (act == Act::menu || act == Act::help) workshop.set_aside();
  if (menu_ || helping_) return false;
  if (act == Act::inspector && editing()) {
    workshop.press(Button::panel);
  } else if (act != Act::editor && act != Act::quit) {
    return false;
  } else if (workshop.flying()) {
    workshop.come_back();
  } else {
    leave_editor(act == Act::quit ? editor_->on_escape : Destination::game);
  }
  follow_editor();
  return true;
}

void Game::leave_editor(Destination destination) {
  menu_.reset();
  helping_ = false;
  editor_->workshop.leave(destination);
}

void Game::open_from_editor(const Opening& opening) {
  editor_->next_level = opening;
  leave_editor(Destination::another_level);
  follow_editor();
}

void Game::follow_editor() {
  using namespace workshop_outcome;
  for (const WorkshopOutcome& outcome : editor_->workshop.take_outcomes()) {
    picture_changed_ = true;
    if (const auto* said = std::get_if<Said>(&outcome)) {
      if (said->failed) complain(said->message);
      if (!said->failed) notices_.say(said->message);
    }
    if (std::holds_alternative<Saved>(outcome)) follow_save(editor_->workshop.draft());
    if (const auto* flight = std::get_if<TookOff>(&outcome)) begin_test_flight(flight->level);
    if (std::holds_alternative<CameBack>(outcome)) end_test_flight();
    if (const auto* left = std::get_if<Left>(&outcome)) return close_editor(left->destination);
  }
}

bool Game::take_editor_news() {
  const bool changed = editor_->workshop.take_news();
  follow_editor();
  return changed;
}

void Game::begin_test_flight(const LevelPtr& level) {
  leave_attempt();
  begin_mission(scenery_of(level), std::nullopt);
  mission_->reload(level, true);
}

void Game::end_test_flight() {
  leave_attempt();
  begin_on_the_file(std::nullopt);
}

void Game::close_editor(Destination destination) {
  const std::unique_ptr<OpenEditor> closed = std::move(editor_);
  if (closed->workshop.flying()) end_test_flight();
  back_to_the_file();
  quitting_ = destination == Destination::desktop;
  if (destination == Destination::game) hold_for_overlay();
  if (destination != Destination::another_level) return;
  open(*closed->next_level);
  if (closed->next_level->replay) return;
  if (const engine::Result<> opened = open_editor(closed->on_escape); !opened) complain(opened.message());
}

/// The slot starts afresh from the saved bytes, so it follows a copy, and the save is not taken for a reload.
void Game::follow_save(const Draft& draft) {
  const bool copied = slot_->source().path != draft.path();
  const LevelSource source = copied ? LevelSource::at(*draft.path()) : slot_->source();
  std::optional<std::uint32_t> seed = slot_->read_options().seed;
  if (seed != draft.editor().design().seed) seed.reset();
  const Opening saved{source, seed, LevelVersion::of(draft.bytes(), source.read_options(seed))};
  const bool had_level = has_level();
  slot_ = std::make_unique<LevelSlot>(saved, options_.windowed);
  if (!had_level) begin_on_the_file(std::nullopt);
  back_to_the_file();
  logbook_.remember_level(source.id);
  notices_.level.show(saved.version.diagnostics, source.file);
  notices_.say((copied ? "Saved a copy as " : "Saved ") + source.file, Notices::Tone::good);
  log("saved", source.file);
}

void Game::save_tuning() {
  if (!tuned()) return;
  engine::Result<Draft> draft = open_draft(false);
  if (!draft) return complain(draft.message());
  if (slot_->source().path && draft->editor().design() != slot_->last_good()->level->design)
    return complain(fmt::format("not saved: {} has changed since it was last loaded", slot_->source().file));
  draft->editor().replace(mission_->level()->design);
  if (const engine::Result<> saved = draft->save(); !saved) return complain(saved.message());
  follow_save(*draft);
}

void Game::draw_editor(engine::DrawList& list, const engine::Frame& frame, const KeyNames& keys) {
  Workshop& workshop = editor_->workshop;
  const Canvas canvas{.list = list,
                      .size = frame.size,
                      .u = workshop_unit(frame.size, settings().ui_scale),
                      .palette = palette_for(workshop.editor().design().theme, settings().high_contrast),
                      .calm = true};
  workshop.lay_out(canvas);
  editor_->view.draw(canvas, workshop);
  draw_bars(canvas, workshop, keys);
  const Box stage = workshop.viewport().stage().grown(-8 * canvas.u);
  const std::optional<OutsideChange>& outside = workshop.draft().outside_change();
  if (outside && !outside->loaded.level)
    notices_.draw_problems(canvas, Box::at(stage.min, stage.size() * Vec2{1, 0.5}));
  notices_.draw_message(canvas, stage.max.y - 12 * canvas.u);
  draw_question(canvas, workshop, keys);
}

}  // namespace lander
