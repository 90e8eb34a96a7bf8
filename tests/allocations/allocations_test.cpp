#include "tests/allocations/allocations.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <thread>
#include <vector>

namespace lander::test {
namespace {

constexpr std::size_t megabyte = 1'000'000;

TEST(HeapInUse, RisesByWhatIsHeldAndFallsWhenItIsFreed) {
  const std::size_t before = heap_in_use();
  {
    const std::vector<char> block(megabyte);
    EXPECT_NEAR(static_cast<double>(heap_in_use() - before), megabyte, 10'000);
    const auto array =
        std::make_unique<char[]>(megabyte);  // NOLINT(modernize-avoid-c-arrays): `new[]` is the case.
    EXPECT_NEAR(static_cast<double>(heap_in_use() - before), 2 * megabyte, 10'000);
  }
  EXPECT_EQ(heap_in_use(), before);
}

TEST(HeapInUse, SeesSmallBlocksThatAnotherThreadKeeps) {
  const std::size_t before = heap_in_use();
  std::vector<std::vector<char>> kept;
  std::thread([&] { kept.assign(10'000, std::vector<char>(100)); }).join();
  EXPECT_GE(heap_in_use(), before + megabyte);
}

}  // namespace
}  // namespace lander::test
