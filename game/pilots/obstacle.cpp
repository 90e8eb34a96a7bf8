#include "game/pilots/obstacle.hpp"

#include <fmt/format.h>

#include <bit>

#include "game/pilots/bulk.hpp"
#include "game/pilots/nav/agenda.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

std::size_t first_of(EventSet events) {
  return static_cast<std::size_t>(std::countr_zero(events));
}

/// The events among `missing` that `event` itself waits for, where all that fires it does.
EventSet causes_of(const Rules& rules, std::size_t event, EventSet missing) {
  EventSet causes = 0;
  const auto add = [&](const auto& source) {
    if (source.event.number == event) causes |= source.presence.after.set & missing;
  };
  std::ranges::for_each(rules.triggers, add);
  std::ranges::for_each(rules.pickups, add);
  return causes;
}

/// The first of `events`, or what that waits for in turn.
const std::string& root_of(const Rules& rules, EventSet events, EventSet missing) {
  std::size_t event = first_of(events);
  for (std::size_t depth = 0; depth < most_events && causes_of(rules, event, missing) != 0; ++depth)
    event = first_of(causes_of(rules, event, missing));
  return rules.events[event];
}

/// For a level in which no order of the targets works.
std::string why_no_agenda(const Rules& rules, const NavMap& map, const Agenda& agenda) {
  EventSet missing = events_that_matter(rules) & ~agenda.events_reached;
  for (const Target& target : map.targets) {
    const std::optional<std::string> hindrance = target.hindrance(rules);
    if (hindrance && (target.event.bit() & missing) != 0) return *hindrance;
  }
  std::string goal = "a pad";
  if (agenda.stops_reached < rules.stops.size()) {
    const Stop& stop = rules.stops[agenda.stops_reached];
    goal = fmt::format("stop {}", agenda.stops_reached + 1);
    if (const EventSet awaited = awaited_by(rules, stop) & missing; awaited != 0) {
      return fmt::format(R"({} needs the event "{}", which cannot be reached)", goal,
                         root_of(rules, awaited, missing));
    }
    if (const Event& until = pad_of(rules, stop).presence.until; (until.bit() & agenda.events_reached) != 0)
      goal += fmt::format(R"( before its pad goes with the event "{}")", until.name);
    for (const Stop& later : std::span(rules.stops).subspan(agenda.stops_reached))
      missing &= ~later.event.bit();
  }
  if (missing == 0) return fmt::format("no order of the events leaves a way open to {}", goal);
  return fmt::format(R"(no way is open to {}, and the event "{}" cannot be reached)", goal,
                     root_of(rules, missing, missing));
}

std::string what_was_hit(const Rules& rules, const Mover& mover, const State& crash) {
  const EventSet fired = crash.events.fired;
  const EventSet awaited = (mover.motion.starts.bit() | mover.presence.until.bit()) & ~fired;
  const EventSet causes =
      (mover.motion.starts.bit() & fired) != 0 ? mover.motion.starts.bit() : mover.presence.after.set;
  if (causes != 0) {
    return fmt::format(R"(it hit what the event "{}" had {} {:.1f} s before)", rules.events[first_of(causes)],
                       causes == mover.motion.starts.bit() ? "set moving" : "brought",
                       (crash.tick - crash.events.ticks[first_of(causes)]) * tick_seconds);
  }
  if (awaited == 0) return "it hit what moves once, from the start";
  return fmt::format(R"(it hit what waits for the event "{}")", rules.events[first_of(awaited)]);
}

}  // namespace

const Mover* eventful_mover_hit(const Rules& rules, const State& crash) {
  if (crash.phase != Phase::crashed || crash.pad != State::no_pad) return nullptr;
  const CrashedPart part = part_that_crashed(rules, crash);
  const Vec2 place = part.centre;
  double nearest = clearance_at(rules, place, 1.2 * part.radius);
  const Mover* hit = nullptr;
  rules.ground.movers().for_each_near(
      engine::Box{place, place}.grown(nearest), crash.events, [&](const Mover& mover) {
        const double distance =
            clearance_from(mover, mover.placement(TickPart::instant(crash)), place, 2 * nearest);
        if (distance >= nearest || !is_eventful(mover)) return;
        nearest = distance;
        hit = &mover;
      });
  return hit;
}

engine::Steps<std::string> find_obstacle(const Rules& rules, const LevelPlan& plan, State end) {
  if (!plan.map.is_eventful()) co_return "";
  const Aims aims;
  const Agenda whole = co_await find_agenda(rules, plan.map, start_state(rules), aims);
  if (whole.targets.empty()) co_return why_no_agenda(rules, plan.map, whole);
  if (const Mover* const mover = eventful_mover_hit(rules, end)) co_return what_was_hit(rules, *mover, end);
  const Agenda rest = co_await find_agenda(rules, plan.map, end, aims);
  if (!rest.targets.empty()) co_return plan.map.targets[rest.targets.front()].errand();
  const std::vector<std::size_t> fired = in_order_fired(rules, end.events);
  if (fired.empty()) co_return "the way had shut before it got there";
  const Stop* const stop = next_stop(rules, end);
  const EventSet lost = stop ? awaited_by(rules, *stop) & ~(end.events.fired | rest.events_reached) : 0;
  const std::string way = lost == 0 ? "way" : fmt::format(R"(way to "{}")", rules.events[first_of(lost)]);
  co_return fmt::format(R"(no {} was left open after the event "{}")", way, rules.events[fired.back()]);
}

}  // namespace lander
