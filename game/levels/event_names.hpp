#pragma once

#include <variant>

#include "game/levels/design.hpp"

// Every place where a design names an event, whatever the kind of object.
namespace lander {

/// The key that names the event.
enum class EventRole : std::uint8_t { name, after, until, starts };

struct Mention {
  std::string event;
  std::string_view table;
  std::size_t item = 0;
  EventRole role = EventRole::name;
  std::size_t place = 0;  ///< In an `after` list.

  /// Whether the object fires the event. Otherwise it answers to it.
  bool fires() const { return role == EventRole::name; }

  /// Such as `rock[2].after[0]`.
  std::string path() const;
};

/// In the order of the kinds, and of the file.
std::vector<Mention> mentions_in(const Design& design);

/// Changes every mention. An empty `to` takes them out.
void rename_event(Design& design, std::string_view from, std::string_view to);

/// The names of the events that something fires, each once: those of stops, then of pickups, loads and
/// triggers. An event's number is its place here. A valid level has no more than `most_events`.
std::vector<std::string> event_names(const Design& design);

/// The place of `name` among those `names`, if that is one which a flight can hold.
std::optional<std::uint8_t> event_number(std::span<const std::string> names, std::string_view name);

/// Gives each event that the design names its number. A name that nothing fires gets none, and is ignored.
void number_events(Design& design, const std::vector<std::string>& names);

/// The same for the presence of an object that is only seen, and so is not in the rules. It leaves the names
/// out, so that a frame can call it without allocating.
Presence numbers_of(const Presence& presence, std::span<const std::string> names);

/// An event, and where the first object that fires it is.
struct EventSource {
  std::string name;
  std::string_view table;
  std::variant<std::optional<Vec2>, std::string> place;  ///< A timer has none, and a stop has its pad's name.
};

/// In the order of `event_names`.
std::vector<EventSource> event_sources(const Design& design);

/// For each of the events `after` a change, its number `before` it. An event is known by its name. One with a
/// new name was renamed if it is fired from the same place as one that has gone.
Origins origins_of_events(std::span<const EventSource> before, std::span<const EventSource> after);

}  // namespace lander
