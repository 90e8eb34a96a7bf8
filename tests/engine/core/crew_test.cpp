#include "engine/core/crew.hpp"

#include <gmock/gmock.h>

namespace engine {
namespace {

TEST(Crew, DoesEachPartOnceHoweverThePartsDivideAmongItsThreads) {
  for (const std::size_t size : {0U, 1U, 2U, 5U}) {
    Crew crew(size);
    for (std::uint32_t parts = 0; parts < 40; ++parts) {
      std::vector<int> times_done(parts);
      crew.run(parts, [&](std::uint32_t part) { ++times_done.at(part); });
      EXPECT_THAT(times_done, testing::Each(1)) << parts << " parts among " << size;
    }
  }
}

}  // namespace
}  // namespace engine
