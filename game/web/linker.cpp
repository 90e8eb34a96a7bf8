#include <emscripten/bind.h>

#include "game/levels/write_level.hpp"
#include "game/replay/packed_flight.hpp"
#include "game/web/imports.hpp"
#include "game/web/values.hpp"
#include "game/web/web_game.hpp"

namespace lander {
namespace {

using emscripten::val;

val link_by_name(const LevelSource& source, std::uint32_t seed) {
  val link = object_of({{"play", source.id}});
  if (seed != read_design(source.text).value_or(Design{}).seed) link.set("seed", seed);
  return link;
}

/// Makes links of what is in play, and opens those of others. Each opening gives why it failed.
class Linker {
 public:
  explicit Linker(WebGame& page) : page_(page), context_(page.game.context()) {}

  val level() const {
    const LevelDocument& document = context_.session.document();
    const LevelText& text = document.text();
    if (!text.level()) return val::undefined();
    const LevelSource& source = context_.session.file().source();
    const bool named = source.built_in && source.number > 0 && !document.edited();
    val link = named ? link_by_name(source, text.design().seed) : val::object();
    link.set("title", engine::printable(text.design().name));
    if (named) return link;
    link.set("name", document.file_name());
    link.set("text", byte_array(text.bytes()));
    link.set("bare", byte_array(write_level(text.design())));
    if (const auto seed = text.options().seed) link.set("seed", *seed);
    return link;
  }

  std::string open(const val& link, const val& race) {
    const engine::Result<OpenedLevel> opened = level_of(link);
    if (!opened || race.isUndefined()) return page_.open(opened);
    const engine::Result<Replay> flight = unpack_flight(race.as<std::string>(), opened->version.level());
    return flight ? page_.open(challenge(*flight)) : flight.message();
  }

  std::string open_replay(const std::string& bytes) {
    const engine::Result<Verified> flown = read_replay(bytes).playable();
    return flown ? page_.open(challenge(flown->replay)) : flown.message();
  }

  void open_arcade(std::uint32_t seed, bool caves) {
    page_.open(OpenedLevel::of_arcade(ArcadeRun::begin(seed, caves ? ArcadeKind::caves : ArcadeKind::peaks)));
  }

 private:
  static OpenedLevel challenge(const Replay& replay) {
    return OpenedLevel::of_race(replay, "the challenger");
  }

  engine::Result<LevelSource> source_of(const val& link) const {
    if (link["play"].isUndefined()) {
      return linked_source(*context_.options.data, link["name"].as<std::string>(),
                           link["text"].as<std::string>());
    }
    LevelSource source = context_.options.catalogue.find(link["play"].as<std::string>());
    if (source.built_in) return source;
    return engine::Failure{"it names a level that this version of the game does not have"};
  }

  engine::Result<OpenedLevel> level_of(const val& link) const {
    const engine::Result<LevelSource> source = source_of(link);
    if (!source) return source.failure();
    std::optional<std::uint32_t> seed;
    if (!link["seed"].isUndefined()) seed = link["seed"].as<std::uint32_t>();
    OpenedLevel opened = OpenedLevel::of_level(*source, seed);
    if (!opened.version.scenery) return engine::first_error(opened.version.diagnostics);
    return opened;
  }

  WebGame& page_;
  GameContext& context_;
};

}  // namespace

val link_to(const Catalogue& catalogue, const Level& level) {
  const Design& design = level.design;
  for (const LevelSource& source : catalogue.campaign()) {
    if (source.text.find(design.name) == std::string::npos) continue;
    const LevelPtr built_in = read_level(source.text, source.read_options(design.seed)).level;
    if (built_in && built_in->design.name == design.name && built_in->fingerprint == level.fingerprint)
      return link_by_name(source, design.seed);
  }
  return object_of({{"text", byte_array(write_level(design))}});
}

EMSCRIPTEN_BINDINGS(linker) {
  emscripten::class_<Linker>("Linker")
      .constructor<WebGame&>()
      .function("level", &Linker::level)
      .function("open", &Linker::open)
      .function("openReplay", &Linker::open_replay)
      .function("openArcade", &Linker::open_arcade);
}

}  // namespace lander
