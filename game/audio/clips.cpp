// How each of the game's sounds is made.
#include "game/audio/clips.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "engine/core/random.hpp"

namespace lander {
namespace {

using engine::glide;
using engine::layered;
using engine::looped;
using engine::rush;
using engine::Samples;
using engine::struck;
using engine::with_peak;

/// The frequencies of notes. A sound that may come over any music keeps to C, D and G, which suit a minor key
/// as well as a major one.
constexpr double c4 = 261.63, d4 = 293.66, g4 = 392;
constexpr double c5 = 2 * c4, d5 = 2 * d4, e5 = 659.26, g5 = 2 * g4;
constexpr double c6 = 2 * c5, d6 = 2 * d5, e6 = 2 * e5, g6 = 2 * g5, c7 = 2 * c6;

/// A soft bell: a note with a faint octave that dies first.
Samples chime(double seconds, double pitch) {
  const Samples octave = with_peak(struck(glide(seconds / 2, 2 * pitch, 2 * pitch), 0.004), 0.2);
  return layered(struck(glide(seconds, pitch, pitch), 0.006), octave);
}

/// Bells, one after another from `start`. The last rings on.
Samples peal(std::initializer_list<double> pitches, double start, double gap, double ring) {
  Samples bells;
  for (const double& pitch : pitches) {
    bells = layered(std::move(bells), chime(&pitch + 1 == pitches.end() ? ring : ring / 2, pitch), start);
    start += gap;
  }
  return bells;
}

/// Struck metal, whose overtones are out of tune.
Samples clang(double seconds, double pitch) {
  Samples sum;
  double share = 1;
  for (const double overtone : {1.0, 1.59, 2.76, 4.07, 5.4}) {
    const Samples tone = struck(glide(seconds * share, pitch * overtone, pitch * overtone), 0.002);
    sum = layered(std::move(sum), with_peak(tone, share));
    share *= 0.75;
  }
  return sum;
}

/// One bubble, whose note rises as it does.
Samples bubble(double pitch) {
  return struck(glide(0.09, pitch, 1.9 * pitch), 0.005);
}

/// A layer of a sound: its samples, its peak and when it starts.
struct SoundLayer {
  Samples samples;
  double peak = 1;
  double start = 0;
};

/// The sum of the layers, scaled to `peak`.
Samples mixed(double peak, std::initializer_list<SoundLayer> layers) {
  Samples sum;
  for (const SoundLayer& layer : layers)
    sum = layered(std::move(sum), with_peak(layer.samples, layer.peak), layer.start);
  return with_peak(std::move(sum), peak);
}

Samples thud(double seconds, double from, double to) {
  return struck(glide(seconds, from, to), 0.005);
}

Samples burst(double seconds, double low, double high, std::uint64_t seed, double attack = 0.003) {
  return struck(rush(seconds, low, high, seed), attack);
}

Samples noise_loop(double peak, Samples noise) {
  return with_peak(looped(std::move(noise), 0.3), peak);
}

/// Rounds off the rare peaks of a noise, which makes it louder for the same headroom.
Samples squashed(Samples noise) {
  noise = with_peak(std::move(noise), 1.6);
  for (float& sample : noise) sample /= std::sqrt(1 + sample * sample);
  return noise;
}

/// Rises and falls that many times, down to `least` of its strength.
Samples swelling(Samples samples, double times, double least) {
  const double step = times / static_cast<double>(samples.size());
  for (double turns = 0; float& sample : samples) {
    const double height = 2 * std::abs(turns - std::floor(turns) - 0.5);
    sample *= static_cast<float>(least + (1 - least) * height * height * (3 - 2 * height));
    turns += step;
  }
  return samples;
}

/// Adds `count` bubbles of about that pitch, at odd moments away from the loop's seam. Each echoes `echoes`
/// times.
Samples with_bubbles(Samples bed, int count, double pitch, double peak, int echoes) {
  engine::Random random(static_cast<std::uint64_t>(count));
  const double spacing =
      (static_cast<double>(bed.size()) / engine::sample_rate - 0.2 - 0.19 * echoes) / count;
  for (int i = 0; i < count; ++i) {
    const Samples drop = bubble(pitch * random.between(0.65, 1.5));
    const double start = 0.05 + spacing * (i + random.between(0, 0.8));
    double strength = peak * random.between(0.4, 1);
    for (int echo = 0; echo <= echoes; ++echo, strength *= 0.4)
      bed = layered(std::move(bed), with_peak(drop, strength), start + 0.19 * echo);
  }
  return bed;
}

/// A pump's strokes. Its pitch is raised as the tank fills.
Samples refuelling() {
  const Samples stroke =
      mixed(0.28, {{struck(glide(0.2, 170, 260), 0.03)}, {struck(rush(0.18, 500, 1500, 15), 0.04), 0.4}});
  return layered(layered(engine::silence(0.5), stroke, 0.02), stroke, 0.26);
}

/// Tones that all fit a whole number of times into a second, so that it loops.
Samples drone(double peak, std::initializer_list<double> pitches) {
  Samples sum;
  double share = 1;
  for (const double pitch : pitches) {
    sum = layered(std::move(sum), with_peak(glide(1, pitch, pitch), share));
    share *= 0.7;
  }
  return with_peak(std::move(sum), peak);
}

/// Two falling pips and a long rest: it may go on for a whole descent, so it must not nag.
Samples low_fuel() {
  return with_peak(layered(engine::silence(1.6), peal({c6, g5}, 0.08, 0.16, 0.3)), 0.36);
}

/// The noises differ in length, so that together they do not repeat.
Samples synthesise(SoundLoop loop) {
  switch (loop) {
    case SoundLoop::rumble: return noise_loop(0.38, squashed(rush(4.3, 40, 210, 11)));
    case SoundLoop::roar: return noise_loop(0.24, squashed(rush(3.4, 180, 950, 12)));
    case SoundLoop::retro: return noise_loop(0.3, rush(2.2, 350, 1500, 13));
    case SoundLoop::jets: return noise_loop(0.14, rush(1.6, 1400, 4200, 14));
    case SoundLoop::refuelling: return refuelling();
    // A hollow draught.
    case SoundLoop::field: return noise_loop(0.24, layered(rush(3.7, 420, 560, 16), rush(3.7, 800, 900, 17)));
    case SoundLoop::wind:
      return noise_loop(0.28, layered(swelling(rush(4.9, 250, 600, 18), 2, 0.4),
                                      swelling(rush(4.9, 1100, 1300, 19), 3, 0.1)));
    case SoundLoop::cave:
      return with_bubbles(noise_loop(0.24, swelling(rush(6.9, 70, 220, 22), 2, 0.5)), 5, 1300, 0.22, 3);
    case SoundLoop::water:
      return with_bubbles(noise_loop(0.24, swelling(rush(4.7, 110, 480, 23), 4, 0.35)), 19, 380, 0.15, 0);
    case SoundLoop::mover: return drone(0.18, {131, 135, 65, 262, 393});
    case SoundLoop::solid_edge: return drone(0.12, {131, 393, 655, 917});
    case SoundLoop::low_fuel: return low_fuel();
  }
  return {};
}

Samples crash() {
  Samples blast =
      mixed(1, {{burst(1.8, 35, 320, 3, 0.01)}, {thud(0.7, 95, 32), 0.6}, {burst(0.7, 250, 2600, 4), 0.9}});
  std::uint64_t seed = 5;
  for (const double falls_at : {0.31, 0.47, 0.72, 0.88})
    blast = layered(std::move(blast), with_peak(burst(0.11, 500, 2400, seed++), 0.2 * (1.1 - falls_at)),
                    falls_at);
  // The picture holds still for a moment, in which there is only the crack of the hit.
  return mixed(1, {{burst(0.09, 400, 3200, 9), 0.55}, {blast, 1, 0.13}});
}

/// The pops of as many fireworks as the picture sends up.
Samples with_fireworks(Samples tune, int count) {
  const Samples pop = with_peak(burst(0.4, 120, 1700, 30), 0.16);
  for (int i = 0; i < count; ++i) tune = layered(std::move(tune), pop, 0.55 + 0.27 * i);
  return tune;
}

/// A fanfare that climbs to a held chord. The music answers every landing in the major, so this is too.
Samples fanfare() {
  Samples tune = peal({g4, c5, e5, g5, e5}, 0.25, 0.12, 0.7);
  for (const double pitch : {c4, c5, e5, g5, c6})
    tune = layered(std::move(tune), with_peak(chime(2, pitch), 0.55), 0.9);
  return tune;
}

Samples stop_made() {
  return with_peak(peal({c5, g5}, 0.2, 0.14, 0.8), 0.42);
}

/// The stop's chime, and then the thuds of two crates.
Samples cargo_loaded() {
  const Samples crate = mixed(1, {{thud(0.16, 190, 120)}, {burst(0.08, 500, 2000, 20), 0.6}});
  return mixed(0.5, {{stop_made(), 0.9}, {crate, 1, 0.62}, {crate, 0.8, 0.84}});
}

Samples fuel_taken() {
  Samples gulps;
  for (int i = 0; i < 3; ++i)
    gulps = layered(std::move(gulps), struck(glide(0.13, 260 + 90 * i, 480 + 150 * i), 0.008), 0.075 * i);
  return with_peak(std::move(gulps), 0.5);
}

/// A bolt is drawn, and a motor winds up.
Samples door_starts() {
  return mixed(0.6, {{clang(0.15, 410), 0.6},
                     {clang(0.25, 270), 0.8, 0.11},
                     {struck(glide(0.9, 70, 240), 0.25), 0.6, 0.15},
                     {burst(0.8, 900, 3600, 40, 0.05), 0.4, 0.15}});
}

/// Fibres stretch, and then they ring.
Samples twang() {
  return mixed(0.7, {{burst(0.05, 700, 2600, 43), 0.7},
                     {thud(0.35, 150, 175)},
                     {thud(0.25, 300, 350), 0.7},
                     {thud(0.16, 455, 530), 0.5}});
}

Samples splash() {
  return mixed(0.85, {{thud(0.2, 200, 70), 0.6},
                      {burst(0.9, 500, 4500, 45, 0.02)},
                      {bubble(420), 0.4, 0.16},
                      {bubble(640), 0.3, 0.27},
                      {bubble(510), 0.25, 0.41}});
}

/// Quick steps up a ladder, and a whistle.
Samples boarded() {
  const Samples step = clang(0.06, 620);
  return mixed(0.42, {{step, 0.7},
                      {step, 0.7, 0.09},
                      {struck(glide(0.16, g5, c6), 0.02), 1, 0.2},
                      {struck(glide(0.4, g6, g6), 0.03), 0.9, 0.33}});
}

/// Their peaks set these a little above the music.
Samples synthesise(Sound sound) {
  switch (sound) {
    case Sound::touchdown:
      return mixed(
          0.75,
          {{thud(0.3, 130, 55)}, {burst(0.12, 200, 1100, 1), 0.7}, {burst(0.7, 500, 2200, 2, 0.08), 0.2}});
    case Sound::crash: return crash();
    // The legs spring back as the weight comes off them.
    case Sound::take_off:
      return mixed(0.5, {{struck(glide(0.22, 110, 240), 0.02)}, {burst(0.35, 600, 2600, 21, 0.03), 0.5}});
    case Sound::fuel_taken: return fuel_taken();
    case Sound::door_starts: return door_starts();
    case Sound::door_stops:
      return mixed(0.75, {{thud(0.5, 110, 50)}, {clang(0.7, 170), 0.9}, {burst(0.15, 300, 1800, 41), 0.5}});
    case Sound::vanished: return mixed(0.6, {{thud(0.6, 700, 120), 0.6}, {burst(0.9, 120, 1400, 42, 0.02)}});
    case Sound::latch: return mixed(0.75, {{clang(0.08, 1150), 0.7}, {clang(0.35, 780), 1, 0.08}});
    case Sound::twang: return twang();
    case Sound::knock:
      return mixed(0.9, {{thud(0.2, 160, 70), 0.7}, {clang(0.7, 310)}, {burst(0.07, 600, 4000, 44), 0.6}});
    case Sound::splash: return splash();

    case Sound::stop_made: return stop_made();
    case Sound::cargo_loaded: return cargo_loaded();
    case Sound::gem_taken: return with_peak(peal({g5, c6, g6}, 0, 0.06, 0.5), 0.52);
    case Sound::key_taken:
      return mixed(0.45, {{clang(0.1, 2100), 0.5},
                          {clang(0.14, 2500), 0.5, 0.06},
                          {peal({d6, g5, c6, g6}, 0.1, 0.09, 0.9)}});
    case Sound::boarded: return boarded();
    case Sound::set_down:
      return mixed(0.6, {{thud(0.25, 150, 80)},
                         {clang(0.12, 780), 0.5, 0.1},
                         {peal({g4, c5, d5, g5, c6}, 0.2, 0.08, 1), 0.9}});
    // A relay closes.
    case Sound::triggered: return mixed(0.45, {{clang(0.05, 1400), 0.6}, {peal({d5, g4}, 0.03, 0.11, 0.6)}});
    case Sound::appeared:
      return mixed(0.55, {{burst(0.5, 1500, 5000, 46, 0.15), 0.3}, {peal({c5, g5, d6, g6}, 0, 0.045, 0.6)}});
    case Sound::countdown: return mixed(0.62, {{clang(0.03, 1900), 0.4}, {chime(0.22, c6)}});
    case Sound::stranded: return with_peak(peal({g4, d4, c4}, 1.1, 0.22, 1), 0.42);
    case Sound::menu_move: return with_peak(chime(0.07, g5), 0.35);
    case Sound::menu_choose: return with_peak(peal({g5, c6}, 0, 0.06, 0.25), 0.32);
    // A rising major chord, which leaves a moment for the touchdown that comes with it.
    case Sound::medal: return with_fireworks(with_peak(peal({c5, e5, g5, c6}, 0.25, 0.11, 1.4), 0.45), 3);
    case Sound::gold: return with_fireworks(with_peak(fanfare(), 0.6), 4);
    case Sound::ace:
      return with_fireworks(mixed(0.6, {{fanfare()}, {peal({c6, e6, g6, c7, g6, c7}, 1.3, 0.08, 1.2), 0.35}}),
                            7);
  }
  return {};
}

template <auto Which>
Samples recipe() {
  return synthesise(Which);
}

template <std::size_t... Loops, std::size_t... Sounds>
constexpr auto clips_of(std::index_sequence<Loops...>, std::index_sequence<Sounds...>) {
  return std::array{engine::Clip{recipe<SoundLoop{Loops}>, true}..., engine::Clip{recipe<Sound{Sounds}>}...};
}

}  // namespace

std::span<const engine::Clip> game_clips() {
  static constexpr auto all =
      clips_of(std::make_index_sequence<loop_count>(), std::make_index_sequence<sound_count>());
  return all;
}

}  // namespace lander
