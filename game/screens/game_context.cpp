#include "game/screens/game_context.hpp"

namespace lander {
namespace {

SessionOptions session_options(const GameOptions& options) {
  return {{options.flyer, options.swarm, options.windowed && !options.scripted}, options.windowed};
}

}  // namespace

LevelSource level_to_resume(const Catalogue& catalogue, const std::optional<DataFolder>& data) {
  if (const engine::Result<LastLevel> last = data ? data->last_level() : LastLevel{};
      last && !last->id.empty()) {
    LevelSource source = catalogue.find_again(last->id, last->pack);
    if (source.read()) return source;
  }
  return catalogue.campaign().empty() ? catalogue.find("classic") : catalogue.campaign().front();
}

GameContext::GameContext(const OpenedLevel& opened, GameOptions game_options, engine::Jobs& game_jobs,
                         SessionListener listener)
    : options(std::move(game_options)),
      jobs(game_jobs),
      sound(options.speaker ? *options.speaker : silence),
      settings_file(options.settings_file, jobs),
      logbook(options.data, jobs),
      session(opened, session_options(options), jobs, logbook, std::move(listener)),
      inspecting(options.inspector) {}

void GameContext::change_settings(const Settings& changed) {
  settings_file.change(changed);
  sound.set_volume(changed.volume, changed.muted);
}

void GameContext::complain(const std::string& message) {
  notices.say(message, Notices::Tone::bad);
  options.warn(message);
}

void GameContext::open_soon(std::function<engine::Result<OpenedLevel>()> read) {
  coming_level = {jobs, engine::Queue::urgent, std::move(read)};
}

bool GameContext::open_next_level() {
  const std::optional<LevelSource> next = options.catalogue.after(session.file().source());
  if (next) open_soon([source = *next] { return OpenedLevel::of_level(source); });
  return next.has_value();
}

Canvas GameContext::canvas(engine::DrawList& list, const engine::Frame& frame) const {
  const bool high_contrast = settings().high_contrast;
  return {.list = list,
          .size = frame.size,
          .ui_scale = ui_scale(frame.size, ui_scale_for),
          .palette = session.has_flight() ? palette_for(session.flight().level()->design, high_contrast)
                                          : palette_for(Theme::moon, high_contrast),
          .reduced_motion = settings().reduced_motion};
}

}  // namespace lander
