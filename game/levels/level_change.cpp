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

/// The ticks from entering a box that sets the event off, until it fires.
std::int64_t box_delay(const Rules& rules, std::size_t event) {
  const auto box = std::ranges::find_if(rules.triggers, [&](const Trigger& trigger) {
    return trigger.position && trigger.event.number == event;
  });
  return box == rules.triggers.end() ? 0 : box->delay_ticks();
}

}  // namespace

LevelChange::LevelChange(LevelPtr before, LevelPtr after)
    : before_(std::move(before)), after_(std::move(after)) {
  if (keeps_the_rules()) return;
  event_origins_ = origins_of_events(event_sources(before_->design), event_sources(after_->design));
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

Events LevelChange::carry_events(const State& state) const {
  Events carried;
  for (std::size_t event = 0; event < event_origins_.size(); ++event) {
    const std::optional<std::size_t> origin = event_origins_[event];
    if (!origin) continue;
    const std::uint32_t tick = state.events.ticks[*origin];
    if (state.events.has_fired(*origin)) carried.fire(event, tick);
    if (!state.events.is_due(*origin)) continue;
    const std::int64_t due = tick - box_delay(before_->rules, *origin) + box_delay(after_->rules, event);
    carried.ticks[event] = static_cast<std::uint32_t>(std::max<std::int64_t>(due, state.tick + 1));
  }
  return carried;
}

std::optional<State> LevelChange::carry(const State& state) const {
  if (keeps_the_rules()) return state;
  const Rules& rules = after_->rules;
  State carried = state;
  for_each_list<&Roles::remembered>(rules, [&]<class Kind>(const std::vector<Kind>&) {
    Kind::carry(origins_.at(Kind::table), state, carried);
  });
  carried.events = carry_events(state);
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
