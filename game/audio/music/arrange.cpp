// Makes scores of the lead sheets.
#include <algorithm>
#include <cassert>

#include "engine/core/number_text.hpp"
#include "game/audio/music/chord.hpp"
#include "game/audio/music/piece.hpp"

namespace lander::music {
namespace {

using engine::Note;
using engine::TimedWord;

constexpr double strain_bars = 8;

/// Where each part's octave begins. Chords that stay within one move smoothly from each to the next.
constexpr int lowest_bass = 38;
constexpr int lowest_in_figure = 48;
constexpr int lowest_in_chord = 53;

/// Bars are shared into thirds too, so times that should be equal may differ by this.
constexpr double same_time = 1e-6;

/// One time through a strain.
struct Verse {
  Strain Piece::*strain;
  std::optional<Role> tune{};
  bool drums = true;
  bool duet = false;  ///< The second instrument goes along beneath the tune.
};

/// The form of every piece. The verse without a tune gives the ear a rest before it all comes round again.
constexpr auto form = std::to_array<Verse>({
    {.strain = &Piece::theme, .tune = Role::lead, .drums = false},
    {.strain = &Piece::theme, .tune = Role::second},
    {.strain = &Piece::bridge, .tune = Role::lead},
    {.strain = &Piece::theme, .tune = Role::lead, .duet = true},
    {.strain = &Piece::interlude, .tune = Role::second, .drums = false},
    {.strain = &Piece::bridge, .tune = Role::second, .duet = true},
    {.strain = &Piece::theme},
});

/// A chord, and its time in bars.
struct Harmony {
  double start;
  double end;
  Chord chord;
};

/// The first beat of a bar is the strongest, and notes between the beats are the weakest.
double accent_at(double bar) {
  const auto falls_on = [&](double parts) {
    return std::abs(bar * parts - std::round(bar * parts)) < same_time;
  };
  if (falls_on(1)) return 1;
  return falls_on(4) || falls_on(3) ? 0.9 : 0.8;
}

/// Calls `visit(step)` with a pattern's steps as it repeats from bar 0, cut to the time from `start` to
/// `end`.
template <class Visit>
void repeat(std::string_view pattern, double start, double end, const Visit& visit) {
  const std::vector<TimedWord> steps = engine::words_of(pattern);
  const auto length = static_cast<int>(std::ranges::count(pattern, '|') + 1);
  for (int bar = static_cast<int>(start) / length * length; bar < end; bar += length) {
    for (const TimedWord& step : steps) {
      const double from = std::max(bar + step.start, start);
      const double to = std::min(bar + step.start + step.length, end);
      if (to - from > same_time) visit(TimedWord{from, to - from, step.word});
    }
  }
}

class Arranger {
 public:
  explicit Arranger(const Piece& piece) : piece_(piece) {
    const auto seat = [&](const Timbre& timbre, double gain, double pan, double reverb) {
      score_.parts.push_back({timbre.instrument, {}, piece.gain * timbre.gain * gain, pan, reverb});
    };
    score_.bar_seconds = piece.bar_seconds;
    seat(piece.lead, 0.36, 0.1, 0.4);
    seat(piece.second, 0.36, -0.15, 0.45);
    seat(piece.chords, 0.085, 0, 0.4);
    seat(piece.figure.timbre, 0.18, 0.3, 0.35);
    seat(piece.bass.timbre, 0.3, 0, 0.05);
    seat(timbre::drum, 0.4, 0, 0.05);
    seat(timbre::brush, 0.28, -0.3, 0.3);
    seat(timbre::shaker, 0.22, 0.45, 0.15);
  }

  void add_verse(const Verse& verse) {
    const Strain& strain = piece_.*verse.strain;
    const std::vector<Note> tune = notes_of(strain.tune);
    if (verse.tune) add_tune(*verse.tune, tune);
    for (const TimedWord& step : engine::words_of(strain.chords)) {
      const Harmony harmony{step.start, step.start + step.length, Chord::named(step.word)};
      add_chord(harmony);
      add_bass(harmony, piece_.bass.bar);
      // Where there is no tune, the figure comes forward.
      add_figure(harmony, piece_.figure.bar, verse.tune ? 1 : 1.6);
      if (verse.duet) add_duet(verse.tune == Role::lead ? Role::second : Role::lead, harmony, tune);
    }
    if (verse.drums) add_drums();
    score_.bars += strain_bars;
  }

