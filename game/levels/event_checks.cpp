#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "game/levels/checks.hpp"
#include "game/levels/event_names.hpp"

namespace lander {
namespace {

using engine::backticked;

void refuse_event_count(Findings& found, std::span<const Mention> mentions,
                        std::span<const std::string> events) {
  const auto one_too_many = [&](const Mention& m) { return m.fires() && m.event == events[most_events]; };
  found.refuse_excess(std::ranges::find_if(mentions, one_too_many)->path(),
                      fmt::format("the level has {} events, and the limit is {}", events.size(), most_events),
                      "leave out each `name` that nothing waits for, or let several things share one");
}

void check_uses(Findings& found, std::span<const Mention> mentions, std::span<const std::string> events) {
  const std::vector<std::string_view> names(events.begin(), events.end());
  for (const Mention& mention : mentions) {
    if (found.is_full()) return;
    if (mention.place == most_events) {
      found.refuse(mention.path(), fmt::format("`after` has more than the limit of {} names", most_events),
                   "name each event once");
    }
    if (mention.place >= most_events || std::ranges::count(names, mention.event) > 0) continue;
    std::string hint = hint_for_name(mention.event, names, "the events");
    if (names.empty()) hint = "give that `name` to a [[trigger]], [[pickup]], [[stop]] or [[load]]";
    if (pad_named(found.design, mention.event))
      hint = "that is a pad; give the same `name` to a [[stop]] there";
    found.refuse(mention.path(), fmt::format("nothing fires an event named {}", backticked(mention.event)),
                 std::move(hint));
  }
}

using Object = std::pair<std::string_view, std::size_t>;

/// For each event, what each thing that fires it must wait for.
using Waits = std::map<std::string, std::vector<std::vector<const Mention*>>, std::less<>>;

/// The objects whose `after` holds up what this one fires: itself, the pad that it needs, and for a stop all
/// the stops before it.
std::set<Object> needed_by(const Design& design, const Mention& source) {
  std::set<Object> needed{{source.table, source.item}};
  const auto add_pad = [&](const std::string& name) {
    if (const std::optional<std::size_t> pad = pad_named(design, name)) needed.emplace("pad", *pad);
  };
  if (source.table == "load") add_pad(design.loads[source.item].to);
  for (std::size_t stop = 0; source.table == "stop" && stop <= source.item; ++stop) {
    needed.emplace("stop", stop);
    add_pad(design.stops[stop].pad);
  }
  return needed;
}

Waits waits_in(const Design& design, std::span<const Mention> mentions) {
  std::map<Object, std::vector<const Mention*>> afters;
  for (const Mention& use : mentions) {
    if (use.role == EventRole::after) afters[{use.table, use.item}].push_back(&use);
  }
  Waits waits;
  for (const Mention& source : mentions) {
    if (!source.fires()) continue;
    std::vector<const Mention*>& own = waits[source.event].emplace_back();
    for (const Object& object : needed_by(design, source))
      std::ranges::copy(afters[object], std::back_inserter(own));
  }
  return waits;
}

/// Leaves only the events that can never fire.
void drop_what_can_fire(Waits& waits) {
  const auto is_held_up = [&](const std::vector<const Mention*>& uses) {
    return std::ranges::any_of(uses, [&](const Mention* use) { return waits.contains(use->event); });
  };
  const auto can_fire = [&](const auto& event) { return !std::ranges::all_of(event.second, is_held_up); };
  while (std::erase_if(waits, can_fire) > 0) continue;
}

/// Each event that is left waits for another, so following them comes round to one again.
std::vector<const Mention*> find_circle(const Waits& waits) {
  std::vector<const Mention*> chain;
  for (std::string_view event = waits.begin()->first;;) {
    const Mention* const next = *std::ranges::find_if(
        waits.find(event)->second.front(), [&](const Mention* use) { return waits.contains(use->event); });
    if (const auto again = std::ranges::find(chain, next); again != chain.end()) return {again, chain.end()};
    chain.push_back(next);
    event = next->event;
  }
}

void refuse_circle(Findings& found, std::span<const Mention* const> circle) {
  const Mention& first = *circle.front();
  std::vector<std::string> names;
  for (const Mention* const use : circle) names.push_back(backticked(use->event));
  const std::string message =
      circle.size() == 1 ? fmt::format("{} can never fire, because it waits for itself", names.front())
                         : fmt::format("these events wait for each other: {} waits for {}", names.back(),
                                       fmt::join(names, ", which waits for "));
  std::string hint = fmt::format("take {} out of this `after`", names.front());
  if (first.table == "stop") hint += ", or change the order of the stops: each waits for those before it";
  if (first.table == "pad") hint += ": a stop or a load waits for its pad to come";
  found.refuse(first.path(), message, std::move(hint));
}

void check_circles(Findings& found, std::span<const Mention> mentions) {
  Waits waits = waits_in(found.design, mentions);
  for (drop_what_can_fire(waits); !waits.empty(); drop_what_can_fire(waits)) {
    const std::vector<const Mention*> circle = find_circle(waits);
    refuse_circle(found, circle);
    for (const Mention* const use : circle) waits.erase(use->event);
  }
}

void review_until(Findings& found, const Mention& until, std::span<const Mention> mentions) {
  const auto is_own_after = [&](const Mention& other) {
    return other.role == EventRole::after && other.item == until.item && other.table == until.table &&
           other.event == until.event;
  };
  if (std::ranges::none_of(mentions, is_own_after)) return;
  found.warn(until.path(),
             fmt::format("this {} is never there: it both comes and goes with {}", until.table,
                         backticked(until.event)),
             "give `after` and `until` different events");
}

void review_source(Findings& found, const Mention& source, std::span<const Mention> mentions) {
  const Design& design = found.design;
  const auto is_use = [&](const Mention& other) { return !other.fires() && other.event == source.event; };
  const auto is_source = [&](const Mention& other) { return other.fires() && other.event == source.event; };
  const bool used = std::ranges::any_of(mentions, is_use);
  if (source.table == "trigger" && !used && design.triggers[source.item].text.empty()) {
    found.warn(source.path(), fmt::format("nothing answers to {}", backticked(source.event)),
               "name it in an `after`, `until` or `starts`, or give the trigger a `text`");
  }
  if (source.table == "stop" && source.item + 1 == design.stops.size() && used &&
      std::ranges::count_if(mentions, is_source) == 1) {
    found.warn(source.path(),
               fmt::format("{} fires too late to matter, because the last stop ends the flight",
                           backticked(source.event)),
               "give the `name` to an earlier stop");
  }
}

}  // namespace

void check_events(Findings& found) {
  const std::vector<Mention> mentions = mentions_in(found.design);
  const std::vector<std::string> events = event_names(found.design);
  if (events.size() > most_events) return refuse_event_count(found, mentions, events);
  // A name that is misspelt, or in a misspelt table, may be the one that seems to be missing.
  for (const std::string_view table : {"stop", "pickup", "load", "trigger"}) {
    if (!found.knows_all(table, "name")) return;
  }
  const std::size_t before = found.count();
  check_uses(found, mentions, events);
  if (found.count() == before && !found.is_full()) check_circles(found, mentions);
}

void review_events(Findings& found) {
  const std::vector<Mention> mentions = mentions_in(found.design);
  for (std::size_t i = 0; i < mentions.size(); ++i) {
    if (mentions[i].fires()) review_source(found, mentions[i], mentions);
    // An object's `after` comes just before its `until`.
    if (mentions[i].role == EventRole::until)
      review_until(found, mentions[i], std::span(mentions).first(i).last(std::min(i, most_events)));
  }
}

}  // namespace lander
