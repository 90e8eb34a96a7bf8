#include "game/session/catalogue.hpp"

#include <fmt/format.h>

#include <cassert>

#include "game/levels/embedded_levels.hpp"
#include "game/levels/sites.hpp"
#include "game/levels/write_level.hpp"

namespace lander {
namespace {

/// `classic` for `01-classic.toml`.
std::string name_in(const engine::Path& file) {
  const std::string stem = file.stem().string();
  const std::size_t digits = stem.find_first_not_of("0123456789");
  return digits > 0 && digits != std::string::npos && stem[digits] == '-' ? stem.substr(digits + 1) : stem;
}

LevelSource daily_source(const std::string& id) {
  const auto now = std::chrono::system_clock::now();
  const auto today = std::chrono::floor<std::chrono::days>(now);
  std::string text = id == "daily" ? daily_level_text(today) : write_level(daily_mission(today));
  return {.id = id, .file = id, .text = std::move(text), .built_in = true, .day = Day::at(now)};
}

}  // namespace

LevelSource LevelSource::at(const engine::Path& path) {
  return {.id = engine::full_path(path).string(), .file = path.string(), .path = path};
}

LevelSource LevelSource::in_pack(const std::shared_ptr<const Pack>& pack, std::size_t index) {
  assert(index < pack->files.size());
  LevelSource source = at(pack->files[index]);
  source.number = index + 1;
  source.pack = pack;
  return source;
}

LevelSource LevelSource::of_arcade(ArcadeKind kind, const Design& site) {
  const std::string id = kind == ArcadeKind::caves ? "cave-run" : "arcade";
  return {.id = id, .file = id, .text = write_level(site), .built_in = true, .arcade = kind};
}

engine::FileContent LevelSource::read() const {
  engine::FileContent content = path ? engine::read_file(*path, level_size_limit) : text;
  // An archive may be too large to read, and then only its name tells.
  const bool packed =
      content ? is_archive(*content) : has_archive_name(*path) && engine::path_exists(*path) && !is_folder();
  return packed ? engine::Failure{std::string(archive_message)} : content;
}

ReadOptions LevelSource::read_options(std::optional<std::uint32_t> seed) const {
  return {.default_name = engine::Path(file).stem().string(), .seed = seed};
}

Catalogue::Catalogue(const std::optional<engine::Path>& folder) {
  if (folder) {
    for (const engine::Path& path : engine::files_in(*folder, ".toml"))
      campaign_.push_back(LevelSource::at(path));
  } else {
    for (const engine::EmbeddedFile& file : embedded_levels()) {
      campaign_.push_back({.file = "levels/" + std::string(file.name), .text = std::string(file.bytes)});
    }
  }
  constexpr std::string_view bonus = "bonus-";
  std::size_t bonuses = 0;
  for (std::size_t number = 1; LevelSource & source : campaign_) {
    source.id = name_in(source.file);
    source.built_in = true;
    source.number = number++;
    if (!source.id.starts_with(bonus)) continue;
    source.id.erase(0, bonus.size());
    source.price = bonus_prices[std::min(bonuses++, bonus_prices.size() - 1)];
  }
}

LevelSource Catalogue::arcade(ArcadeKind kind) {
  const bool caves = kind == ArcadeKind::caves;
  Design sample = caves ? cave_run_site(1, 3) : arcade_site(1, 1);
  sample.name = caves ? "Cave Run" : "Arcade";
  sample.briefing = fmt::format("One tank {}. The run ends when it is dry.",
                                caves ? "through ever deeper caves, with doors, mills, hammers and ore"
                                      : "over sites that get harder, with pads from ×1 to ×5");
  return LevelSource::of_arcade(kind, sample);
}

LevelSource Catalogue::find(std::string_view name) const {
  if (name == "daily" || name == "daily-mission") return daily_source(std::string(name));
  const auto found = std::ranges::find(campaign_, name, &LevelSource::id);
  return found != campaign_.end() ? *found : LevelSource::at(name);
}

LevelSource Catalogue::find_again(const LastLevel& last) const {
  if (!last.pack) return find(last.id);
  const std::shared_ptr<const Pack> pack = Pack::in(*last.pack);
  const auto file = std::ranges::find(pack->files, engine::Path(last.id));
  if (file == pack->files.end()) return find(last.id);
  return LevelSource::in_pack(pack, static_cast<std::size_t>(file - pack->files.begin()));
}

bool Catalogue::has_after(const LevelSource& source) const {
  if (source.number == 0) return false;
  if (source.pack) return source.number < source.pack->files.size();
  return source.number < campaign_.size() && !campaign_[source.number].price;
}

std::optional<LevelSource> Catalogue::after(const LevelSource& source) const {
  if (!has_after(source)) return std::nullopt;
  return source.pack ? LevelSource::in_pack(source.pack, source.number) : campaign_[source.number];
}

}  // namespace lander
