#include "game/levels/level_change.hpp"

#include <cassert>

#include "game/levels/event_names.hpp"
#include "game/levels/identity.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/reactions.hpp"
#include "game/sim/sling.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

Design with_generated_pad(Design design) {
  design.pads = pads_of(design);
  return design;
}

Events carry_events(const Origins& origins, const Events& events) {
  Events carried;
  for (std::size_t i = 0; i < origins.size(); ++i) {
    if (!origins[i]) continue;
    carried.ticks[i] = events.ticks[*origins[i]];
    if (events.has_fired(*origins[i])) carried.fire(i, carried.ticks[i]);
  }
  return carried;
}

}  // namespace

LevelChange::LevelChange(LevelPtr before, LevelPtr after)
    : before_(std::move(before)), after_(std::move(after)) {
  if (keeps_the_rules()) return;
  const Design old_design = with_generated_pad(before_->design);
  const Design new_design = with_generated_pad(after_->design);
  for_each_list<&Roles::remembered>(after_->rules, [&]<class Kind>(const std::vector<Kind>& objects) {
    const auto& old_objects = std::get<const std::vector<Kind>&>(objects_of(before_->rules));
    Origins& origins = origins_[Kind::table];
    if (!objects.empty()) origins = origins_of(old_design, new_design, Kind::table);
    assert(origins.size() == objects.size());
    // An object that merely took another's place in the file must not inherit what happened to that one.
    for (std::size_t i = 0; i < objects.size(); ++i) {
      std::optional<std::size_t>& origin = origins[i];
      if (origin && !objects[i].may_have_been(old_objects[*origin], origins_.at(Pad::table))) origin.reset();
    }
  });
}

std::optional<State> LevelChange::carry(const State& state) const {
  if (keeps_the_rules()) return state;
  const Rules& rules = after_->rules;
  State carried = state;
  for_each_list<&Roles::remembered>(rules, [&]<class Kind>(const std::vector<Kind>&) {
    Kind::carry(origins_.at(Kind::table), state, carried);
  });
  carried.events = carry_events(origins_of_events(before_->rules.events, rules.events), state.events);
  fire_earned_events(rules, carried);
  if (const Load* load = hooked_load(rules, carried)) {
    const Vec2 rope = rope_of(rules, carried);
    if (load->rope < hooked_load(before_->rules, state)->rope && engine::length(rope) > load->rope)
      carried.sling.position += engine::direction(rope) * load->rope - rope;
  }
  if (tank_of(rules) < tank_of(before_->rules)) carried.fuel = std::min(carried.fuel, tank_of(rules));
  return is_valid(rules, carried) ? std::optional(carried) : std::nullopt;
}

}  // namespace lander
