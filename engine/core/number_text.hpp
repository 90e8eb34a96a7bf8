#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace engine {

/// The whole number that is all of `text`, if it fits in `T`. No sign but a minus, no spaces, any locale.
template <class T>
std::optional<T> parse_whole(std::string_view text, int base = 10) {
  T value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value, base);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace engine
