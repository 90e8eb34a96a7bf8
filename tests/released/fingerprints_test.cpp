#include <map>

#include "game/levels/embedded_levels.hpp"
#include "game/levels/read_level.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

TEST(Release1_0, EachBuiltInLevelKeepsTheFingerprintThatItsRecordsAreFiledUnder) {
  const std::map<std::string_view, std::uint64_t> released{
      {"01-classic.toml", 0x6ab9bba07bddb7af},   {"02-feather.toml", 0x2b00b2f8e611f6da},
      {"03-sidestep.toml", 0xd70adba336f7aff7},  {"04-incoming.toml", 0x48309c7d4ecfd95d},
      {"05-shortcut.toml", 0xb7608ec711be5d31},  {"06-harbours.toml", 0xa7a18f509eb1e05c},
      {"07-fumes.toml", 0x548eb2e2ec2aac3f},     {"08-eagle.toml", 0xbb370d5267ce2510},
      {"09-crosswind.toml", 0x98fa38312e1c5b04}, {"10-squall.toml", 0x7c86d6f4c3fd8e5e},
      {"11-anvil.toml", 0x0b872d8ee4d3f53c},     {"12-comet.toml", 0x4deafe9330834b31},
      {"13-flywheel.toml", 0x888b0b28cbac59ab},  {"14-apollo.toml", 0x4fa87aa9b1d3f48c},
      {"15-long-haul.toml", 0x23ac1037dceb632d}, {"16-canyon.toml", 0x258d2344d07286eb},
      {"17-overhang.toml", 0x4d7b95dcc749edda},  {"18-haze.toml", 0x146d58aa411d4330},
      {"19-hollow.toml", 0x1d88600a5abe0981},    {"20-labyrinth.toml", 0x4369f9e34e2bbf9b},
  };
  for (const auto& [name, fingerprint] : released) {
    SCOPED_TRACE(name);
    EXPECT_EQ(level_from(std::string(engine::embedded_bytes(embedded_levels(), name)))->fingerprint,
              fingerprint);
  }
}

}  // namespace
}  // namespace lander::test
