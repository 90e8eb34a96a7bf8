#include "game/screens/game_context.hpp"

namespace lander {
namespace {

SessionOptions session_options(const GameOptions& options) {
  return {
      {options.pilot, options.swarm, options.windowed && !options.scripted}, options.windowed, options.data};
}

}  // namespace

LevelSource level_to_resume(const Catalogue& catalogue, const std::optional<DataFolder>& data) {
  if (const engine::Result<LastLevel> last = data ? last_level_in(*data) : LastLevel{};
      last && !last->id.empty()) {
    LevelSource source = catalogue.find_again(*last);
    if (source.read()) return source;
  }
  return catalogue.campaign().empty() ? catalogue.find("classic") : catalogue.campaign().front();
}

GameContext::GameContext(const OpenedLevel& opened, GameOptions game_options, engine::Jobs& game_jobs,
                         SessionListener listener)
    : settings_file_(game_options.settings_file, game_jobs),
      options(std::move(game_options)),
      jobs(game_jobs),
      sound(options.speaker ? *options.speaker : silence_),
      logbook(options.data, jobs),
      session(opened, session_options(options), jobs, logbook, std::move(listener)),
      inspection{options.inspector} {}

void GameContext::change_settings(const Settings& changed) {
  settings_file_.change(changed);
  follow_volumes();
}

void GameContext::follow_volumes() {
  sound.set_volume(settings().volume, settings().muted);
  sound.set_music_volume(settings().music);
}

void GameContext::complain(const std::string& message) {
  notices.say(message, Notices::Tone::bad);
  options.warn(message);
}

void GameContext::open_soon(std::function<engine::Result<OpenedLevel>()> read) {
  level_to_open_ = {jobs, engine::Queue::urgent, std::move(read)};
}

bool GameContext::open_next_level() {
  const std::optional<LevelSource> next = options.catalogue.after(session.file().source());
  if (next) open_soon([source = *next] { return OpenedLevel::of_level(source); });
  return next.has_value();
}

std::string GameContext::key_for(Act act) const {
  return std::string(KeyNames{settings_file_.bindings(), {}, host.device()}.first(act));
}

}  // namespace lander
