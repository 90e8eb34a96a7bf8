#pragma once

#include "engine/core/file_watcher.hpp"
#include "engine/data/diagnostic.hpp"
#include "engine/data/reading.hpp"

namespace engine {

/// Reads and checks a file's bytes. Nothing where there is any error, or where its `format` is past
/// `version`.
std::optional<Reading> read_key_file(const FileContent& content, const Format& format, std::int64_t version,
                                     Diagnostics& diagnostics);

/// The same, but the keys that are valid come through, and the errors of the others are reported. Nothing
/// only where the file as a whole cannot be read.
std::optional<Reading> read_valid_keys(const FileContent& content, const Format& format, std::int64_t version,
                                       Diagnostics& diagnostics);

/// A versioned TOML file that maps straight onto a struct, such as settings. None of its tables repeats.
template <class Owner>
struct KeyFile {
  std::span<const Key<Owner>> keys;
  std::span<const TableInfo> tables;
  std::int64_t version = 1;

  /// Keys that are left out keep `Owner`'s defaults.
  std::optional<Owner> read(const FileContent& content, Diagnostics& diagnostics) const {
    return owner_from(read_key_file(content, Format::of(keys, tables), version, diagnostics));
  }

  /// Unlike `read`, one wrong key does not discard the rest: it is reported, and keeps its default.
  std::optional<Owner> read_valid_keys(const FileContent& content, Diagnostics& diagnostics) const {
    return owner_from(engine::read_valid_keys(content, Format::of(keys, tables), version, diagnostics));
  }

  /// Every key that has a value, with its help as a comment. The keys are in the order of their tables.
  std::string write(const Owner& owner) const {
    std::string text;
    std::string_view table;
    for (const Key<Owner>& key : keys) {
      if (key.table != table) text.append("\n[").append(key.table).append("]\n");
      table = key.table;
      const std::string value = toml_text(key.get(owner));
      if (value.empty()) continue;
      text.append(key.name)
          .append(" = ")
          .append(value)
          .append(key.help.empty() ? "" : "  # ")
          .append(key.help) += '\n';
    }
    return text;
  }

 private:
  std::optional<Owner> owner_from(std::optional<Reading> reading) const {
    if (!reading) return std::nullopt;
    Owner owner;
    reading->move_into(owner, keys);
    return owner;
  }
};

}  // namespace engine
