#include "game/audio/clips.hpp"

#include <array>

// The peaks are chosen so that all the loops together, or a crash as they fade, stay short of clipping.
namespace lander {
namespace {

using engine::glide;
using engine::layered;
using engine::looped;
using engine::Samples;
using engine::struck;
using engine::with_peak;

/// Noise between two frequencies. Its top falls away steeply, which takes out the hiss.
Samples rush(double seconds, double low, double high, std::uint64_t seed) {
  using engine::low_pass;
  return low_pass(low_pass(engine::high_pass(engine::white_noise(seconds, seed), low), high), high);
}

/// A soft bell: a note with a faint octave that dies first.
Samples chime(double seconds, double pitch) {
  const Samples octave = with_peak(struck(glide(seconds / 2, 2 * pitch, 2 * pitch), 0.004), 0.2);
  return layered(struck(glide(seconds, pitch, pitch), 0.006), octave);
}

Samples touchdown() {
  const Samples thud = struck(glide(0.3, 130, 55), 0.005);
  const Samples feet = with_peak(struck(rush(0.12, 200, 1100, 1), 0.003), 0.5);
  const Samples dust = with_peak(struck(rush(0.7, 500, 2200, 2), 0.08), 0.1);
  return with_peak(layered(layered(thud, feet), dust), 0.5);
}

Samples crash() {
  Samples blast = with_peak(struck(rush(1.8, 35, 320, 3), 0.01), 1);
  blast = layered(std::move(blast), with_peak(struck(glide(0.7, 95, 32), 0.006), 0.7));
  blast = layered(std::move(blast), with_peak(struck(rush(0.5, 250, 2600, 4), 0.004), 0.7));
  std::uint64_t seed = 5;
  for (const double falls_at : {0.31, 0.47, 0.72, 0.88}) {
    const Samples debris = struck(rush(0.11, 500, 2400, seed++), 0.003);
    blast = layered(std::move(blast), with_peak(debris, 0.2 * (1.1 - falls_at)), falls_at);
  }
  return with_peak(std::move(blast), 0.75);
}

/// A rising major chord, which leaves a moment for the touchdown that comes with it.
Samples medal() {
  Samples chord;
  double start = 0.25;
  for (const double pitch : {523.25, 659.26, 783.99, 1046.5}) {
    chord = layered(std::move(chord), chime(1, pitch), start);
    start += 0.11;
  }
  return with_peak(std::move(chord), 0.3);
}

Samples menu_move() {
  return with_peak(chime(0.07, 659.26), 0.12);
}

Samples menu_choose() {
  return with_peak(layered(chime(0.14, 659.26), chime(0.22, 987.77), 0.06), 0.18);
}

// The noise loops differ in length, so that together they do not repeat.
Samples rumble() {
  return with_peak(looped(rush(4.3, 40, 210, 11), 0.3), 0.55);
}

Samples roar() {
  return with_peak(looped(rush(3.4, 180, 950, 12), 0.3), 0.25);
}

Samples retro() {
  return with_peak(looped(rush(2.2, 350, 1500, 13), 0.3), 0.22);
}

Samples jets() {
  return with_peak(looped(rush(1.6, 1400, 4200, 14), 0.3), 0.1);
}

/// Two falling pips and a long rest: it may go on for a whole descent, so it must not nag.
Samples low_fuel() {
  const Samples first = layered(engine::silence(1.6), chime(0.2, 880), 0.08);
  return with_peak(layered(first, chime(0.26, 698.46), 0.24), 0.16);
}

constexpr std::array<engine::Clip, clip_of(SoundLoop::low_fuel) + 1> all_clips{{
    {touchdown},
    {crash},
    {medal},
    {menu_move},
    {menu_choose},
    {.synthesise = rumble, .loops = true},
    {.synthesise = roar, .loops = true},
    {.synthesise = retro, .loops = true},
    {.synthesise = jets, .loops = true},
    {.synthesise = low_fuel, .loops = true},
}};

}  // namespace

std::span<const engine::Clip> game_clips() {
  return all_clips;
}

}  // namespace lander
