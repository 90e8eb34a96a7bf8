#include <gmock/gmock.h>

#include <map>
#include <set>

#include "game/audio/music/chord.hpp"
#include "game/audio/music/conductor.hpp"
#include "game/audio/music/piece.hpp"
#include "game/session/catalogue.hpp"
#include "tests/game/audio/pieces.hpp"

namespace lander::test {
namespace {

using music::Chord;

Chord chord_at(std::string_view chords, double bar) {
  Chord chord;
  for (const engine::TimedWord& word : engine::words_of(chords)) {
    if (word.start < bar + 1e-6) chord = Chord::named(word.word);
  }
  return chord;
}

/// The rules of a harmony lesson. A note outside its chord is reached or left by a step, and does not grind
/// against the chord for a whole beat.
void expect_no_wrong_notes(std::string_view chords, std::string_view tune) {
  const std::vector<engine::Note> notes = *engine::read_notes(tune);
  for (std::size_t i = 0; i < notes.size(); ++i) {
    const auto [start, length, pitch, strength] = notes[i];
    SCOPED_TRACE(testing::Message() << tune << ", at " << start);
    EXPECT_NEAR(start * 24, std::round(start * 24), 1e-6) << "a bar has too many words, or too few";
    for (const double moment : {start, start + length - 0.01}) {
      const Chord chord = chord_at(chords, moment);
      if (chord.has(pitch)) continue;
      const auto is_a_step_from = [&](std::size_t other) {
        return other < notes.size() && std::abs(notes[other].pitch - notes[i].pitch) <= 2;
      };
      EXPECT_TRUE(is_a_step_from(i - 1) || is_a_step_from(i + 1));
      EXPECT_FALSE(length > 0.24 && chord.has(pitch - 1));
    }
  }
}

TEST(Scores, HaveNoWrongNotes) {
  for (const Music name : every_piece()) {
    const music::Piece& piece = music::piece_of(name);
    for (const music::Strain& strain : {piece.theme, piece.bridge, piece.interlude}) {
      EXPECT_EQ(std::ranges::count(strain.chords, '|'), 7);
      EXPECT_EQ(std::ranges::count(strain.tune, '|'), 7);
      expect_no_wrong_notes(strain.chords, strain.tune);
    }
    const std::string tonic(piece.key.substr(0, piece.key.find('m')));
    expect_no_wrong_notes(tonic, piece.landed);
    expect_no_wrong_notes(tonic + "m", piece.crashed);
  }
}

TEST(Scores, ThemesEndAtHomeAndTheOtherStrainsLeadBackThere) {
  for (const Music name : every_piece()) {
    const music::Piece& piece = music::piece_of(name);
    const int home = Chord::named(piece.key).root;
    EXPECT_EQ(chord_at(piece.theme.chords, 8).root, home);
    for (const music::Strain& strain : {piece.bridge, piece.interlude})
      EXPECT_EQ(chord_at(strain.chords, 8).root, (home + 7) % 12) << strain.chords;
  }
}

TEST(Scores, TheAccompanimentKeepsToTheChords) {
  for (const Music name : every_piece()) {
    const engine::Score score = music::arrange(music::piece_of(name));
    for (const music::Role role : {music::Role::chords, music::Role::figure, music::Role::bass}) {
      for (const engine::Note& note : score.parts[static_cast<std::size_t>(role)].notes) {
        if (note.start > 7.99) break;
        const Chord chord = chord_at(music::piece_of(name).theme.chords, note.start);
        EXPECT_TRUE(chord.has(note.pitch) || note.pitch % 12 == chord.bass) << note.start;
      }
    }
  }
}

TEST(Programme, EachChapterOfTheCampaignHasAPieceOfItsOwn) {
  std::map<Music, std::set<std::string>> chapters;
  const Catalogue catalogue;
  for (const LevelSource& source : catalogue.campaign()) {
    const Design design = *read_design(*source.read());
    if (!design.music) chapters[music::music_of(design)].insert(design.chapter);
  }
  for (const auto& [piece, names] : chapters) EXPECT_THAT(names, testing::SizeIs(1)) << "see programme.cpp";
}

TEST(Programme, ALevelHasThePieceThatItNamesOrElseOneForItsChapter) {
  EXPECT_EQ(music::music_of({.chapter = "Clockwork"}), Music::clockwork);
  EXPECT_EQ(music::music_of({.chapter = "Clockwork", .music = Music::none}), Music::none);
  EXPECT_EQ(music::music_of({.theme = Theme::ice}), Music::faraway);
  std::set<Music> drawn;
  for (int i = 0; i < 200; ++i) drawn.insert(music::music_of({.chapter = "Part " + std::to_string(i)}));
  EXPECT_THAT(drawn, testing::ElementsAreArray(every_piece().data() + 1, music::piece_count - 1));
}

class Conducting : public testing::Test {
 protected:
  /// Plays for that long, and gives the strength of a note in the last half second of it.
  std::function<double(std::string_view)> listen(const MusicCue& cue, double seconds) {
    conductor.cue(cue);
    std::vector<engine::StereoSample> heard(engine::sample_rate / 2);
    for (int half = 0; half < 2 * seconds; ++half) conductor.render(heard);
    return [heard](std::string_view note) {
      const double frequency = 440 * std::exp2((engine::pitch_of(note).value_or(0) - 69) / 12.0);
      Vec2 sum{0, 0};
      for (double i = 0; const engine::StereoSample& sample : heard)
        sum +=
            engine::heading(360 * frequency * i++ / engine::sample_rate) * double{sample.left + sample.right};
      return engine::length(sum) / static_cast<double>(heard.size());
    };
  }

  music::Conductor conductor;
};

TEST_F(Conducting, APieceInAMinorKeyAnswersALandingInTheMajorAndACrashInTheMinor) {
  listen({Music::vault}, 0.5);
  const auto landed = listen({Music::vault, 1, Phase::landed}, 1.5);
  EXPECT_GT(landed("E5"), 5 * landed("Eb5"));
  listen({Music::vault}, 0.5);
  const auto crashed = listen({Music::vault, 1, Phase::crashed}, 1.5);
  EXPECT_GT(crashed("Eb5"), 5 * crashed("E5"));
}

TEST_F(Conducting, ThinningOutTakesTheTuneAndLeavesTheChords) {
  // The second bar of the theme holds B4 over E minor.
  const auto full = listen({Music::daybreak}, 3.5);
  listen({Music::none}, 3);
  listen({Music::vault, 0}, 0.5);
  const auto thin = listen({Music::daybreak, 0}, 3.5);
  EXPECT_LT(thin("B4"), full("B4") / 3);
  EXPECT_GT(thin("G3"), full("G3") / 3);
}

TEST_F(Conducting, APieceGoesOnAfterTheMenuAndAfterItsAnswer) {
  // The bass begins the first bar on C, the third on F and the fifth on A.
  const auto first = listen({Music::daybreak}, 0.5);
  listen({Music::overture, 0}, 0.5);
  const auto third = listen({Music::daybreak}, 0.5);
  EXPECT_GT(third("F2"), 5 * first("F2"));
  const auto fifth = listen({Music::daybreak, 1, Phase::crashed}, 6.5);
  EXPECT_GT(fifth("A2"), 5 * first("A2"));
}

}  // namespace
}  // namespace lander::test
