#pragma once

#include <cstdint>
#include <span>

#include "engine/audio/speaker.hpp"

namespace lander {

/// Sounds that play once.
enum class Sound : std::uint8_t {
  touchdown,
  crash,
  medal,
  gold,
  ace,
  stop_made,
  cargo_loaded,
  take_off,
  fuel_taken,
  gem_taken,
  stranded,
  menu_move,
  menu_choose
};

/// Sounds that go on for as long as their cause does.
enum class SoundLoop : std::uint8_t {
  rumble,
  roar,
  retro,
  jets,
  refuelling,
  field,
  mover,
  solid_edge,
  low_fuel
};

/// Every sound of the game: the `Sound`s in their order, then the `SoundLoop`s.
std::span<const engine::Clip> game_clips();

constexpr std::size_t clip_of(Sound sound) {
  return static_cast<std::size_t>(sound);
}
constexpr std::size_t clip_of(SoundLoop loop) {
  return clip_of(Sound::menu_choose) + 1 + static_cast<std::size_t>(loop);
}

}  // namespace lander
