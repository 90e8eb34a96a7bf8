#include <gtest/gtest.h>

#include <set>

#include "engine/core/fixed_clock.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/number_text.hpp"
#include "engine/core/random.hpp"
#include "engine/core/trigonometry.hpp"

namespace engine::test {
namespace {

using namespace std::chrono_literals;

constexpr long double exact_radians = std::numbers::pi_v<long double> / 180;

TEST(Trigonometry, HeadingIsWithinRoundingOfTheTrueSineAndCosine) {
  Random random(1);
  for (int i = 0; i < 20'000; ++i) {
    const double degrees = random.between(-720, 720);
    ASSERT_LT(std::abs(heading(degrees).x - std::sin(degrees * exact_radians)), 3e-16) << degrees;
    ASSERT_LT(std::abs(heading(degrees).y - std::cos(degrees * exact_radians)), 3e-16) << degrees;
  }
}

TEST(Trigonometry, KeepsEveryBitThatReplaysDependOn) {
  Hash hash;
  for (int tenths = -1800; tenths <= 1800; ++tenths) hash.point(heading(tenths / 10.0));
  EXPECT_EQ(hash.value(), 0x4236c3bced35f67c);
}

TEST(Trigonometry, RightAnglesAreExact) {
  EXPECT_EQ(heading(0), Vec2(0, 1));
  EXPECT_EQ(heading(90), Vec2(1, 0));
  EXPECT_EQ(heading(180), Vec2(0, -1));
  EXPECT_EQ(heading(-90), Vec2(-1, 0));
}

TEST(Trigonometry, BearingIsWithinRoundingOfTheTrueArcTangent) {
  Random random(2);
  for (int i = 0; i < 20'000; ++i) {
    const Vec2 v{random.between(-9, 9), random.between(-9, 9)};
    ASSERT_LT(std::abs(bearing(v) - std::atan2(v.x * 1.0L, v.y * 1.0L) / exact_radians), 1e-13);
  }
  EXPECT_EQ(bearing({0, 0}), 0);
  EXPECT_EQ(bearing({-1e-300, -1}), 180);
}

TEST(Trigonometry, AnglesWrapToIncludePlusButNotMinus180) {
  EXPECT_EQ(wrap_degrees(-180), 180);
  EXPECT_EQ(wrap_degrees(540), 180);
  EXPECT_EQ(wrap_degrees(181), -179);
  EXPECT_EQ(wrap_degrees(-1e6), 80);
}

TEST(Geometry, WrappingNeverGivesThePeriodItself) {
  EXPECT_EQ(wrap(-1e-20, 1280), 0);
  EXPECT_EQ(wrap(1280, 1280), 0);
  EXPECT_EQ(wrap(-1290, 1280), 1270);
  EXPECT_EQ(short_way(1270, 10, 1280), 20);
}

TEST(Random, IsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdaf);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4);
}

TEST(Random, GivesTheNumbersThatReplaysDependOn) {
  Random random(42, 7);
  EXPECT_EQ(random.next(), 0xe4e28608b50ef46d);
  EXPECT_EQ(random.unit(), 0.5331080354362024);
  EXPECT_EQ(random.below(1000), 751);
  EXPECT_EQ(Random(42, 7).skip(2).below(1000), 751);
}

TEST(Random, BitsAreTheNumbersBelowAPowerOfTwo) {
  Random random(3);
  Random same(3);
  for (int draw = 0; draw < 3100; ++draw) {
    const int count = 1 + draw % 31;
    ASSERT_EQ(random.bits(count), same.below(1U << count)) << draw;
  }
}

TEST(Random, NeighbouringSeedsAndStreamsShareNoNumbers) {
  std::set<std::uint64_t> seen;
  for (std::uint64_t i = 0; i < 100; ++i) {
    Random random(i / 10, i % 10);
    for (int draw = 0; draw < 50; ++draw) seen.insert(random.next());
  }
  EXPECT_EQ(seen.size(), 5000);
}

TEST(Hash, IsFnv1aOverTheLowestByteFirst) {
  EXPECT_EQ(Hash().bytes("foobar").value(), 0x85944171f73967e8);
  EXPECT_EQ(Hash().whole(1).number(-1.5).value(), 0x390630f14dd213b1);
  EXPECT_EQ(Hash().number(-0.0).value(), Hash().number(0).value());
}

TEST(WholeNumbers, AreAllOfTheTextAndFitTheirType) {
  EXPECT_EQ(parse_whole<std::uint8_t>("255"), 255);
  for (const char* text : {"256", "-1", "+1", " 1", "1 ", "1.0", ""})
    EXPECT_FALSE(parse_whole<std::uint8_t>(text)) << text;
}

TEST(FixedClock, GivesTheSameTicksAtAnyFrameRate) {
  for (const int rate : {24, 60, 144, 1000}) {
    FixedClock clock;
    const auto time_of = [rate](int frame) { return Duration(1s) * frame / rate; };
    int ticks = 0;
    for (int frame = 0; frame < 60 * rate; ++frame)
      ticks += clock.advance(time_of(frame + 1) - time_of(frame), 120);
    EXPECT_EQ(ticks, 7200) << rate;
    EXPECT_EQ(clock.blend(), 0) << rate;
  }
}

TEST(FixedClock, DropsTheRestOfAStallAndIgnoresTimeRunningBack) {
  FixedClock clock;
  EXPECT_EQ(clock.advance(1h, 120), 12);
  EXPECT_EQ(clock.advance(-1s, 120), 0);
  EXPECT_EQ(clock.advance(0s, 120), 0);
}

TEST(FixedClock, KeepsItsPlaceBetweenTicksAsTheRateChanges) {
  FixedClock clock;
  EXPECT_EQ(clock.advance(5ms, 100), 0);
  EXPECT_EQ(clock.blend(), 0.5);
  EXPECT_EQ(clock.advance(75ms, 10), 1);
  EXPECT_EQ(clock.blend(), 0.25);
}

}  // namespace
}  // namespace engine::test
