#include "game/screens/editor/editor_screen.hpp"

#include "game/screens/help_screen.hpp"

namespace lander {

engine::Result<> open_editor(GameContext& context) {
  if (context.editor.get()) return engine::Done{};
  if (context.session.arcade()) return engine::Failure{"the editor does not open in an arcade run"};
  LevelDocument& document = context.session.document();
  const std::optional<OutsideChange>& outside = document.outside_change();
  const std::string& fault =
      outside && !outside->content ? outside->content.message() : document.text().fault();
  if (!fault.empty())
    return engine::Failure{fmt::format("cannot edit {}: {}", context.session.file().source().file, fault)};
  document.recovery().search();
  context.screens.close_above(context.screens.bottom());
  context.editor = context.screens.push<EditorScreen>(context);
  return engine::Done{};
}

EditorScreen::EditorScreen(GameContext& context)
    : context_(context),
      ui_(context.session.document(), context.jobs,
          {.fly = [this](const TakeOff& take_off) { fly(take_off); },
           .save = [this] { save(); },
           .leave = [this] { leave(true); },
           .copy = [this](std::string text) { context_.copy(std::move(text)); },
           .ask_for_paste = [this] { context_.ask_for_paste(); },
           .tell = [this](const std::string& news) { context_.notices.say(news); },
           .refuse = [this](const std::string& why) { context_.notices.say(why, Notices::Tone::bad); }}) {}

bool EditorScreen::handle(const engine::Event& event) {
  if (!std::holds_alternative<engine::CloseRequested>(event)) return ui_.handle(event);
  ui_.set_aside();
  if (!ui_.document().unsaved()) return false;
  leave(false, [this] { context_.quit(); });
  return true;
}

bool EditorScreen::press(Act act) {
  static constexpr HelpPage keys{"THE EDITOR'S KEYS", draw_editor_keys};
  if (act == Act::inspector) ui_.press(Button::panel);
  if (act == Act::editor || act == Act::quit) leave(true);
  if (act == Act::help) context_.screens.push<HelpScreen>(std::span(&keys, 1));
  return act == Act::inspector || act == Act::help || act == Act::editor || act == Act::quit;
}

void EditorScreen::save() {
  save_waits_ = typing_ && ui_.lit(Button::panel);
  if (!save_waits_) save_level(context_);
}

void EditorScreen::follow_typing(bool typing, const std::string& refusal) {
  typing_ = typing;
  if (typing || !std::exchange(save_waits_, false)) return;
  refusal.empty() ? ui_.press(Button::save) : context_.complain("not saved: " + refusal);
}

void EditorScreen::leave(bool playing, const Then& then) {
  context_.screens.close_above(*this);
  context_.session.end_test_flight();
  ui_.set_aside();
  settle_unsaved_work(context_, playing, [this, then] {
    close();
    context_.session.follow_document();
    then();
  });
}

void EditorScreen::go_on_to(const OpenedLevel& opened) {
  leave(false, [this, opened] {
    context_.session.open(opened);
    if (opened.replay) return;
    if (const engine::Result<> again = open_editor(context_); !again) context_.complain(again.message());
  });
}

void EditorScreen::fly(const TakeOff& take_off) {
  const BuiltLevel& built = ui_.editor().built();
  if (!built.level) return context_.complain("cannot fly: " + first_error(built.problems));
  const engine::Result<State> start = take_off.state(built.level->rules);
  if (!start) return context_.complain("cannot fly: " + start.message());
  // The file may be saved from a text editor meanwhile, with its events in another order.
  const auto starting_point = [take_off, events = event_sources(built.level->design)](const Level& level) {
    TakeOff now = take_off;
    now.moment = take_off.moment.carried(origins_of_events(events, event_sources(level.design)));
    const engine::Result<State> state = now.state(level.rules);
    return state && *state != start_state(level.rules) ? std::optional(*state) : std::nullopt;
  };
  context_.session.begin_test_flight(built.level, starting_point);
  test_flight_ = context_.screens.push<TestFlightScreen>(context_);
}

bool EditorScreen::take_news() {
  const Screen* const top_before = &context_.screens.top();
  const bool changed = ui_.take_news();
  if (&context_.screens.top() == this && !ui_.editor().gesture()) ask_what_is_due(context_);
  return changed || &context_.screens.top() != top_before;
}

void EditorScreen::draw(Canvas canvas) {
  canvas.palette = palette_for(ui_.editor().design(), context_.settings().high_contrast);
  canvas.reduced_motion = true;
  ui_.lay_out(canvas);

  view_.draw(canvas, ui_);
  draw_bars(canvas, ui_);

  const Box area = ui_.viewport().stage().grown(-8 * canvas.ui_scale);
  const std::optional<OutsideChange>& outside = context_.session.document().outside_change();
  if (outside && !outside->level)
    context_.notices.draw_problems(canvas, Box::at(area.min, area.size() * Vec2{1, 0.5}));
  context_.notices.draw_message(canvas, area.max.y - 12 * canvas.ui_scale);
}

}  // namespace lander
