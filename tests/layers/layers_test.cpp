#include <map>
#include <regex>

#include "engine/core/utf8.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

/// The folders in the order that the build declares them, each of which may use only those before it.
std::vector<std::string> layers_in_order() {
  std::vector<std::string> layers;
  const std::regex declaration(R"(lander_layer\(([\w/]+))");
  for (const std::string side : {"engine", "game"}) {
    const std::string text = read_text(source_path(side + "/CMakeLists.txt"));
    for (std::sregex_iterator match(text.begin(), text.end(), declaration), end; match != end; ++match)
      layers.push_back(side + '/' += (*match)[1]);
    layers.emplace_back(side == "engine" ? "engine/example" : "game/app");
  }
  return layers;
}

/// Calls `visit(layer, file, header)` for every `#include` of the layers' own sources.
template <class Visit>
void for_each_include(Visit visit) {
  for (const std::string& layer : layers_in_order()) {
    for (const char* extension : {".hpp", ".cpp"}) {
      for (const engine::Path& file : engine::files_in(source_path(layer), extension)) {
        const std::string text = read_text(file);
        for (std::string_view rest = text; !rest.empty();) {
          const std::string_view line = engine::take_line(rest);
          if (line.starts_with("#include ")) visit(layer, file, line.substr(10));
        }
      }
    }
  }
}

TEST(Layers, EachUsesOnlyThoseAboveIt) {
  const std::vector<std::string> layers = layers_in_order();
  int checked = 0;
  for_each_include([&](const std::string& layer, const engine::Path& file, std::string_view header) {
    if (!header.ends_with('"')) return;
    ++checked;
    EXPECT_LE(std::ranges::find(layers, header.substr(0, header.rfind('/'))),
              std::ranges::find(layers, layer))
        << file << " includes " << header;
  });
  EXPECT_GT(checked, 300);
}

TEST(Layers, EachLibraryStaysInItsOwn) {
  const std::map<std::string, std::vector<std::string>> homes{
      {"GLFW/", {"engine/desktop"}},     {"glad/", {"engine/gl", "engine/desktop"}},
      {"EGL/", {"engine/desktop"}},      {"imgui", {"engine/gl", "engine/desktop", "game/imgui"}},
      {"AL/", {"engine/audio/openal"}},  {"toml++", {"engine/data"}},
      {"unistd.h", {"engine/platform"}}, {"sys/", {"engine/platform"}},
  };
  for_each_include([&](const std::string& layer, const engine::Path& file, std::string_view header) {
    for (const auto& [library, allowed] : homes) {
      EXPECT_TRUE(!header.starts_with(library) || std::ranges::find(allowed, layer) != allowed.end())
          << file << " includes " << header;
    }
  });
}

TEST(Layers, TheSimulationHasNoFilesClocksOrThreads) {
  const std::regex impure("files|clock|chrono|thread|worker|stream|cstdio|<random");
  for_each_include([&](const std::string& layer, const engine::Path& file, std::string_view header) {
    EXPECT_FALSE(layer == "game/sim" && std::regex_search(std::string(header), impure))
        << file << " includes " << header;
  });
}

}  // namespace
}  // namespace lander::test
