#pragma once

#include <span>
#include <string_view>

namespace engine {

/// A file that the build compiled into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

/// The bytes of the file with that name; empty where there is none.
inline std::string_view embedded_bytes(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.bytes;
  }
  return {};
}

}  // namespace engine
