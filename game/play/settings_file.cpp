#include "game/play/settings_file.hpp"

#include <fmt/core.h>

#include "engine/data/encoding.hpp"
#include "engine/toml_edit/toml_patch.hpp"

namespace lander {
namespace {

constexpr std::size_t settings_size_limit = engine::mebibyte;

std::string fresh_settings_text() {
  return "# Lunar Lander's settings. The game's menu changes this file, and the game follows it as you "
         "save.\n" +
         settings_format().write({});
}

}  // namespace

engine::Result<std::string> patch_settings(const std::string& bytes, const Settings& from,
                                           const Settings& to) {
  engine::Diagnostics diagnostics;
  std::optional<Settings> wanted = settings_format().read(bytes, diagnostics);
  if (!wanted) return engine::Failure{"it has errors, so it is left untouched"};
  const engine::DecodedText decoded = engine::decode_text(bytes, diagnostics).value();
  engine::TomlPatch patch(decoded.text, settings_format().tables);
  for (const SettingKey& key : settings_format().keys) {
    if (key.get(from) == key.get(to)) continue;
    patch.change(key, std::array{engine::TomlPatch::Change{std::nullopt, key.get(*wanted), key.get(to)}});
    key.set(*wanted, key.get(to));
  }
  const std::optional<std::string> patched = engine::encode_text(patch.text(), decoded.encoding);
  if (!patched || settings_format().read(*patched, diagnostics) != wanted)
    return engine::Failure{"the change did not read back"};
  return *patched;
}

SettingsFile::SettingsFile(std::optional<engine::Path> path) : path_(std::move(path)) {
  if (!path_) return;
  const engine::FileContent content = engine::read_file(*path_, settings_size_limit);
  accept(version_of(content));
  // A first launch leaves a file that shows every setting.
  if (!engine::path_exists(*path_)) disk_.post([this] { save({}, {}); });
  watcher_.emplace(
      engine::SaveDetector(*path_, settings_size_limit, content),
      [this](const engine::FileContent&) { disk_.post([this] { read_again(); }); },
      engine::FileWatcher::leisurely);
}

/// Reading on the thread that saves gives each reading a place among the game's own changes.
void SettingsFile::read_again() {
  Version version = version_of(engine::read_file(*path_, settings_size_limit));
  version.changes_saved = changes_saved_;
  versions_.put(std::move(version));
}

SettingsFile::Version SettingsFile::version_of(const engine::FileContent& content) const {
  if (!content && !engine::path_exists(*path_)) return {Settings{}, {}};
  Version version;
  version.settings = read_settings(content, version.diagnostics);
  return version;
}

void SettingsFile::accept(Version version) {
  diagnostics_ = std::move(version.diagnostics);
  if (version.settings) settings_ = std::move(*version.settings);
  bindings_ = bindings_of(settings_);
}

void SettingsFile::change(const Settings& changed) {
  ++changes_made_;
  if (path_) {
    disk_.post([this, from = settings_, changed] {
      ++changes_saved_;
      save(from, changed);
    });
  }
  settings_ = changed;
  bindings_ = bindings_of(settings_);
}

/// Only the keys that changed are written, so a second copy of the game loses none of its own.
void SettingsFile::save(const Settings& from, const Settings& to) {
  const auto fail = [&](const engine::Failure& failure) {
    failures_.put(fmt::format("cannot save {}: {}", file(), failure.message));
  };
  if (const auto made = engine::make_folders(path_->parent_path()); !made) return fail(made.failure());
  const engine::FolderLock lock(path_->parent_path());
  const engine::FileContent old =
      engine::path_exists(*path_) ? engine::read_file(*path_, settings_size_limit) : fresh_settings_text();
  const engine::Result<std::string> text = old ? patch_settings(*old, from, to) : old;
  if (!text) return fail(text.failure());
  if (const auto saved = engine::save_file(*path_, *text); !saved) return fail(saved.failure());
  read_again();
}

bool SettingsFile::take_news() {
  std::optional<Version> version = versions_.take();
  // A reading from before the latest change would undo that, as when a key is held on a slider.
  if (!version || version->changes_saved != changes_made_) return false;
  accept(std::move(*version));
  return true;
}

}  // namespace lander
