#include "game/profile/own_replay.hpp"

#include "engine/core/hash.hpp"
#include "game/profile/stored_file.hpp"

namespace lander {
namespace {

engine::Path digest_path(const DataFolder& folder, const engine::Path& replay) {
  return folder.root() / "digests" / replay.filename().replace_extension(".txt");
}

std::string digest_line_of(std::string_view bytes) {
  return fmt::format("{:016x}\n", engine::Hash().bytes(bytes).value());
}

bool is_own(const DataFolder& folder, const engine::Path& path) {
  const engine::FileContent bytes = engine::read_file(path, replay_size_limit);
  if (!bytes) return false;
  const engine::FileContent digest = engine::read_file(digest_path(folder, path), engine::mebibyte);
  // Releases before 2.0 noted no digest, so a whole replay under one of their names is taken for theirs.
  return digest ? *digest == digest_line_of(*bytes) : read_replay(*bytes).verified.has_value();
}

/// Renames `last.replay` to `last-2.replay`, or to the next number that is free.
engine::Result<> set_aside(const engine::Path& path, const Tell& tell) {
  const engine::Result<Verified> verified = load_replay(path).verified;
  engine::Path kept = path;
  for (int number = 2; engine::path_exists(kept); ++number)
    kept.replace_filename(fmt::format("{}-{}.replay", path.stem().string(), number));
  std::error_code error;
  std::filesystem::rename(path, kept, error);
  if (error) return engine::Failure{fmt::format("cannot move {} aside: {}", path.string(), error.message())};
  tell(fmt::format("{} is kept as {}: {}", engine::with_tilde(path), kept.filename().string(),
                   verified ? "the game did not write it" : verified.message()));
  return engine::Done{};
}

}  // namespace

engine::Result<> save_own_replay(const DataFolder& folder, const engine::Path& path, const Replay& replay,
                                 bool expected, const Tell& tell) {
  const bool in_the_way = engine::path_exists(path) && !(expected && is_own(folder, path));
  const std::string text = write_replay(replay);
  engine::Result<> saved = in_the_way ? set_aside(path, tell) : engine::Done{};
  if (saved) saved = save_stored(path, text);
  return saved ? save_stored(digest_path(folder, path), digest_line_of(text)) : saved;
}

void remove_own_replay(const DataFolder& folder, const engine::Path& path) {
  std::error_code ignored;
  if (is_own(folder, path)) std::filesystem::remove(path, ignored);
  std::filesystem::remove(digest_path(folder, path), ignored);
}

}  // namespace lander
