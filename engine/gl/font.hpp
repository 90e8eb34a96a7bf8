#pragma once

namespace engine {

/// Whether text can show the character. Any other is drawn as U+FFFD. It needs no GL context.
bool font_has(char32_t character);

}  // namespace engine
