#include "game/module/level_slot.hpp"

#include <fmt/core.h>

#include "engine/core/utf8.hpp"
#include "game/levels/starter.hpp"
#include "game/levels/write_level.hpp"

namespace lander {

LevelVersion LevelVersion::of(engine::FileContent content, const ReadOptions& options) {
  LoadedLevel loaded = read_level(content, options);
  return {std::move(content), std::move(loaded.diagnostics),
          loaded.level ? scenery_of(loaded.level) : nullptr};
}

Opening Opening::of_level(LevelSource source, std::optional<std::uint32_t> seed) {
  LevelVersion version = LevelVersion::of(source.read(), source.read_options(seed));
  return {std::move(source), seed, std::move(version), std::nullopt};
}

Opening Opening::of_new_level(LevelSource source) {
  LevelVersion version = LevelVersion::of(starter_level(""), source.read_options());
  version.content = source.read();
  return {std::move(source), std::nullopt, std::move(version), std::nullopt};
}

engine::Result<Opening> Opening::of_replay(const engine::Path& path) {
  const engine::Result<Verified> verified = load_replay(path).verified;
  if (!verified) return engine::Failure{fmt::format("{}: {}", path.string(), verified.message())};
  const LevelPtr& level = verified->replay.level;
  return Opening{.source = {.file = path.string(), .text = write_level(level->design), .built_in = true},
                 .version = {.scenery = scenery_of(level)},
                 .replay = verified->replay};
}

engine::Result<Opening> Opening::of_file(const engine::Path& path) {
  if (engine::lower_case(path.extension().string()) == ".replay") return of_replay(path);
  Opening opening = of_level(LevelSource::at(path));
  const engine::FileContent& content = opening.version.content;
  if (!content) return engine::Failure{fmt::format("cannot open {}: {}", path.string(), content.message())};
  if (looks_like_replay(*content)) return of_replay(path);
  return opening;
}

LevelSlot::LevelSlot(const Opening& opening, bool watch)
    : source_(opening.source),
      seed_(opening.seed),
      latest_(opening.version),
      last_good_(opening.version.scenery) {
  if (!watch || !source_.path) return;
  watcher_.emplace(
      engine::SaveDetector(*source_.path, level_size_limit, latest_.content),
      [this](const engine::FileContent& content) { saves_.put(LevelVersion::of(content, read_options())); });
}

bool LevelSlot::accept(const LevelVersion& version) {
  latest_ = version;
  ++(version.scenery ? reloads_ : failures_);
  if (!version.scenery || (last_good_ && last_good_->level->design == version.scenery->level->design))
    return false;
  last_good_ = version.scenery;
  return true;
}

}  // namespace lander
