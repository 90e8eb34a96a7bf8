#include <map>

#include "game/levels/embedded_levels.hpp"
#include "game/levels/read_level.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

using Fingerprints = std::map<std::string_view, std::uint64_t>;

void expect_fingerprints(const Fingerprints& released) {
  for (const auto& [name, fingerprint] : released) {
    SCOPED_TRACE(name);
    EXPECT_EQ(level_from(std::string(engine::embedded_bytes(embedded_levels(), name)))->fingerprint,
              fingerprint);
  }
}

TEST(Release1_0, EachBuiltInLevelKeepsTheFingerprintThatItsRecordsAreFiledUnder) {
  const Fingerprints released{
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
  expect_fingerprints(released);
}

TEST(Release1_1, EachNewLevelKeepsTheFingerprintThatItsRecordsAreFiledUnder) {
  const Fingerprints released{
      {"21-post.toml", 0xa371bbd9c21ce401},        {"22-quarry.toml", 0x7f3b2bc1a64bcb76},
      {"23-rooftops.toml", 0x564ca450bef03ac3},    {"24-crevasse.toml", 0x76859eea3f19abb5},
      {"25-bell.toml", 0xa50374870a289913},        {"26-last-gas.toml", 0x2151a74c67a20e01},
      {"27-breadcrumbs.toml", 0xdfb0eee16ad5c31c}, {"28-geode.toml", 0xbbd2da5561c23082},
      {"29-tanker.toml", 0xe0e8ef1b90dd9fc1},      {"30-archipelago.toml", 0xb069640d85c0e99c},
      {"31-thermals.toml", 0x9443156dda2ba789},    {"32-geysers.toml", 0xf523f625a6637e91},
      {"33-sunken.toml", 0xae80e02eca1fe332},      {"34-planetoids.toml", 0xf12732344a898bc4},
      {"35-jetstream.toml", 0x591509e9a6939937},   {"36-ferry.toml", 0x37103fe98d79e20d},
      {"37-airlock.toml", 0xf3b9d7272d34e775},     {"38-hammers.toml", 0x0e0323be63915e3f},
      {"39-convoy.toml", 0x26d2be5e4d030d51},      {"40-homeward.toml", 0x78537b74a2c13cc9},
  };
  expect_fingerprints(released);
}

}  // namespace
}  // namespace lander::test
