#include "game/editor/model/links.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/core/utf8.hpp"
#include "game/levels/event_names.hpp"
#include "game/levels/level.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {
namespace {

bool fires(const Design& design, const std::string& event) {
  return std::ranges::count(event_names(design), event) > 0;
}

/// `wanted` or, where that `is_taken`, the same with a number.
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

}  // namespace

std::string free_event_name(const Design& design, std::string_view wanted) {
  return free_name(wanted, [&](const std::string& name) { return fires(design, name); });
}

void rename_source(Design& design, Handle source, std::string_view name) {
  std::string& own = *geometry_of(design, source).fires;
  const std::string old = std::exchange(own, {});
  const auto is_of_old = [&](const Mention& mention) { return mention.event == old; };
  const bool takes_uses = !fires(design, old) && std::ranges::any_of(mentions_in(design), is_of_old);
  own = name.empty() && (takes_uses || source.table == "trigger")
            ? free_event_name(design, item_name(source.table, source.item))
            : name;
  if (takes_uses) rename_event(design, old, own);
}

bool takes_link(const Geometry& geometry, Part kind) {
  if (geometry.deck && !geometry.deck->floating) return false;
  if (kind == Part::starts) return geometry.motion != nullptr;
  return kind == Part::after ? geometry.after != nullptr : geometry.until != nullptr;
}

void add_link(Design& design, Handle source, Handle target, Part kind) {
  std::string& event = *geometry_of(design, source).fires;
  if (event.empty()) event = free_event_name(design, item_name(source.table, source.item));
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

std::string free_pad_name(const Design& design, std::size_t pad, std::string_view wanted) {
  return free_name(wanted, [&](const std::string& name) {
    return std::ranges::count(design.pads, name, &PadDesign::name) > (design.pads[pad].name == name ? 1 : 0);
  });
}

void rename_pad(Design& design, std::size_t pad, std::string_view name) {
  std::vector<std::string*> uses;
  for (StopDesign& stop : design.stops) uses.push_back(&stop.pad);
  for (Load& load : design.loads) uses.push_back(&load.to);
  std::erase_if(uses, [&](const std::string* use) { return pad_named(design, *use) != pad; });
  const std::string wanted = name.empty() && !uses.empty() ? item_name("pad", pad) : std::string(name);
  design.pads[pad].name = free_pad_name(design, pad, wanted);
  for (std::string* const use : uses) *use = design.pads[pad].name;
}

std::optional<Handle> add_stop(Design& design, std::size_t pad) {
  if (design.stops.empty() || pad_named(design, design.stops.back().pad) != pad) {
    if (design.stops.size() == most_stops) return std::nullopt;
    design.stops.emplace_back();
    send_to_pad(design, {"stop", design.stops.size() - 1}, pad);
  }
  return Handle{"stop", design.stops.size() - 1};
}

void send_to_pad(Design& design, Handle object, std::size_t pad) {
  design.pads = pads_of(design);
  std::string& name = design.pads[pad].name;
  if (pad_named(design, name) != pad)
    name = free_pad_name(design, pad, name.empty() ? item_name("pad", pad) : name);
  const Geometry geometry = geometry_of(design, object);
  *(geometry.pad ? geometry.pad : geometry.destination) = name;
}

void remove_stops(Design& design, const Selection& going) {
  std::vector<StopDesign> kept;
  bool after_gap = false;
  for (std::size_t i = 0; i < design.stops.size(); ++i) {
    const StopDesign& stop = design.stops[i];
    const std::optional<std::size_t> pad = pad_named(design, stop.pad);
    const bool goes = going.contains({"stop", i}) || (pad && going.contains({"pad", *pad}));
    if (!goes && after_gap && !kept.empty() && kept.back().pad == stop.pad) {
      kept.back().cargo = stop.cargo;
      if (kept.back().text.empty()) kept.back().text = stop.text;
      if (kept.back().event.name.empty()) kept.back().event = stop.event;
      std::vector<std::string>& needs = kept.back().after.names;
      for (const std::string& name : stop.after.names) {
        if (name != kept.back().event.name && std::ranges::count(needs, name) == 0) needs.push_back(name);
      }
    } else if (!goes) {
      kept.push_back(stop);
    }
    after_gap = goes;
  }
  design.stops = std::move(kept);
}

}  // namespace lander
