#include "game/levels/event_names.hpp"

#include <array>

#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

/// Calls `visit(role, key)` with each key of the object that names events: an `Event` or an `EventList`.
template <class Kind, class Visit>
void for_each_event_key(Kind& object, const Visit& visit) {
  if constexpr (requires { object.event; }) visit(EventRole::name, object.event);
  if constexpr (requires { object.after; }) visit(EventRole::after, object.after);
  if constexpr (requires { object.presence; }) {
    visit(EventRole::after, object.presence.after);
    visit(EventRole::until, object.presence.until);
  }
  if constexpr (requires { object.motion; }) visit(EventRole::starts, object.motion.starts);
}

/// Calls `change(key)` with each such key of every object.
template <class Change>
void change_every_event_key(Design& design, const Change& change) {
  for_each_kind([&](auto list) {
    for (auto& object : design.*list) for_each_event_key(object, [&](EventRole, auto& key) { change(key); });
  });
}

std::span<const std::string> names_in(const EventList& list) {
  return list.names;
}

std::span<const std::string> names_in(const Event& event) {
  return {&event.name, event.name.empty() ? 0U : 1U};
}

void replace_name(Event& event, const std::string& from, const std::string& to) {
  if (event.name == from) event.name = to;
}

void replace_name(EventList& list, const std::string& from, const std::string& to) {
  if (to.empty() || std::ranges::count(list.names, to) > 0) std::erase(list.names, from);
  std::ranges::replace(list.names, from, to);
}

void give_numbers(Event& event, std::span<const std::string> names) {
  event.number = event_number(names, event.name);
}

EventSet set_of(const EventList& list, std::span<const std::string> names) {
  EventSet set = 0;
  for (const std::string& name : list.names) set |= Event{.number = event_number(names, name)}.bit();
  return set;
}

void give_numbers(EventList& list, std::span<const std::string> names) {
  list.set = set_of(list, names);
}

std::optional<std::size_t> number_among(std::span<const EventSource> sources, const std::string& name) {
  const auto found = std::ranges::find(sources, name, &EventSource::name);
  if (found == sources.end()) return std::nullopt;
  return static_cast<std::size_t>(found - sources.begin());
}

std::string place_of_source(const StopDesign& stop) {
  return stop.pad;
}

std::optional<Vec2> place_of_source(const auto& object) {
  return object.position;
}

}  // namespace

std::string Mention::path() const {
  constexpr std::array<std::string_view, 4> keys{"name", "after", "until", "starts"};
  const std::string key = fmt::format("{}[{}].{}", table, item, keys[static_cast<std::size_t>(role)]);
  return role == EventRole::after ? fmt::format("{}[{}]", key, place) : key;
}

std::vector<Mention> mentions_in(const Design& design) {
  std::vector<Mention> mentions;
  for_each_kind([&](auto list) {
    for (std::size_t item = 0; item < (design.*list).size(); ++item) {
      for_each_event_key((design.*list)[item], [&](EventRole role, const auto& key) {
        std::size_t place = 0;
        for (const std::string& name : names_in(key))
          mentions.push_back({name, kind_of(list).table.name, item, role, place++});
      });
    }
  });
  return mentions;
}

void rename_event(Design& design, std::string_view from, std::string_view to) {
  if (from.empty() || from == to) return;
  // Either may be a view of a name in the design.
  const std::string old_name(from);
  const std::string new_name(to);
  change_every_event_key(design, [&](auto& key) { replace_name(key, old_name, new_name); });
}

std::vector<std::string> event_names(const Design& design) {
  std::vector<std::string> names;
  for (const EventSource& source : event_sources(design)) names.push_back(source.name);
  return names;
}

std::optional<std::uint8_t> event_number(std::span<const std::string> names, std::string_view name) {
  const auto place = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  if (place >= std::min(names.size(), most_events)) return std::nullopt;
  return static_cast<std::uint8_t>(place);
}

void number_events(Design& design, const std::vector<std::string>& names) {
  change_every_event_key(design, [&](auto& key) { give_numbers(key, names); });
}

Presence numbers_of(const Presence& presence, std::span<const std::string> names) {
  return {{.set = set_of(presence.after, names)}, {.number = event_number(names, presence.until.name)}};
}

std::vector<EventSource> event_sources(const Design& design) {
  std::vector<EventSource> sources;
  for_each_kind([&](auto list) {
    for (const auto& object : design.*list) {
      if constexpr (requires { object.event; }) {
        if (!object.event.name.empty() && !number_among(sources, object.event.name))
          sources.push_back({object.event.name, kind_of(list).table.name, place_of_source(object)});
      }
    }
  });
  return sources;
}

Origins origins_of_events(std::span<const EventSource> before, std::span<const EventSource> after) {
  Origins origins;
  for (const EventSource& source : after) origins.push_back(number_among(before, source.name));
  for (std::size_t was = 0; was < before.size(); ++was) {
    if (number_among(after, before[was].name)) continue;
    for (std::size_t is = 0; is < after.size(); ++is) {
      if (origins[is] || after[is].table != before[was].table || after[is].place != before[was].place)
        continue;
      origins[is] = was;
      break;
    }
  }
  return origins;
}

}  // namespace lander
