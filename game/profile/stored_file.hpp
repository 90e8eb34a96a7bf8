#pragma once

#include <fmt/format.h>

#include "engine/core/files.hpp"
#include "engine/data/key_file.hpp"

// The small TOML files that the game keeps for the player. Every failure names its file.
namespace lander {

/// Makes the file's folder where that is missing.
engine::Result<> save_stored(const engine::Path& path, std::string_view text);

/// A file that cannot be read is never written. Each kind ends with a required key, so that a file that was
/// cut off never passes for a whole one.
template <class Value>
struct StoredFile {
  std::span<const engine::Key<Value>> keys;  ///< The first is `format_key`.
  engine::Path path{};

  engine::KeyFile<Value> format() const { return {keys, {}, static_cast<std::int64_t>(keys[0].range.max)}; }

  /// A failure gives the first problem.
  engine::Result<Value> parse(const engine::FileContent& content) const {
    engine::Diagnostics diagnostics;
    if (std::optional<Value> value = format().read(content, diagnostics)) return *value;
    return engine::first_error(diagnostics);
  }

  /// A file that is not there gives the defaults.
  engine::Result<Value> read() const {
    if (!engine::path_exists(path)) return Value{};
    engine::Result<Value> value = parse(engine::read_file(path, engine::mebibyte));
    if (value) return value;
    return engine::Failure{
        fmt::format("{} is left untouched, and not used: {}", path.string(), value.message())};
  }

  engine::Result<> save(const Value& value) const { return save_stored(path, format().write(value)); }

  /// Reads the value, calls `change` on it, and saves it if it then differs.
  template <class Change>
  engine::Result<> update(Change change) const {
    engine::Result<Value> value = read();
    if (!value) return value.failure();
    const std::string before = format().write(*value);
    change(*value);
    return format().write(*value) == before ? engine::Done{} : save(*value);
  }
};

/// A file is written in the format `version`, and read in that one or any before it.
template <class Value>
constexpr engine::Key<Value> format_key(double version) {
  return {{.name = "format", .type = engine::KeyType::whole, .range = {1, version}, .required = true},
          [](const engine::KeyInfo& key, const Value&, std::size_t) { return engine::Value(key.range.max); },
          // NOLINTNEXTLINE(performance-unnecessary-value-param): every key's setter has this signature.
          [](const engine::KeyInfo&, Value&, std::size_t, engine::Value) {}};
}

/// A whole number that is not negative.
constexpr engine::KeyInfo count_key(std::string_view name, std::string_view help = {}) {
  return {.name = name, .type = engine::KeyType::whole, .range = {0, 1e15}, .help = help};
}

constexpr engine::KeyInfo required(engine::KeyInfo key) {
  key.required = true;
  return key;
}

}  // namespace lander
