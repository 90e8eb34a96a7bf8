#pragma once

#include "engine/core/jobs.hpp"
#include "game/profile/settings.hpp"

namespace lander {

/// The file's bytes with the keys that differ between `from` and `to` changed, and all else as it was.
engine::Result<std::string> patch_settings(const std::string& bytes, const Settings& from,
                                           const Settings& to);

/// The settings in force, and the file that holds them. It reloads like a level, and one with errors is never
/// written. Without a path they are the defaults, and are not kept.
class SettingsFile {
 public:
  SettingsFile(std::optional<engine::Path> path, engine::Jobs& jobs);

  /// Takes effect at once, and is saved by a job.
  void change(const Settings& changed);

  /// Whether the file has been read anew since the last call.
  bool take_news();
  std::optional<std::string> take_failure() { return failures_->take(); }

  const Settings& settings() const { return settings_; }
  std::span<const engine::Binding> bindings() const { return bindings_; }
  const engine::Diagnostics& diagnostics() const { return diagnostics_; }
  std::string file() const { return path_.value_or(engine::Path{}).string(); }

 private:
  struct Version {
    std::optional<Settings> settings;
    engine::Diagnostics diagnostics;
  };

  static Version version_of(const engine::Path& path, const engine::FileContent& content);
  void read_again();
  void accept(Version version);

  std::optional<engine::Path> path_;
  engine::Jobs& jobs_;
  Settings settings_;
  std::vector<engine::Binding> bindings_ = bindings_of(settings_);
  engine::Diagnostics diagnostics_;

  engine::Watch<engine::Done> saves_;
  engine::Future<Version> reading_;
  std::shared_ptr<engine::Mailbox<std::string>> failures_ = std::make_shared<engine::Mailbox<std::string>>();
};

}  // namespace lander
