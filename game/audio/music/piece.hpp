#pragma once

#include <array>
#include <string_view>

#include "game/audio/music/instruments.hpp"
#include "game/levels/design.hpp"

// Every line here is in the notation of `engine::words_of`.
namespace lander::music {

/// Eight bars of a tune, and their chords.
struct Strain {
  std::string_view chords;
  std::string_view tune;
};

/// A bar that repeats, in degrees of each chord: 1, 3, 5, 7, 8, 10 or 12.
struct Figure {
  Timbre timbre;
  std::string_view bar;
};

/// Bars that repeat, in which `x` is a stroke and `o` a soft one.
struct Drums {
  std::string_view drum;
  std::string_view brush;
  std::string_view shaker;
};

/// A lead sheet, which `arrange` makes a score of.
struct Piece {
  std::string_view key;  ///< Its home chord.
  double bar_seconds = 2;
  double gain = 1;  ///< What brings it to the same measured loudness as the others.
  Timbre lead;
  Timbre second;
  Timbre chords;
  Figure figure;
  Figure bass;
  Drums drums;
  Strain theme;   ///< It ends at home.
  Strain bridge;  ///< It ends on the dominant, and so does the interlude.
  Strain interlude;
  std::string_view landed;   ///< Two bars, over the major chord of its key.
  std::string_view crashed;  ///< Two bars, over the minor.
};

/// The parts of every score, in their order.
enum class Role : std::uint8_t { lead, second, chords, figure, bass, drum, brush, shaker };
inline constexpr std::size_t role_count = 8;

/// The whole piece, which repeats.
engine::Score arrange(const Piece& piece);

/// The few bars that answer the end of a flight, in the piece's key and on its instruments.
engine::Score arrange_answer(const Piece& piece, bool landed);

/// `music` is not `none`.
const Piece& piece_of(Music music);

inline constexpr Music first_piece = Music::overture;
inline constexpr std::size_t piece_count = 11;

/// Two of the fullnesses in a `MusicCue`.
inline constexpr double without_drums = 0.7;
inline constexpr double without_tune = 0.4;

/// What takes a sound in C to the key of the piece. It goes down further than up, since high notes are
/// shrill.
double pitch_from_c(Music music);

/// The piece that a level names, or else its chapter's, or else its theme's.
Music music_of(const Design& design);

}  // namespace lander::music
