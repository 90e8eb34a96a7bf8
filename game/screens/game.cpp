#include "game/screens/game.hpp"

#include <fmt/chrono.h>

#include "game/screens/arcade/arcade_screen.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/flight/broken_level_screen.hpp"
#include "game/screens/flight/flight_screen.hpp"
#include "game/screens/flight/flight_sounds.hpp"
#include "game/screens/help_screen.hpp"
#include "game/screens/menu/menu_screen.hpp"

namespace lander {

Game::Game(const OpenedLevel& opened, GameOptions options, engine::Jobs& jobs)
    : context_(opened, std::move(options), jobs, [this](SessionEvent event) { note(event); }) {
  note(SessionEvent::flight_replaced);
  note_opening("ready");
  follow_settings_file();
  context_.screens.settle();
}

engine::Wishes Game::wishes() const {
  const Settings& settings = context_.settings();
  const FlightSession* const flight = session().has_flight() ? &session().flight() : nullptr;
  const double pace = flight && context_.options.windowed ? flight->pace(settings.game_speed) : 1;
  return {.ticks_per_second = ticks_per_second * pace,
          .quit = context_.quit_,
          .finished = flight && flight->finished(),
          .still = !context_.screens.top().animating() && double_tap_seconds_ == 0,
          .hold_script = session().holds_script(),
          .title = title_,
          .full_screen = settings.full_screen,
          .vsync = settings.vsync};
}

bool Game::intercept(const engine::Event& event) {
  HostState& host = context_.host_;
  if (const auto* change = std::get_if<engine::ControlChanged>(&event); change && change->pressed) {
    host.on_gamepad = is_gamepad(change->control);
    backing_out_ = action_for(*change, bindings()) == action_of(Act::quit);
    if (backing_out_ && double_tap_seconds_ > 0) return true;
    double_tap_seconds_ = 0;
  }
  if (const auto* focus = std::get_if<engine::FocusChanged>(&event)) host.focused = focus->focused;
  if (const auto* drop = std::get_if<engine::FileDropped>(&event))
    context_.open_soon([path = drop->path] { return OpenedLevel::of_file(path); });
  if (const auto* shader = std::get_if<engine::ShaderReloaded>(&event)) {
    ++(shader->diagnostics.empty() ? host.shader_reloads : host.shader_failures);
    context_.notices.shader.show(shader->diagnostics, shader->file);
    log(shader->diagnostics.empty() ? "reloaded" : "reload_failed", shader->file, shader->diagnostics);
  }
  if (const auto* shot = std::get_if<engine::ScreenshotSaved>(&event)) {
    if (shot->result) context_.notices.say("Saved " + engine::with_tilde(shot->path));
    if (!shot->result)
      context_.complain(fmt::format("cannot save {}: {}", shot->path.string(), shot->result.message()));
  }
  const bool taken = work_targets(event) || context_.screens.handle(event);
  settle_after_input();
  return taken;
}

/// A button acts as it is released, which is when a browser lets a page share or copy.
bool Game::work_targets(const engine::Event& event) {
  if (const auto* moved = std::get_if<engine::PointerMoved>(&event)) targets_.point(moved->at);
  // No click can work a screen that has not been seen.
  if (targets_owner_.lock().get() != &context_.screens.top()) targets_.clear();
  if (std::holds_alternative<engine::FocusChanged>(event)) targets_.let_go();
  const auto* const change = std::get_if<engine::ControlChanged>(&event);
  if (!change || change->control != engine::control("mouse_left")) return false;
  if (change->pressed) targets_.press();
  if (!targets_.held()) return false;
  if (const std::optional<Cue> cue = change->pressed ? std::nullopt : targets_.release()) {
    const Act* const act = std::get_if<Act>(&*cue);
    act ? press(action_of(*act)) : context_.screens.top().choose(std::get<std::size_t>(*cue));
  }
  return true;
}

void Game::set_touch(bool touch) {
  if (std::exchange(context_.host_.on_touch, touch) != touch) picture_changed_ = true;
}

void Game::press(engine::Action action) {
  const auto act = static_cast<Act>(action);
  picture_changed_ = true;
  if (!context_.screens.top().press(act)) press_anywhere(act);
  settle_after_input();
}

/// Players often press Esc twice to close a screen, and the second press must not close the game.
void Game::settle_after_input() {
  if (context_.screens.settle() && backing_out_) double_tap_seconds_ = 0.35;
}

void Game::press_anywhere(Act act) {
  switch (act) {
    case Act::quit:
      if (context_.options.can_quit) return context_.quit();
      [[fallthrough]];
    case Act::menu: context_.screens.push<MenuScreen>(context_); break;
    case Act::help: context_.screens.push<HelpScreen>(); break;
    case Act::editor:
      if (const engine::Result<> opened = open_editor(context_); !opened) context_.complain(opened.message());
      break;
    case Act::inspector: context_.inspection.open = !context_.inspection.open; break;
    case Act::full_screen: return context_.set(&Settings::full_screen, !context_.settings().full_screen);
    case Act::screenshot: return ask_for_screenshot();
    case Act::mute:
      context_.set(&Settings::muted, !context_.settings().muted);
      return context_.notices.say(context_.settings().muted ? "Sound off" : "Sound on");
    default: break;
  }
}

void Game::ask_for_screenshot() {
  if (!context_.options.data) return context_.complain("there is no home folder to save a screenshot in");
  const auto now = std::chrono::system_clock::now();
  const auto thousandths =
      std::chrono::floor<std::chrono::milliseconds>(now).time_since_epoch().count() % 1000;
  screenshot_ = context_.options.data->screenshots() /
                fmt::format("{:%Y-%m-%d-%H%M%S}-{:03}.png",
                            fmt::gmtime(std::chrono::system_clock::to_time_t(now)), thousandths);
}

void Game::tick(const engine::ActionLevels& levels) {
  const double seconds = 1 / wishes().ticks_per_second;
  context_.notices.tick(seconds);
  double_tap_seconds_ = std::max(double_tap_seconds_ - seconds, 0.0);
  engine::ActionLevels held = levels;
  if (targets_.held() == Cue{Act::rewind}) held[action_of(Act::rewind)] = 1;
  context_.screens.top().tick(held, seconds);
  context_.sound.update(context_.screens.top().sounds(), context_.host.focused);
}

void Game::draw(engine::DrawList& list, const engine::Frame& frame) {
  // The ImGui panels open and close screens between frames.
  context_.screens.settle();
  const Settings& settings = context_.settings();
  Canvas canvas{.list = list,
                .size = frame.size,
                .ui_scale = 1,
                .palette = session().has_flight()
                               ? palette_for(session().flight().level()->design, settings.high_contrast)
                               : palette_for(Theme::moon, settings.high_contrast),
                .keys = {bindings(), frame.labels, context_.host.device()},
                .blend = frame.blend,
                .reduced_motion = settings.reduced_motion,
                .effects = settings.effects,
                .ship = settings.ship};
  targets_.clear();
  for (const std::shared_ptr<Screen>& screen : context_.screens.in_view()) {
    const Sizing sizing =
        screen->sizing(frame.size / context_.host.density, settings.ui_scale, context_.host.on_touch);
    canvas.ui_scale = sizing.ui_scale * context_.host.density;
    canvas.compact = sizing.compact;
    canvas.targets = screen.get() == &context_.screens.top() ? &targets_ : nullptr;
    screen->draw(canvas);
    targets_owner_ = screen;
  }
}

bool Game::take_news() {
  context_.jobs.pump();
  if (const auto opened = context_.level_to_open_.take())
    *opened ? open(**opened) : context_.complain(opened->message());
  const bool settings_read = context_.settings_file_.take_news();
  if (settings_read) follow_settings_file();
  const bool new_best = context_.logbook.take_new_best();
  if (new_best) context_.sound.play(Sound::medal);
  const std::array news{settings_read, new_best, session().take_news(), context_.logbook.take_news(),
                        context_.screens.take_news()};
  context_.screens.settle();
  tell_failures();

  const bool told = context_.notices.take_change();
  const bool changed = std::exchange(picture_changed_, false);
  return changed || told || std::ranges::count(news, true) > 0;
}

void Game::open(const OpenedLevel& opened) {
  picture_changed_ = true;
  if (auto* const editor = context_.editor.get()) return editor->go_on_to(opened);
  context_.screens.close_above(context_.screens.bottom());
  session().open(opened);
}

void Game::follow_settings_file() {
  const SettingsFile& file = context_.settings_file_;
  context_.notices.settings.show(file.diagnostics(), context_.notices.shortened(file.file()));
  if (engine::has_errors(file.diagnostics())) {
    context_.options.warn("what is wrong in the settings file is not used, and the file is left untouched\n" +
                          engine::format_diagnostics(file.diagnostics(), file.file()));
  }
  context_.follow_volumes();
}

void Game::tell_failures() {
  while (const auto failure = context_.logbook.take_failure()) context_.complain(*failure);
  if (const auto failure = session().document().recovery().take_failure())
    context_.complain(failure->message);
  if (const auto failure = context_.settings_file_.take_failure()) context_.complain(*failure);
  if (!context_.options.speaker) return;
  while (const auto notice = context_.options.speaker->take_notice()) context_.complain(*notice);
}

void Game::note(SessionEvent event) {
  const LevelFile& file = session().file();
  play_sounds_of(event, session(), context_.sound);
  switch (event) {
    case SessionEvent::began:
    case SessionEvent::stranded:
    case SessionEvent::leaving: return;
    case SessionEvent::restarted: return log("restarted");
    case SessionEvent::paused: return log("paused");
    case SessionEvent::resumed: return log("resumed");
    case SessionEvent::crashed: return log("crashed");
    case SessionEvent::landed: return log("landed");
    case SessionEvent::rested: return log("rested");
    case SessionEvent::took_off: return log("took_off");
    case SessionEvent::collected: return log("collected");
    case SessionEvent::triggered: return log("triggered");
    case SessionEvent::flight_replaced: return show_flight();
    case SessionEvent::opened: return note_opening("opened");
    case SessionEvent::changed:
      return context_.editor.get() ? context_.notices.say("Reloaded.")
                                   : context_.screens.bottom().on_reloaded();
    case SessionEvent::reloaded:
      if (session().document().in_conflict() && file.latest().scenery && !context_.editor.get())
        context_.complain(
            "the file has changed, and there are unsaved changes here. Saving asks which to keep");
      break;
    case SessionEvent::saved: break;
  }
  show_file();
  if (event == SessionEvent::saved) return log("saved", file.source().file);
  log(file.latest().scenery ? "reloaded" : "reload_failed", file.source().file, file.latest().diagnostics);
}

void Game::show_flight() {
  show_file();
  if (!session().has_flight())
    return context_.screens.set_bottom(std::make_shared<BrokenLevelScreen>(context_));
  context_.screens.set_bottom(session().arcade() ? std::make_shared<ArcadeScreen>(context_)
                                                 : std::make_shared<FlightScreen>(context_));
}

/// The level's name goes in the window's title, and its problems on screen.
void Game::show_file() {
  const LevelFile& file = session().file();
  title_ = "Lunar Lander: " + engine::printable(session().name());
  context_.notices.level.show(file.latest().diagnostics, context_.notices.shortened(file.source().file));
}

void Game::note_opening(std::string_view event) {
  const LevelFile& file = session().file();
  if (session().tuned()) context_.notices.say("This level has unsaved changes, so its flights are practice.");
  log(event);
  if (!session().has_flight()) log("reload_failed", file.source().file, file.latest().diagnostics);
}

void Game::log(std::string_view event, std::optional<std::string> file, engine::Diagnostics diagnostics) {
  picture_changed_ = true;
  if (context_.options.windowed)
    log_.push_back({event, report_of(session()), std::move(file), std::move(diagnostics)});
}

void Game::catch_up() {
  // What is collected may start more work.
  for (std::optional<std::uint64_t> done; done != context_.jobs.posted(); take_news()) {
    done = context_.jobs.posted();
    for (const engine::Queue queue : engine::queues) context_.jobs.finish(queue);
  }
}

void Game::close() {
  if (auto* const editor = context_.editor.get()) editor->ui().set_aside();
  session().document().text().end_step();
  session().document().keep_safe();
  session().leave_attempt();
  context_.sound.update({}, false);
  context_.jobs.finish(engine::Queue::urgent);
  context_.jobs.finish(engine::Queue::saving);
  tell_failures();
}

}  // namespace lander
