#include "engine/core/steps.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace engine {
namespace {

Steps<> count_up(int& count, int times) {
  for (int i = 0; i < times; ++i) {
    ++count;
    co_yield 10;
  }
}

Steps<int> count_twice(int& count, std::shared_ptr<int> times) {
  co_await count_up(count, *times);
  const Step halfway{.percent = 50};
  co_yield halfway;
  co_await count_up(count, *times);
  co_return count;
}

Steps<int> fail_after_a_step() {
  co_yield 1;
  throw std::runtime_error("failed");
}

TEST(Steps, DoAsMuchAsEachSlicePaysFor) {
  int count = 0;
  Steps<int> steps = count_twice(count, std::make_shared<int>(4));
  EXPECT_EQ(count, 0);
  steps.advance(25);
  EXPECT_EQ(count, 3);
  EXPECT_FALSE(steps.percent());
  steps.advance(20);
  EXPECT_EQ(count, 5);
  EXPECT_EQ(steps.percent(), 50);
  EXPECT_FALSE(steps.done());
  EXPECT_EQ(steps.finish(), 8);
  EXPECT_TRUE(steps.done());
}

TEST(Steps, LetGoOfWhatTheyHoldWhenDroppedHalfway) {
  int count = 0;
  const auto times = std::make_shared<int>(4);
  count_twice(count, times).advance(15);
  EXPECT_EQ(count, 2);
  EXPECT_EQ(times.use_count(), 1);
}

TEST(Steps, ThrowToWhoeverRunsThem) {
  EXPECT_THROW(fail_after_a_step().finish(), std::runtime_error);
}

}  // namespace
}  // namespace engine
