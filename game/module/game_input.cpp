#include <fmt/chrono.h>

#include "game/module/game.hpp"

// What each event and action does.
namespace lander {

bool Game::intercept(const engine::Event& event) {
  if (const auto* change = std::get_if<engine::ControlChanged>(&event); change && change->pressed)
    on_gamepad_ = is_gamepad(change->control);
  if (const auto* moved = std::get_if<engine::PointerMoved>(&event)) {
    pointer_ = moved->at;
    if (scrubbing_) scrub();
  }
  if (editor_ && give_to_editor(event)) return true;
  if (menu_ && give_to_menu(event)) return true;
  if (const auto* change = std::get_if<engine::ControlChanged>(&event)) return intercept_control(*change);
  if (const auto* focus = std::get_if<engine::FocusChanged>(&event)) change_focus(focus->focused);
  if (const auto* drop = std::get_if<engine::FileDropped>(&event))
    open_soon([path = drop->path] { return Opening::of_file(path); });
  if (const auto* shader = std::get_if<engine::ShaderReloaded>(&event)) {
    notices_.shader.show(shader->diagnostics, shader->file);
    log(shader->diagnostics.empty() ? "reloaded" : "reload_failed", shader->file, shader->diagnostics);
  }
  if (const auto* shot = std::get_if<engine::ScreenshotSaved>(&event)) {
    if (shot->result) notices_.say("Saved " + engine::with_tilde(shot->path));
    if (!shot->result)
      complain(fmt::format("cannot save {}: {}", shot->path.string(), shot->result.message()));
  }
  return false;
}

bool Game::intercept_control(const engine::ControlChanged& change) {
  if (helping_ && change.pressed && change.control == engine::control("pad_b")) {
    show_help(false);
    return true;
  }
  if (change.control != engine::control("mouse_left")) return false;
  scrubbing_ =
      change.pressed && !overlaid() && mission_->flyer() == Flyer::playback && time_line_.contains(pointer_);
  if (scrubbing_) scrub();
  return scrubbing_;
}

void Game::scrub() {
  if (mission_->flyer() != Flyer::playback) return;
  const double share = std::clamp((pointer_.x - time_line_.min.x) / time_line_.size().x, 0.0, 1.0);
  mission_->seek(static_cast<std::uint32_t>(
      std::lround(share * static_cast<double>(mission_->options().replay->commands.size()))));
}

bool Game::give_to_menu(const engine::Event& event) {
  using namespace menu_outcome;
  const MenuOutcome outcome = menu_->handle(event, settings());
  if (std::holds_alternative<Unused>(outcome)) return false;
  if (std::holds_alternative<Used>(outcome)) return true;
  sound_.play(std::holds_alternative<Moved>(outcome) ? Sound::menu_move : Sound::menu_choose);
  if (std::holds_alternative<Close>(outcome)) show_menu(false);
  if (const auto* source = std::get_if<LevelSource>(&outcome)) open_level_soon(*source);
  if (const auto* replay = std::get_if<OpenReplay>(&outcome))
    open_soon([path = replay->path] { return Opening::of_replay(path); });
  if (const auto* changed = std::get_if<Settings>(&outcome)) {
    settings_.change(*changed);
    follow_settings();
  }
  return true;
}

bool Game::take_shelf() {
  std::optional<Shelf> shelf = coming_shelf_.take();
  if (!shelf || !menu_) return false;
  for (const engine::ControlChanged& early : menu_->set_shelf(std::move(*shelf))) {
    if (menu_) give_to_menu(early);
  }
  return true;
}

void Game::press(engine::Action action) {
  const auto act = static_cast<Act>(action);
  picture_changed_ = true;
  if (press_for_editor(act)) return;
  switch (act) {
    case Act::quit:
      quitting_ = !overlaid();
      show_help(false);
      return show_menu(false);
    case Act::menu: return show_menu(!menu_);
    case Act::help: return show_help(!helping_);
    case Act::inspector: inspecting_ = !inspecting_; return;
    case Act::full_screen: return toggle(&Settings::full_screen);
    case Act::screenshot: return ask_for_screenshot();
    case Act::mute:
      toggle(&Settings::muted);
      return notices_.say(settings().muted ? "Sound off" : "Sound on");
    default:
      if (has_level() && !overlaid()) press_in_flight(act);
  }
}

void Game::press_in_flight(Act act) {
  if (is_flight(act)) return mission_->take_over();
  switch (act) {
    case Act::pause: return mission_->set_paused(!mission_->paused());
    case Act::restart: return mission_->restart();
    case Act::autopilot: return mission_->toggle_autopilot();
    case Act::route: overlays_.route = !overlays_.route; return;
    case Act::next: return open_next_level();
    default:
      if (mission_->flyer() == Flyer::playback) press_in_replay(act);
  }
}

void Game::press_in_replay(Act act) {
  const std::uint32_t tick = mission_->state().tick;
  if (act == Act::slower) mission_->set_speed(mission_->speed() / 2);
  if (act == Act::faster) mission_->set_speed(mission_->speed() * 2);
  if (act == Act::back) mission_->seek(tick - std::min(tick, ticks_per_second));
  if (act == Act::forward) mission_->seek(tick + ticks_per_second);
}

void Game::open_next_level() {
  if (mission_->state().phase != Phase::landed) return;
  if (const LevelSource* next = options_.catalogue.after(slot_->source())) return open_level_soon(*next);
  show_menu(true);
}

void Game::toggle(bool Settings::*setting) {
  Settings changed = settings();
  changed.*setting = !(changed.*setting);
  settings_.change(changed);
  follow_settings();
}

void Game::show_menu(bool shown) {
  menu_.reset();
  if (shown) {
    helping_ = false;
    menu_.emplace(slot_->source().id);
    menu_->handle(engine::PointerMoved{pointer_}, settings());
    coming_shelf_.ask(logbook_.disk(), [catalogue = options_.catalogue, folder = options_.data] {
      return read_shelf(catalogue, folder);
    });
  }
  hold_for_overlay();
}

void Game::show_help(bool shown) {
  helping_ = shown;
  if (shown) menu_.reset();
  hold_for_overlay();
}

/// A flight that an overlay paused goes on when that closes. One that the player paused does not.
void Game::hold_for_overlay() {
  if (overlaid() && !mission_->paused() && !mission_->held() && !mission_->finished()) {
    paused_for_overlay_ = true;
    mission_->set_paused(true);
  }
  if (!overlaid() && std::exchange(paused_for_overlay_, false)) mission_->set_paused(false);
}

/// Only the player's own flight is paused: an author may want to watch the autopilot from a text editor.
void Game::change_focus(bool focused) {
  focused_ = focused;
  scrubbing_ = false;
  const bool at_the_controls = mission_->flyer() == Flyer::player && !options_.scripted &&
                               mission_->state().flying() && !mission_->held();
  if (!focused && at_the_controls) mission_->set_paused(true);
}

void Game::ask_for_screenshot() {
  if (!options_.data) return complain("there is no home folder to save a screenshot in");
  const auto now = std::chrono::system_clock::now();
  const auto thousandths =
      std::chrono::floor<std::chrono::milliseconds>(now).time_since_epoch().count() % 1000;
  screenshot_ = options_.data->screenshots() /
                fmt::format("{:%Y-%m-%d-%H%M%S}-{:03}.png",
                            fmt::gmtime(std::chrono::system_clock::to_time_t(now)), thousandths);
}

}  // namespace lander
