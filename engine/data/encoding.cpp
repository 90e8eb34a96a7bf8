#include "engine/data/encoding.hpp"

#include <iconv.h>
#include <utf8.h>

#include <algorithm>
#include <array>

namespace engine {
namespace {

struct Codec {
  Encoding encoding;
  const char* name;
  std::string_view byte_order_mark;
};

/// Every text starts with an empty mark, so the first of those is the default.
constexpr std::array<Codec, 5> codecs{{{Encoding::utf8_marked, "UTF-8", "\xEF\xBB\xBF"},
                                       {Encoding::utf16_little, "UTF-16LE", "\xFF\xFE"},
                                       {Encoding::utf16_big, "UTF-16BE", "\xFE\xFF"},
                                       {Encoding::utf8, "UTF-8", ""},
                                       {Encoding::windows_1252, "WINDOWS-1252", ""}}};

struct Converted {
  std::string text;  ///< As far as the conversion got.
  bool whole;
};

Converted convert(std::string bytes, const char* from, const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return {"", false};
  std::string text(3 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  const bool whole = iconv(converter, &in, &unread, &out, &room) == 0;
  iconv_close(converter);
  return {text.substr(0, text.size() - room), whole};
}

/// Where `decoded` stops being text, if it does. No text holds a NUL, and glibc lets some bad UTF-8 through.
std::optional<Place> first_fault(const Converted& decoded) {
  const std::string& text = decoded.text;
  const auto invalid = static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
  const std::size_t end = std::min(invalid, text.find('\0'));
  return decoded.whole && end == text.size() ? std::nullopt : std::optional(place_at(text, end));
}

}  // namespace

std::optional<DecodedText> decode_text(std::string_view bytes, Diagnostics& diagnostics) {
  const Codec& codec =
      *std::ranges::find_if(codecs, [&](const Codec& c) { return bytes.starts_with(c.byte_order_mark); });
  Converted decoded = convert(std::string(bytes.substr(codec.byte_order_mark.size())), codec.name, "UTF-8");
  const std::optional<Place> fault = first_fault(decoded);
  if (!fault) return DecodedText{std::move(decoded.text), codec.encoding};

  const std::string hint = "save it as plain UTF-8 text";
  // Levels that were saved so have always loaded.
  decoded = convert(std::string(bytes), codecs.back().name, "UTF-8");
  if (codec.encoding == Encoding::utf8 && !first_fault(decoded)) {
    diagnostics.push_back({Severity::warning, Fault::file, fault,
                           "the file is not UTF-8, so it was read as Windows-1252", hint});
    return DecodedText{std::move(decoded.text), Encoding::windows_1252};
  }
  diagnostics.push_back({Severity::error, Fault::file, fault, "this is not UTF-8 text", hint});
  return std::nullopt;
}

std::string_view without_mark(std::string_view bytes) {
  const std::string_view mark = codecs.front().byte_order_mark;
  return bytes.substr(bytes.starts_with(mark) ? mark.size() : 0);
}

std::optional<std::string> encode_text(std::string_view text, Encoding encoding) {
  const Codec& codec = *std::ranges::find(codecs, encoding, &Codec::encoding);
  const Converted encoded = convert(std::string(text), "UTF-8", codec.name);
  return encoded.whole ? std::optional(std::string(codec.byte_order_mark) + encoded.text) : std::nullopt;
}

}  // namespace engine
