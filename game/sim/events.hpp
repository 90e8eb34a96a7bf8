#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/hash.hpp"

// An event is a name in a level, and a number in a flight. `rules_of` gives each name its number.
namespace lander {

inline constexpr std::size_t most_events = 32;

/// A bit for each event, the first lowest.
using EventSet = std::uint32_t;

/// An event, as an object names it. The name is empty where the object has none.
struct Event {
  std::string name{};
  std::optional<std::uint8_t> number{};

  EventSet bit() const { return number ? EventSet{1} << *number : 0; }
  bool operator==(const Event&) const = default;

  void add_to(engine::Hash& hash, std::string_view word) const {
    if (number) hash.bytes(word).whole(*number);
  }
};

/// Events that something waits for, all of them.
struct EventList {
  std::vector<std::string> names{};
  EventSet set = 0;
  bool operator==(const EventList&) const = default;

  void add_to(engine::Hash& hash) const {
    if (set != 0) hash.bytes("after").whole(set);
  }
};

/// What has happened in a flight, and when. Events fire between ticks, so the world holds still within one.
struct Events {
  EventSet fired = 0;
  /// The tick at which each one fired, or is due to. It is 0 for one that has not been set off.
  std::array<std::uint32_t, most_events> ticks{};

  bool has_fired(std::size_t event) const { return (fired >> event & 1) != 0; }
  bool have_all_fired(EventSet events) const { return (fired & events) == events; }
  bool is_due(std::size_t event) const { return !has_fired(event) && ticks[event] != 0; }

  /// When it fired, or is due to.
  std::optional<std::uint32_t> tick_of(std::size_t event) const {
    return has_fired(event) || is_due(event) ? std::optional(ticks[event]) : std::nullopt;
  }

  /// Makes it due at `tick`, unless it has fired or is due sooner.
  void set_off(const Event& event, std::uint32_t tick) {
    if (event.number && tick < tick_of(*event.number).value_or(tick + 1) && !has_fired(*event.number))
      ticks[*event.number] = tick;
  }

  /// Fires it at once, unless it has fired. In a flight, `step` does that for those that are due.
  void fire(std::size_t event, std::uint32_t tick) {
    if (has_fired(event)) return;
    fired |= EventSet{1} << event;
    ticks[event] = tick;
  }

  bool operator==(const Events&) const = default;
};

/// From the most worth heading for to the least.
enum class Standing : std::uint8_t { there, to_come, gone };

/// When an object is there.
struct Presence {
  EventList after{};
  Event until{};

  bool changes() const { return after.set != 0 || until.number; }
  bool has_come(const Events& events) const { return events.have_all_fired(after.set); }
  bool has_gone(const Events& events) const { return (events.fired & until.bit()) != 0; }
  bool holds(const Events& events) const { return has_come(events) && !has_gone(events); }
  bool operator==(const Presence&) const = default;

  Standing standing(const Events& events) const {
    if (!changes() || holds(events)) return Standing::there;
    return has_gone(events) ? Standing::gone : Standing::to_come;
  }

  /// The tick at which the last of `after` fired, which is 0 where there are none.
  std::uint32_t came_at(const Events& events) const;

  /// Its part of the fingerprint, as the presence of that object of that kind.
  void add_to(engine::Hash& hash, std::string_view kind, std::size_t index) const;
};

}  // namespace lander
