#include "engine/data/key_file.hpp"

#include "engine/data/document.hpp"
#include "engine/data/encoding.hpp"

namespace engine {

std::optional<Reading> read_key_file(const FileContent& content, const Format& format, std::int64_t version,
                                     Diagnostics& diagnostics) {
  if (!content) {
    diagnostics.push_back({Severity::error, Fault::file, {}, "cannot read the file: " + content.message()});
    return std::nullopt;
  }
  std::optional<Reading> reading;
  const std::optional<DecodedText> decoded = decode_text(*content, diagnostics);
  const std::optional<Document> document =
      decoded ? Document::parse(decoded->text, {}, diagnostics) : std::nullopt;
  if (document && !document->is_newer_than(version, diagnostics))
    reading = document->read(format, diagnostics);
  finish_diagnostics(diagnostics, decoded ? decoded->text : without_mark(*content));
  return has_errors(diagnostics) ? std::nullopt : reading;
}

}  // namespace engine