  void add_answer(bool landed) {
    Chord home = Chord::named(piece_.key);
    home.third = landed ? 4 : 3;
    const Harmony harmony{0, 1.5, home};
    add_tune(Role::lead, notes_of(landed ? piece_.landed : piece_.crashed));
    add_chord(harmony);
    add_bass(harmony, "1 | -");
    if (landed) add_figure({0, 1, home}, "1 3 5 8 10 12 . . . . . .", 1);
    // The last of it dies away in silence.
    score_.bars = 1.5 + 2 / piece_.bar_seconds;
    score_.repeats = false;
  }

  engine::Score finish() {
    for (engine::Part& part : score_.parts) std::ranges::stable_sort(part.notes, {}, &Note::start);
    return std::move(score_);
  }

 private:
  static std::vector<Note> notes_of(std::string_view line) {
    engine::Result<std::vector<Note>> notes = engine::read_notes(line);
    assert(notes);
    return std::move(*notes);
  }

  static int degree_of(const TimedWord& step) { return engine::parse_whole<int>(step.word).value_or(0); }

  /// `note` is timed from the start of the verse.
  void add(Role role, Note note) {
    note.strength *= accent_at(note.start);
    note.start += score_.bars;
    score_.parts[static_cast<std::size_t>(role)].notes.push_back(note);
  }

  void add_tune(Role role, std::span<const Note> tune) {
    for (const Note& note : tune) add(role, note);
  }

  /// Under each of the tune's longer notes, the nearest note of the chord that is at least a third lower.
  void add_duet(Role role, const Harmony& harmony, std::span<const Note> tune) {
    for (const Note& note : tune) {
      const bool within = note.start > harmony.start - same_time && note.start < harmony.end - same_time;
      if (!within || note.length < 0.24 || !harmony.chord.has(note.pitch)) continue;
      int pitch = note.pitch - 3;
      while (!harmony.chord.has(pitch)) --pitch;
      add(role, {note.start, std::min(note.length, harmony.end - note.start), pitch, 0.5});
    }
  }

  /// A seventh takes the place of the root, which the bass has.
  void add_chord(const Harmony& harmony) {
    const Chord& chord = harmony.chord;
    for (const int interval : {chord.third, chord.fifth, chord.seventh}) {
      add(Role::chords, {harmony.start, harmony.end - harmony.start,
                         in_octave_from(lowest_in_chord, chord.root + interval)});
    }
  }

  void add_figure(const Harmony& harmony, std::string_view pattern, double strength) {
    const Chord& chord = harmony.chord;
    // Notes that are struck together are each softer.
    if (pattern.find('+') != std::string_view::npos) strength *= 0.7;
    repeat(pattern, harmony.start, harmony.end, [&](const TimedWord& step) {
      const int pitch = in_octave_from(lowest_in_figure, chord.root) + chord.interval_of(degree_of(step));
      add(Role::figure, {step.start, step.length, pitch, strength});
    });
  }

  /// Its 1 and 8 are the chord's bass, which may not be the root.
  void add_bass(const Harmony& harmony, std::string_view pattern) {
    const Chord& chord = harmony.chord;
    const int bass = in_octave_from(lowest_bass, chord.bass);
    repeat(pattern, harmony.start, harmony.end, [&](const TimedWord& step) {
      const int interval = chord.interval_of(degree_of(step));
      const int pitch =
          interval % 12 == 0 ? bass + interval : in_octave_from(lowest_bass, chord.root + interval);
      add(Role::bass, {step.start, step.length, pitch});
    });
  }

  void add_drums() {
    const auto add_strokes = [&](Role role, std::string_view pattern, int pitch) {
      repeat(pattern, 0, strain_bars, [&](const TimedWord& step) {
        add(role, {step.start, step.length, pitch, step.word == "x" ? 1 : 0.55});
      });
    };
    add_strokes(Role::drum, piece_.drums.drum, in_octave_from(31, Chord::named(piece_.key).root));
    add_strokes(Role::brush, piece_.drums.brush, 93);
    add_strokes(Role::shaker, piece_.drums.shaker, 117);
  }

  const Piece& piece_;
  engine::Score score_;
};

}  // namespace

engine::Score arrange(const Piece& piece) {
  Arranger arranger(piece);
  for (const Verse& verse : form) arranger.add_verse(verse);
  return arranger.finish();
}

engine::Score arrange_answer(const Piece& piece, bool landed) {
  Arranger arranger(piece);
  arranger.add_answer(landed);
  return arranger.finish();
}

}  // namespace lander::music
