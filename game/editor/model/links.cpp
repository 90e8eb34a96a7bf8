#include "game/editor/model/links.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/core/utf8.hpp"
#include "game/levels/event_names.hpp"
#include "game/levels/level.hpp"

namespace lander {
namespace {

bool fires(const Design& design, const std::string& event) {
  return std::ranges::count(event_names(design), event) > 0;
}

std::string usual_event_name(const Design& design, Handle source) {
  return free_event_name(design, fmt::format("{} {}", source.table, source.item + 1));
}

}  // namespace

std::string free_name(std::string_view wanted, const std::function<bool(const std::string&)>& is_taken) {
  // A copy of "mine 2" is "mine 3", and the number must fit in the 40 characters of a name.
  std::string_view stem = wanted;
  const std::size_t space = wanted.find_last_not_of("0123456789");
  if (space != std::string_view::npos && wanted[space] == ' ') stem = wanted.substr(0, space);
  std::string name(wanted);
  for (int number = 2; !name.empty() && is_taken(name); ++number)
    name = fmt::format("{} {}", engine::first_characters(stem, 36), number);
  return name;
}

std::string free_event_name(const Design& design, std::string_view wanted) {
  return free_name(wanted, [&](const std::string& name) { return fires(design, name); });
}

void rename_source(Design& design, Handle source, std::string_view name) {
  std::string& own = *geometry_of(design, source).fires;
  const std::string old = std::exchange(own, {});
  const auto is_of_old = [&](const Mention& mention) { return mention.event == old; };
  const bool takes_uses = !fires(design, old) && std::ranges::any_of(mentions_in(design), is_of_old);
  own = name.empty() && (takes_uses || source.table == "trigger") ? usual_event_name(design, source) : name;
  if (takes_uses) rename_event(design, old, own);
}

bool takes_link(const Geometry& geometry, Part kind) {
  if (geometry.deck && !geometry.deck->floating) return false;
  if (kind == Part::starts) return geometry.motion != nullptr;
  return kind == Part::after ? geometry.after != nullptr : geometry.until != nullptr;
}

void add_link(Design& design, Handle source, Handle target, Part kind) {
  std::string& event = *geometry_of(design, source).fires;
  if (event.empty()) event = usual_event_name(design, source);
  const Geometry geometry = geometry_of(design, target);
  if (kind == Part::starts) {
    geometry.motion->starts.name = event;
    return;
  }
  // An object that came and went with one event would never be there.
  if (geometry.until && *geometry.until == event) geometry.until->clear();
  std::erase(*geometry.after, event);
  if (kind == Part::until) *geometry.until = event;
  if (kind == Part::after) geometry.after->push_back(event);
}

void drop_lost_links(Design& design, const Design& before) {
  for (const std::string& event : event_names(before)) {
    if (!fires(design, event)) rename_event(design, event, "");
  }
  for (Load& load : design.loads) {
    if (pad_named(before, load.to) && !pad_named(design, load.to)) load.to.clear();
  }
}

void separate_events(Design& piece, const Design& design) {
  for (const std::string& event : event_names(piece)) {
    if (!fires(design, event)) continue;
    const auto is_taken = [&](const std::string& name) { return fires(design, name) || fires(piece, name); };
    rename_event(piece, event, free_name(event, is_taken));
  }
}

}  // namespace lander
