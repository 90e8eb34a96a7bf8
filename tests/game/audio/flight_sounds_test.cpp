#include "tests/rig/rig.hpp"

namespace lander::test {
namespace {

class Flown : public testing::Test {
 protected:
  /// The lander starts at [640, 612], and falls.
  Rig& fly(const std::string& more) {
    return rig.emplace(flat_ground + more, GameOptions{.speaker = &speaker});
  }

  template <class Clip>
  const engine::Mix::Voice& voice(Clip clip) const {
    return speaker.voices()[clip_of(clip)];
  }
  const MusicCue& music() { return rig->game.context().sound.music_cue(); }

  engine::NullSpeaker speaker;
  std::optional<Rig> rig;
};

const std::string far_door = R"(
  [[pickup]]
  name = "key"
  position = [640, 560]
  look = "key"
  [[rock]]
  points = [[1100, 100], [1120, 100], [1120, 260], [1100, 260]]
  travel = [0, 170]
  motion = "once"
  period = 1
  starts = "key"
  [[pickup]]
  position = [100, 500]
  after = "key"
  [[rock]]
  points = [[200, 300], [240, 300], [240, 340]]
  until = "key")";

TEST_F(Flown, WhatAKeyChangesIsHeardOnceFromItsSideHoweverFarOff) {
  fly(far_door).run(200);
  EXPECT_GT(voice(SoundLoop::mover).tone.gain, 0.3);
  EXPECT_EQ(voice(Sound::door_stops).plays, 0);
  rig->run(150);
  EXPECT_EQ(voice(SoundLoop::mover).tone.gain, 0);
  for (const Sound sound :
       {Sound::key_taken, Sound::door_starts, Sound::door_stops, Sound::appeared, Sound::vanished}) {
    EXPECT_EQ(voice(sound).plays, 1) << clip_of(sound);
    EXPECT_GT(voice(sound).tone.gain, 0.4);
  }
  EXPECT_GT(voice(Sound::door_stops).tone.pan, 0.5);
  EXPECT_LT(voice(Sound::appeared).tone.pan, -0.5);
}

TEST_F(Flown, RewindingThroughAnEventDoesNotPlayIt) {
  fly(far_door).run(350);
  rig->hold(rig->settings().controls[action_of(Act::rewind)].front());
  rig->run(200);
  ASSERT_EQ(rig->state().tick, 0);
  for (const Sound sound : {Sound::key_taken, Sound::door_starts, Sound::door_stops, Sound::appeared})
    EXPECT_EQ(voice(sound).plays, 1);
}

TEST_F(Flown, ATimerCountsItsLastFiveSecondsAndThenSounds) {
  fly("[world]\ngravity = 0\n[[trigger]]\nname = 'late'\ndelay = 8").run(8 * 120 - 1);
  EXPECT_EQ(voice(Sound::countdown).plays, 5);
  EXPECT_EQ(voice(Sound::triggered).plays, 0);
  rig->run(200);
  EXPECT_EQ(voice(Sound::countdown).plays, 5);
  EXPECT_EQ(voice(Sound::triggered).plays, 1);
}

TEST_F(Flown, APersonBoardsWaterSplashesAndArmourRings) {
  fly(R"([lander]
    armour = 1
    position = [300, 200]
    [[pickup]]
    position = [300, 170]
    look = "person"
    [[field]]
    position = [300, 100]
    size = [300, 100]
    drag = 0.1
    look = "water")")
      .run(310);
  for (const Sound sound : {Sound::boarded, Sound::splash, Sound::knock}) EXPECT_EQ(voice(sound).plays, 1);
  EXPECT_EQ(voice(SoundLoop::water).tone.gain, 1);
}

TEST_F(Flown, ALoadIsHeardAsItIsHookedJerkedAndDelivered) {
  fly(R"(name = "home"
    [lander]
    position = [640, 150]
    velocity = [0, 42]
    [[load]]
    position = [640, 112]
    rope = 60
    mass = 0.2
    to = "home")")
      .run(130);
  rig->hold("up");
  rig->run(15);
  rig->release("up");
  rig->run(200);
  for (const Sound sound : {Sound::latch, Sound::twang, Sound::set_down})
    EXPECT_EQ(voice(sound).plays, 1) << clip_of(sound);
}

TEST_F(Flown, WindIsHeardInTheOpenAndACaveUnderARoof) {
  fly(R"([world]
    gravity = 0
    wind = 10
    [[rock]]
    points = [[0, 300], [600, 300], [600, 400], [0, 400]])")
      .run(240);
  const double wind = voice(SoundLoop::wind).tone.gain;
  EXPECT_GT(wind, 0.5);
  EXPECT_EQ(voice(SoundLoop::cave).tone.gain, 0);
  ASSERT_TRUE(rig->flight().edit_state({.position = {250, 200}}));
  rig->run(300);
  EXPECT_LT(voice(SoundLoop::wind).tone.gain, wind / 2);
  EXPECT_GT(voice(SoundLoop::cave).tone.gain, 0.8);
}

TEST_F(Flown, TheMusicThinsOutNearThePadAndIsToldOfTheEnd) {
  fly("").run(100);
  EXPECT_EQ(music().fullness, 1);
  while (rig->state().position.y > 140) rig->run(1);
  EXPECT_LT(music().fullness, 0.2);
  rig->run_to_the_end();
  EXPECT_EQ(music().phase, Phase::crashed);
}

TEST_F(Flown, TheMenuHasItsOwnPieceAndTheEditorAPauseAndAnotherWindowNone) {
  fly("[world]\nmusic = 'gale'").run(1);
  const auto heard_after = [&](Act act) {
    rig->game.press(action_of(act));
    rig->run(1);
    return speaker.stream_gain() > 0 ? music().music : Music::none;
  };
  for (const auto& [act, piece] : {std::pair{Act::menu, Music::overture},
                                   {Act::pause, Music::none},
                                   {Act::help, Music::gale},
                                   {Act::editor, Music::none}}) {
    EXPECT_EQ(heard_after(act), piece);
    EXPECT_EQ(heard_after(act), Music::gale);
  }
  rig->loop.handle(engine::FocusChanged{false});
  EXPECT_EQ(heard_after(Act::menu), Music::none);
}

TEST_F(Flown, TheMusicHasAVolumeOfItsOwn) {
  Settings settings = fly("").settings();
  const double gain = speaker.gain();
  settings.music = 0.5;
  rig->game.context().change_settings(settings);
  rig->run(1);
  EXPECT_EQ(speaker.stream_gain(), 0.25);
  EXPECT_EQ(speaker.gain(), gain);
}

}  // namespace
}  // namespace lander::test
