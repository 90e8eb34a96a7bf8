#pragma once

#include <cstdint>
#include <span>

#include "engine/audio/speaker.hpp"

namespace lander {

/// Sounds that go on for as long as their cause does.
enum class SoundLoop : std::uint8_t {
  rumble,
  roar,
  retro,
  jets,
  refuelling,
  field,
  wind,
  cave,
  water,
  // The rest are in C, and are played in the key of the music.
  mover,
  solid_edge,
  low_fuel
};

/// Sounds that play once.
enum class Sound : std::uint8_t {
  touchdown,
  crash,
  take_off,
  fuel_taken,
  door_starts,
  door_stops,
  vanished,
  latch,
  twang,
  knock,
  splash,
  // The rest are in C, and are played in the key of the music.
  stop_made,
  cargo_loaded,
  gem_taken,
  key_taken,
  boarded,
  set_down,
  triggered,
  appeared,
  countdown,
  stranded,
  menu_move,
  menu_choose,
  medal,
  gold,
  ace
};

inline constexpr std::size_t loop_count = static_cast<std::size_t>(SoundLoop::low_fuel) + 1;
inline constexpr std::size_t sound_count = static_cast<std::size_t>(Sound::ace) + 1;

constexpr bool is_tuned(SoundLoop loop) {
  return loop >= SoundLoop::mover;
}
constexpr bool is_tuned(Sound sound) {
  return sound >= Sound::stop_made;
}

/// Every sound of the game. The `SoundLoop`s come first, because a page makes them in this order.
std::span<const engine::Clip> game_clips();

constexpr std::size_t clip_of(SoundLoop loop) {
  return static_cast<std::size_t>(loop);
}
constexpr std::size_t clip_of(Sound sound) {
  return loop_count + static_cast<std::size_t>(sound);
}

}  // namespace lander
