#pragma once

#include "engine/core/worker.hpp"
#include "game/play/settings.hpp"

namespace lander {

/// The file's bytes with the keys that differ between `from` and `to` changed, and all else as it was.
engine::Result<std::string> patch_settings(const std::string& bytes, const Settings& from,
                                           const Settings& to);

/// The settings in force, and the file that holds them. It reloads like a level, and one with errors is never
/// written. Without a path they are the defaults, and are not kept.
class SettingsFile {
 public:
  explicit SettingsFile(std::optional<engine::Path> path);

  /// Takes effect at once, and is saved on another thread.
  void change(const Settings& changed);

  /// Whether the file has been read anew since the last call.
  bool take_news();
  std::optional<std::string> take_failure() { return failures_.take(); }
  void finish() { disk_.finish(); }

  const Settings& settings() const { return settings_; }
  std::span<const engine::Binding> bindings() const { return bindings_; }
  const engine::Diagnostics& diagnostics() const { return diagnostics_; }
  std::string file() const { return path_.value_or(engine::Path{}).string(); }

 private:
  struct Version {
    std::optional<Settings> settings;
    engine::Diagnostics diagnostics;
    std::size_t changes_saved = 0;  ///< How many of the game's own changes came before this reading.
  };

  Version version_of(const engine::FileContent& content) const;
  void read_again();
  void accept(Version version);
  void save(const Settings& from, const Settings& to);

  std::optional<engine::Path> path_;
  Settings settings_;
  std::vector<engine::Binding> bindings_ = bindings_of(settings_);
  engine::Diagnostics diagnostics_;
  engine::Mailbox<Version> versions_;
  engine::Mailbox<std::string> failures_;
  std::size_t changes_made_ = 0;
  std::size_t changes_saved_ = 0;  ///< The disk's thread alone uses this.
  engine::Worker disk_;
  std::optional<engine::FileWatcher> watcher_;
};

}  // namespace lander
