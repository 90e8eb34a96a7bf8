#include "engine/gl/font.hpp"

#include <stb_truetype.h>

#include <algorithm>

#include "engine/gl/embedded_assets.hpp"

namespace engine {

bool font_has(char32_t character) {
  return std::ranges::all_of(embedded_fonts(), [&](const EmbeddedFile& weight) {
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(weight.bytes.data()), 0);
    return stbtt_FindGlyphIndex(&font, static_cast<int>(character)) != 0;
  });
}

}  // namespace engine
