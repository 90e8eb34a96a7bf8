#include "tests/layers/layers.hpp"

#include <algorithm>
#include <array>
#include <regex>
#include <sstream>

namespace lander::test {
namespace {

struct Library {
  std::string_view header;  ///< How the names of its headers start.
  std::string_view target;  ///< A part of its name in CMake.
};

constexpr auto libraries = std::to_array<Library>({
    {"AL/", "OpenAL"},
    {"CLI/", "CLI11"},
    {"EGL/", "egl"},
    {"GLFW/", "glfw"},
    {"emscripten/", "emscripten"},
    {"fmt/", "fmt"},
    {"glad/", "glad"},
    {"glm/", "glm"},
    {"hwy/", "hwy"},
    {"imgui", "imgui::"},
    {"nanobind/", "nanobind"},
    {"nlohmann/", "nlohmann"},
    {"omp.h", "OpenMP"},
    {"stb_", "stb"},
    {"tl/", "tl::expected"},
    {"toml++/", "tomlplusplus"},
    {"utf8.h", "utf8"},
    {"wayland-", "wayland"},
});

std::string target_of_folder(std::string folder) {
  std::ranges::replace(folder, '/', '_');
  return folder == "game" ? "lander" : folder;
}

}  // namespace

std::string Layers::target_of_file(std::string path) const {
  while (path.find('/') != std::string::npos) {
    path.erase(path.rfind('/'));
    if (targets_.contains(target_of_folder(path))) break;
  }
  return target_of_folder(path);
}

void Layers::declare(const std::string& side, const std::string& cmake) {
  const std::regex call(R"((?:^|\n) *(lander_layer|target_link_libraries)\(([\w/]+)([^)]*)\))");
  for (std::sregex_iterator match(cmake.begin(), cmake.end(), call), end; match != end; ++match) {
    const std::string name = match->str(2);
    add_links(match->str(1) == "lander_layer" ? target_of_folder(side + '/' += name) : name, match->str(3));
  }
}

void Layers::add_links(const std::string& target, const std::string& words) {
  Links& links = targets_[target];
  std::set<std::string>* list = &links.uses;
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    if (word == "PRIVATE") list = &links.private_uses;
    list->insert(word);
  }
}

void Layers::collect(const std::string& target, std::set<std::string>& reached) const {
  if (!reached.insert(target).second || !targets_.contains(target)) return;
  for (const std::string& used : targets_.at(target).uses) collect(used, reached);
}

bool Layers::may_include(const std::string& file, const std::string& header) const {
  const std::string layer = target_of_file(file);
  if (!targets_.contains(layer)) return false;
  std::set<std::string> reached;
  collect(layer, reached);
  for (const std::string& used : targets_.at(layer).private_uses) collect(used, reached);

  const std::string name = header.substr(1, header.size() - 2);
  if (name.starts_with("engine/") || name.starts_with("game/")) return reached.contains(target_of_file(name));
  for (const Library& library : libraries) {
    if (!name.starts_with(library.header)) continue;
    return std::ranges::any_of(reached, [&](const std::string& target) {
      return !targets_.contains(target) && target.find(library.target) != std::string::npos;
    });
  }
  // What is left is the standard library's, or else the operating system's.
  return name.find_first_of("./") == std::string::npos || layer == "engine_platform";
}

}  // namespace lander::test
