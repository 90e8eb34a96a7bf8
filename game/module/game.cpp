#include "game/module/game.hpp"

#include "game/menu/menu_view.hpp"
#include "game/view/banners.hpp"
#include "game/view/help_screen.hpp"
#include "game/view/instruments.hpp"
#include "game/view/time_line.hpp"

namespace lander {
namespace {

Controls controls_from(const engine::ActionLevels& levels, const Settings& settings) {
  const auto level = [&](Act act) { return levels[action_of(act)]; };
  return {.command = Command::nearest(level(Act::right) - level(Act::left), level(Act::thrust),
                                      level(Act::retro) >= 0.5),
          .any_flight_key = level(Act::left) + level(Act::right) + level(Act::thrust) + level(Act::retro) > 0,
          .rewind = level(Act::rewind) >= 0.5,
          .self_levelling = settings.self_levelling,
          .slowed = settings.game_speed < 1};
}

}  // namespace

Game::Game(const Opening& opening, GameOptions options)
    : options_(std::move(options)),
      sound_(options_.speaker ? *options_.speaker : silence_),
      settings_(options_.settings_file),
      logbook_(options_.data),
      inspecting_(options_.inspector) {
  open(opening);
  read_settings_anew();
}

engine::Wishes Game::wishes() const {
  const double slowed = mission_->flyer() == Flyer::player ? settings().game_speed : 1;
  const double pace =
      options_.windowed ? mission_->level()->design.time_scale * mission_->speed() * slowed : 1;
  const bool waiting = mission_->held() || mission_->finished();
  return {.ticks_per_second = ticks_per_second * pace,
          .quit = quitting_,
          .finished = mission_->finished(),
          .still = mission_->paused() || overlaid() || !has_level() || (waiting && !focused_),
          .title = title_,
          .full_screen = settings().full_screen,
          .vsync = settings().vsync};
}

void Game::tick(const engine::ActionLevels& levels) {
  const double seconds = 1 / wishes().ticks_per_second;
  if (notices_.tick(seconds)) picture_changed_ = true;
  if (has_level() && !overlaid() && !scrubbing_) {
    mission_->tick(controls_from(levels, settings()));
    view_.tick(*mission_, settings(), seconds);
  }
  update_sound();
}

void Game::update_sound() {
  const Moment& now = mission_->attempt().now();
  if (!mission_->moving() || !now.state.flying() || overlaid() || scrubbing_) return sound_.update({});
  sound_.update({now.burn.main, now.burn.retro, now.command.turn_share(),
                 now.state.fuel > 0 && is_low_on_fuel(mission_->rules(), now.state)});
}

void Game::note(MissionEvent event) {
  const Attempt& attempt = mission_->attempt();
  switch (event) {
    case MissionEvent::began:
      if (!attempt.marks.practice && mission_->flyer() == Flyer::player)
        logbook_.count_attempt(attempt.level());
      return;
    case MissionEvent::leaving: return leave_attempt();
    case MissionEvent::restarted: return log("restarted");
    case MissionEvent::paused: return log("paused");
    case MissionEvent::resumed: return log("resumed");
    case MissionEvent::landed:
    case MissionEvent::crashed: break;
  }
  const bool landed = event == MissionEvent::landed;
  log(landed ? "landed" : "crashed");
  sound_.play(landed ? Sound::touchdown : Sound::crash);
  if (mission_->flyer() == Flyer::playback) return;
  logbook_.keep(attempt);
  if (logbook_.new_best()) sound_.play(Sound::medal);
}

void Game::leave_attempt() {
  const Attempt& attempt = mission_->attempt();
  if (attempt.state().tick == 0) return;
  earlier_attempt_ = attempt;
  if (attempt.state().flying() && mission_->flyer() != Flyer::playback) logbook_.keep(attempt);
}

const Attempt& Game::last_attempt() const {
  return mission_->held() && earlier_attempt_ ? *earlier_attempt_ : mission_->attempt();
}

void Game::log(std::string_view event, std::optional<std::string> file, engine::Diagnostics diagnostics) {
  picture_changed_ = true;
  if (options_.windowed)
    log_.push_back({event, report_of(*mission_), std::move(file), std::move(diagnostics)});
}

void Game::complain(const std::string& message) {
  notices_.say(message, Notices::Tone::bad);
  options_.warn(message);
  picture_changed_ = true;
}

bool Game::take_news() {
  bool changed = take_level_news();
  if (editor_) changed = take_editor_news() || changed;
  changed = take_shelf() || changed;
  if (settings_.take_news()) {
    read_settings_anew();
    changed = true;
  }
  changed = logbook_.take_news() || changed;
  while (take_failures()) {
  }
  return std::exchange(picture_changed_, false) || changed;
}

bool Game::take_failures() {
  std::optional<std::string> failure = logbook_.take_failure();
  if (!failure) failure = settings_.take_failure();
  if (!failure && options_.speaker) failure = options_.speaker->take_notice();
  if (failure) complain(*failure);
  return failure.has_value();
}

void Game::read_settings_anew() {
  notices_.settings.show(settings_.diagnostics(), settings_.file());
  if (engine::has_errors(settings_.diagnostics())) {
    options_.warn("the settings file is not used, and is left untouched\n" +
                  engine::format_diagnostics(settings_.diagnostics(), settings_.file()));
  }
  follow_settings();
}

void Game::follow_settings() {
  sound_.set_volume(settings().volume, settings().muted);
}

void Game::catch_up() {
  // Opening a level starts more work, so it takes two rounds.
  for (int round = 0; round < 2; ++round) {
    settings_.finish();
    logbook_.finish();
    mission_->planner().finish();
    if (editor_) editor_->workshop.catch_up();
    take_news();
  }
}

void Game::close() {
  if (editor_) editor_->workshop.set_aside();
  leave_attempt();
  sound_.update({});
  settings_.finish();
  logbook_.finish();
  while (take_failures()) {
  }
}

void Game::draw(engine::DrawList& list, const engine::Frame& frame) {
  const Settings& chosen = settings();
  const Canvas canvas{list,
                      frame.size,
                      layout_unit(frame.size, chosen.ui_scale),
                      palette_for(mission_->level()->design.theme, chosen.high_contrast),
                      view_.time(),
                      chosen.reduced_motion};
  const KeyNames keys{bindings(), frame.labels, on_gamepad_};
  time_line_ = time_line_box(canvas);
  if (menu_) {
    menu_->lay_out(canvas.size, canvas.u, canvas.margin());
    draw_menu(canvas, *menu_, chosen, keys);
    return notices_.draw_message(canvas, menu_->layout().area.max.y);
  }
  if (editing()) {
    draw_editor(list, frame, keys);
    if (helping_) draw_help(canvas, keys);
    return;
  }
  if (has_level()) {
    const bool has_next = options_.catalogue.after(slot_->source()) != nullptr;
    const bool new_best = logbook_.new_best() && mission_->flyer() != Flyer::playback;
    const FlightCaption caption{record(), keys, slot_->source().number, {new_best, has_next}};
    view_.draw(canvas, {*mission_, *scenery_, chosen, overlays_, logbook_.ghost(), frame.blend}, caption);
    const Box area = editor_ ? canvas.stage()
                             : notices_.draw_problems(canvas, canvas.stage(), view_.lander_box(canvas),
                                                      mission_->moving());
    view_.draw_panels(canvas, area, *mission_, caption);
    if (editor_) editor_->workshop.lay_out(canvas);
    if (editor_) draw_way_back(canvas, editor_->workshop);
  } else {
    draw_waiting_screen(canvas, keys);
    notices_.draw_problems(canvas, canvas.stage());
  }
  notices_.draw_message(canvas,
                        time_line_.min.y + (mission_->flyer() == Flyer::playback ? -4 : 18) * canvas.u);
  if (helping_) draw_help(canvas, keys);
}

}  // namespace lander
