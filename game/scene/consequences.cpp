#include "game/scene/consequences.hpp"

#include <bit>

#include "game/scene/bodies.hpp"

namespace lander {
namespace {

/// `events`, and all that must fire before they can.
EventSet with_causes(const Rules& rules, EventSet events) {
  for (EventSet known = 0; known != events;) {
    known = events;
    for (const Trigger& trigger : rules.triggers) {
      if ((known & trigger.event.bit()) != 0) events |= trigger.presence.after.set;
    }
  }
  return events;
}

/// The events of timers that a player races or waits out: those that run from the start, take long, or can be
/// called off. They have a dial, and no badge.
EventSet deadlines_of(const Rules& rules) {
  constexpr double longest_answer = 8;
  EventSet deadlines = 0;
  for (const Trigger& trigger : rules.triggers) {
    const Presence& presence = trigger.presence;
    if (!trigger.position &&
        (presence.after.set == 0 || presence.until.number || trigger.delay > longest_answer))
      deadlines |= trigger.event.bit();
  }
  return deadlines;
}

/// A natural rock that falls or rolls. Any other that an event sets moving is taken to open a way.
bool is_trap(const Rock& rock) {
  const auto goes_down = [](Vec2 offset) { return offset.y < 0; };
  return !is_built(rock.material) &&
         (rock.motion.spin != 0 || std::ranges::any_of(rock.motion.way(), goes_down));
}

void deal_badges(const Rules& rules, Consequences& consequences) {
  std::array<std::optional<std::size_t>, most_events> follows{};
  for (const Trigger& trigger : rules.triggers) {
    const EventSet after = trigger.presence.after.set;
    if (trigger.event.number && !trigger.position && std::has_single_bit(after))
      follows[*trigger.event.number] = static_cast<std::size_t>(std::countr_zero(after));
  }
  std::uint8_t next = 0;
  for (std::size_t event = 0; event < most_events; ++event) {
    if (!follows[event] && (consequences.sought >> event & 1) != 0) consequences.badges[event] = next++;
  }
  // A chain of timers is no longer than this.
  for (std::size_t link = 0; link < most_events; ++link) {
    for (std::size_t event = 0; event < most_events; ++event)
      consequences.badges[event] = consequences.badges[follows[event].value_or(event)];
  }
}

}  // namespace

Consequences consequences_of(const Rules& rules) {
  Consequences found;
  const auto add = [&](EventSet events, Change change, std::string_view what, engine::Box bounds,
                       bool sought) {
    if (events != 0) found.all.push_back({events, change, what, bounds});
    found.weighty |= events;
    if (sought) found.sought |= events;
  };
  const auto add_presence = [&](const Presence& presence, std::string_view what, engine::Box bounds,
                                bool welcome) {
    add(presence.after.set, Change::comes, what, bounds, welcome);
    add(presence.until.bit(), Change::goes, what, bounds, !welcome);
  };
  for (const Rock& rock : rules.ground.rocks()) {
    const bool trap = is_trap(rock);
    const std::string_view machine = rock.motion.spin != 0 ? "mill" : "door";
    const std::string_view what =
        is_built(rock.material) || (rock.motion.moves() && !trap) ? machine : "rock";
    const engine::Box bounds = engine::bounds_of(rock.points);
    add_presence(rock.presence, what, bounds, false);
    if (rock.motion.moves()) add(rock.motion.starts.bit(), Change::starts, what, bounds, !trap);
  }
  for (const Pad& pad : rules.ground.pads()) {
    add_presence(pad.presence, "pad", rules.ground.slab_of(pad), true);
    if (pad.motion.moves())
      add(pad.motion.starts.bit(), Change::starts, "pad", rules.ground.slab_of(pad), true);
  }
  for (const Pickup& pickup : rules.pickups)
    add_presence(pickup.presence, "pickup",
                 engine::Box{pickup.position, pickup.position}.grown(pickup.radius), true);
  for (const Field& field : rules.fields) {
    constexpr std::array words{"", "water", "steam", "wind", "pull"};
    const std::string_view what = words[static_cast<std::size_t>(field.shown_look())];
    add(field.presence.after.set, Change::comes, what, field.box(), false);
    add(field.presence.until.bit(), Change::goes, what, field.box(), true);
  }
  for (const Stop& stop : rules.stops) found.sought |= stop.after.set;

  found.weighty = with_causes(rules, found.weighty | found.sought);
  const EventSet deadlines = deadlines_of(rules);
  found.sought = with_causes(rules, found.sought & ~deadlines) & ~deadlines;
  deal_badges(rules, found);
  return found;
}

}  // namespace lander
