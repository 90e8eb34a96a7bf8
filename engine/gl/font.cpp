#include "engine/gl/font.hpp"

#include <stb_truetype.h>

#include <array>
#include <cmath>
#include <map>
#include <mutex>

#include "engine/core/files.hpp"
#include "engine/core/utf8.hpp"
#include "engine/gl/embedded_assets.hpp"
#include "engine/platform/text.hpp"

namespace engine {
namespace {

class Typeface {
 public:
  /// `bytes` outlive it. It has no characters where they are not a font.
  explicit Typeface(std::string_view bytes, int index = 0) {
    constexpr std::size_t smallest_font = 256;
    const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
    const int start = bytes.size() < smallest_font ? -1 : stbtt_GetFontOffsetForIndex(data, index);
    readable_ = start >= 0 && stbtt_InitFont(&info_, data, start) != 0;
  }

  bool has(char32_t character) const { return readable_ && glyph_of(character) != 0; }

  GlyphPicture draw(char32_t character, double size) const {
    const int glyph = glyph_of(character);
    const float scale = stbtt_ScaleForMappingEmToPixels(&info_, static_cast<float>(size));
    GlyphPicture picture;
    int right = 0;
    int bottom = 0;
    int advance = 0;
    stbtt_GetGlyphBitmapBox(&info_, glyph, scale, scale, &picture.left, &picture.top, &right, &bottom);
    stbtt_GetGlyphHMetrics(&info_, glyph, &advance, nullptr);
    picture.width = right - picture.left;
    picture.height = bottom - picture.top;
    picture.advance = static_cast<float>(advance) * scale;
    picture.coverage.resize(static_cast<std::size_t>(picture.width) *
                            static_cast<std::size_t>(picture.height));
    stbtt_MakeGlyphBitmap(&info_, picture.coverage.data(), picture.width, picture.height, picture.width,
                          scale, scale, glyph);
    return picture;
  }

 private:
  int glyph_of(char32_t character) const { return stbtt_FindGlyphIndex(&info_, static_cast<int>(character)); }

  stbtt_fontinfo info_{};
  bool readable_ = false;
};

const Typeface& own_typeface(bool bold) {
  static const std::array weights{Typeface(embedded_fonts()[0].bytes), Typeface(embedded_fonts()[1].bytes)};
  return weights[bold ? 1 : 0];
}

/// Text is drawn letter by letter from the left. That would garble the scripts from Hebrew to Sinhala, which
/// run from the right or join their letters, so those keep the placeholder. So do control characters.
bool may_borrow(char32_t character) {
  return character >= 0xA0 && (character < 0x590 || character > 0xDFF);
}

/// A system's glyph, centred in the character's columns, and made smaller if it is wider than those.
std::optional<GlyphPicture> borrow_glyph(char32_t character, double size) {
  std::optional<GlyphPicture> picture =
      may_borrow(character) ? draw_system_glyph(character, size) : std::nullopt;
  const double room =
      own_typeface(false).draw(' ', size).advance * static_cast<double>(columns_of(character));
  if (!picture || room == 0) return picture;
  if (picture->advance > room) return draw_system_glyph(character, size * room / picture->advance);
  picture->left += static_cast<int>((room - picture->advance) / 2);
  return picture;
}

}  // namespace

bool font_has(char32_t character) {
  return (own_typeface(false).has(character) && own_typeface(true).has(character)) ||
         columns_of(character) == 0 || borrow_glyph(character, 8);
}

GlyphPicture draw_glyph(char32_t character, double size, bool bold) {
  const Typeface& own = own_typeface(bold);
  if (character == '\t' || character == '\r') return {};
  if (own.has(character)) return own.draw(character, size);
  if (std::optional<GlyphPicture> borrowed = borrow_glyph(character, size)) return std::move(*borrowed);
  return columns_of(character) == 0 ? GlyphPicture{} : own.draw(replacement_character, size);
}

// A page cannot read the system's fonts, so engine/web has the browser draw them.
#ifndef __EMSCRIPTEN__
namespace {

/// The first of the system's fonts that has the character, or null. Each is read when it is first tried.
const Typeface* find_system_typeface(char32_t character) {
  static std::map<Path, std::string> files;
  static std::map<std::pair<Path, int>, Typeface> typefaces;
  for (const auto& [path, index] : platform::fonts_for(character)) {
    if (!files.contains(path)) files[path] = read_file(path, 256 * mebibyte).value_or("");
    const Typeface& typeface = typefaces.try_emplace({path, index}, files[path], index).first->second;
    if (typeface.has(character)) return &typeface;
  }
  return nullptr;
}

}  // namespace

std::optional<GlyphPicture> draw_system_glyph(char32_t character, double size) {
  static std::mutex mutex;
  static std::map<char32_t, const Typeface*> known;
  const std::scoped_lock lock(mutex);
  if (!known.contains(character)) known[character] = find_system_typeface(character);
  return known[character] ? std::optional(known[character]->draw(character, size)) : std::nullopt;
}
#endif

}  // namespace engine
