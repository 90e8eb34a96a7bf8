#include "game/levels/read_level.hpp"

#include <fmt/format.h>

#include "engine/core/utf8.hpp"
#include "engine/data/document.hpp"
#include "engine/data/encoding.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {
namespace {

/// A point is three items, the list and its numbers. The margin is for all the other keys.
constexpr engine::TomlLimits level_limits{
    .list_items = 3 * most_points + 20'000,
    .too_many_items = "the level has more than the limit of 100,000 points"};

/// Keys and tables that authors expect. A guess from their spelling or their keys would mislead.
std::vector<engine::KeyHint> level_key_hints() {
  return {
      {"",
       {"water", "lake", "sea"},
       R"(water is a [[field]] with `drag`, an upward `push` and `look = "water"`)"},
      {"",
       {"door", "gate"},
       R"(a door is a [[rock]] with `travel`, `motion = "once"` and the event that it `starts` on)"},
      {"", {"key"}, R"(a key is a [[pickup]] with a `name` and `look = "key"`)"},
      {"",
       {"event", "timer", "switch"},
       "events are fired by a [[trigger]] with a `name`; one with no box is a timer"},
      {"", {"crate", "pod"}, "what hangs on a rope is a [[load]]"},
      {"pad",
       {"width", "size", "x", "position", "points"},
       "a pad is given by the x of its two ends: write `left` and `right`"},
      {"pad", {"height"}, "a pad's height is its `y`"},
      {"pad", {"colour", "color"}, "give it a `material`, or set `pad` in [colours] for all pads"},
      {"pad", {"spin", "pivot"}, "a pad stays level; only a [[rock]] can spin"},
      {"rock", {"colour", "color"}, "give it a `material`, or set `ground` in [colours] for all rocks"},
      {"rock", {"rotate", "rotation"}, "write `spin`, in degrees a second clockwise"},
      {"load", {"pad"}, "the pad to bring it to is its `to`"},
      {"load",
       {"after"},
       "a load is always there; to keep it out of reach, put it behind a [[rock]] with `until`"},
      {"stop", {"until"}, "a stop cannot go; put `until` on its floating pad"},
      {"trigger", {"radius"}, "a trigger is a box: write `size = [width, height]`"},
  };
}

/// Nothing where there is no document, or it is in a later format.
std::optional<engine::Reading> read_keys(const std::optional<engine::Document>& document,
                                         engine::Diagnostics& diagnostics) {
  if (!document || document->is_newer_than(level_format, diagnostics)) return std::nullopt;
  return document->read(engine::Format::of(level_keys(), level_tables()), diagnostics, level_key_hints());
}

Design design_from(engine::Reading& reading, const ReadOptions& options) {
  // A file's name need not be UTF-8 or short, but a level's must.
  Design design{.name = engine::printable(engine::first_characters(options.default_name, 200))};
  if (reading.count("terrain.generate") > 0) design.generator.emplace();
  for (const engine::TableInfo& table : level_tables())
    resize_table(design, table.name, reading.count(table.name));
  reading.move_into(design, level_keys());
  design.seed = options.seed.value_or(design.seed);
  return design;
}

LevelPtr read_text(std::string_view text, const ReadOptions& options, engine::Diagnostics& diagnostics) {
  const auto document = engine::Document::parse(text, level_limits, diagnostics);
  if (document && document->empty()) {
    diagnostics.push_back(
        {.message = "the level is empty",
         .hint = "it needs a [terrain] and a [[pad]]; `lander new FILE` writes one to start from"});
    return nullptr;
  }
  std::optional<engine::Reading> reading = read_keys(document, diagnostics);
  if (!reading || diagnostics.size() > engine::most_diagnostics) return nullptr;

  BuiltLevel built = build_level(design_from(*reading, options),
                                 [&](std::string_view path) { return reading->read_well(path); });
  if (engine::has_errors(diagnostics)) built.level = nullptr;
  if (built.level && options.review)
    std::ranges::move(options.review(*built.level), std::back_inserter(built.problems));
  for (Problem& problem : built.problems) {
    diagnostics.push_back({problem.severity, problem.fault, document->place_of(problem.path),
                           std::move(problem.message), std::move(problem.hint)});
  }
  return built.level;
}

}  // namespace

LoadedLevel read_level(const engine::FileContent& content, const ReadOptions& options) {
  LoadedLevel loaded;
  engine::Diagnostics& diagnostics = loaded.diagnostics;
  if (!content) {
    diagnostics.push_back({.fault = engine::Fault::file,
                           .message = "cannot read the level: " + content.message(),
                           .hint = "a level is a text file of up to 4 MiB, or a name from `lander levels`"});
    return loaded;
  }
  const std::optional<engine::DecodedText> decoded = engine::decode_text(*content, diagnostics);
  if (decoded) loaded.level = read_text(decoded->text, options, diagnostics);
  if (diagnostics.size() > engine::most_diagnostics && !loaded.level) {
    diagnostics.resize(engine::most_diagnostics);
    diagnostics.push_back(
        {.message = "there may be more problems than these", .hint = "mend these, and the rest will show"});
  }
  engine::finish_diagnostics(diagnostics, decoded ? decoded->text : engine::without_mark(*content));
  return loaded;
}

engine::Result<Design> read_design(std::string_view bytes, const ReadOptions& options) {
  engine::Diagnostics diagnostics;
  const auto decoded = engine::decode_text(bytes, diagnostics);
  if (!decoded) return engine::first_error(diagnostics);
  // Work in progress may have more points than a level can.
  const auto document = engine::Document::parse(decoded->text, {.list_items = 6 * most_points}, diagnostics);
  std::optional<engine::Reading> reading = read_keys(document, diagnostics);
  if (engine::has_errors(diagnostics)) return engine::first_error(diagnostics);
  return design_from(*reading, options);
}

}  // namespace lander
