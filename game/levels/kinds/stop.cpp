#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

std::vector<LevelKey> stop_keys() {
  using namespace keys;
  return {
      key<&D::stops, &StopDesign::pad>(
          required(text("pad", 40, "The `name` of a pad. It may not be that of the stop before."))),
      key<&D::stops, &StopDesign::cargo>(
          number("cargo", {0, 1e9}, {0, 2}, "", "The mass that is carried from here to the next stop.")),
      key<&D::stops, &StopDesign::text>(text("text", 200, "What is said on arrival.")),
      key<&D::stops, &StopDesign::event, &Event::name>(
          event("name", "The event that fires when it is made.")),
      key<&D::stops, &StopDesign::after, &EventList::names>(
          after("Until these events have all fired, a touch here is only a rest.")),
  };
}

void check_stop(Findings& found, std::size_t item, const std::string& path) {
  const std::string& name = found.design.stops[item].pad;
  found.require_pad(path + ".pad", name);
  if (item == 0 || found.design.stops[item - 1].pad != name || !pad_named(found.design, name)) return;
  found.refuse(path + ".pad",
               fmt::format("this stop is at {}, and so is the one before it", engine::backticked(name)),
               "put a stop at another pad between them, or remove one");
}

void review_stop(Findings& found, std::size_t item, const std::string& path, const Rules& rules) {
  const double cargo = rules.stops[item].cargo;
  if (cargo == 0) return;
  if (item + 1 == rules.stops.size()) {
    return found.warn(path + ".cargo", "this `cargo` is never carried, because the last stop ends the flight",
                      "put it on the stop where it is loaded");
  }
  review_burden(found, path, "cargo", cargo, rules);
}

void add_stops(const Design& design, Rules& rules) {
  for (const StopDesign& stop : design.stops) {
    if (const auto pad = pad_named(design, stop.pad))
      rules.stops.push_back({static_cast<std::int8_t>(*pad), stop.cargo, stop.event, stop.after});
  }
}

}  // namespace

const ObjectKind& kind_of(std::vector<StopDesign> Design::*) {
  static const ObjectKind kind{
      .table = {"stop", "A pad to land on, in order. With stops, only the last one ends the flight.",
                most_stops},
      .keys = stop_keys(),
      .check = check_stop,
      .review = review_stop,
      .add_to_rules = add_stops};
  return kind;
}

}  // namespace lander
