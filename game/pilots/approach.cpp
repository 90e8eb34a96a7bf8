#include "game/pilots/approach.hpp"

#include "game/pilots/guidance.hpp"
#include "game/sim/step.hpp"

namespace lander {
namespace {

/// It looks for its goal at one decision in this many.
constexpr int decisions_per_look = 8;

Deck deck_of(const Rules& rules, const Site& site, Meeting meeting, std::uint32_t tick) {
  const Pad& pad = site.pad(rules);
  const Motion& motion = pad.motion;
  Deck deck{pad.centre(), pad.width(), site.gate_height};
  if (!motion.moves()) return deck;
  if (meeting == Meeting::chase) {
    // A lean takes time, so it answers the pad's acceleration a little early.
    constexpr std::uint32_t lead = ticks_per_second / 6;
    deck.centre += motion.offset_at(tick);
    deck.velocity = motion.velocity_at(tick);
    deck.acceleration = (motion.velocity_at(tick + lead) - deck.velocity) / (lead * tick_seconds);
    return deck;
  }
  // The pad is nearly still for this share of its cycle on either side of turning.
  constexpr double lingers = 0.04;
  const double turn = meeting == Meeting::at_home ? 0 : 0.5;
  if (meeting == Meeting::at_far_end) deck.centre += motion.travel;
  const double gone = cycle_share(motion.period, motion.phase + turn - lingers, tick);
  deck.seconds_early = std::max(1 - gone - 1.5 * lingers, 0.0) * motion.period;
  return deck;
}

/// Whether the way to the deck's gate has `radii` of the hull's clear on either side. A descent by sight is a
/// curve, so it looks along the straight line, and round the corners that the curve lies between.
bool sees(const Rules& rules, const Lattice& lattice, const Site& site, const Deck& deck, const State& state,
          double radii) {
  const Vec2 from = state.position;
  const Vec2 offset = offset_between(rules.world, from, deck.gate());
  const double radius = hull_radius(rules.craft.size);
  const bool over_pad = std::abs(offset.x) < deck.width / 2;
  if (over_pad && from.y > deck.centre.y && offset.y > -radius) return true;
  // The lattice does not show where a moving pad is, and from below it may be in the way.
  if (site.pad(rules).motion.moves() && from.y < deck.centre.y + rules.craft.size.y / 2) return false;

  const double margin = radii * std::min(radius, site.gate_clearance / 1.5);
  const auto clear = [&](Vec2 a, Vec2 b) { return lattice.is_clear(from + a, from + b, margin); };
  const Vec2 corner{offset.x, offset.y * 0.6};
  const Vec2 drift = engine::direction(state.velocity) *
                     std::min(engine::length(state.velocity), engine::length(offset) / 3);
  return clear({0, 0}, offset) && clear({0, 0}, drift) && clear(drift, corner) && clear(corner, offset);
}

/// The funnel stands on all of a pad's track.
bool within_funnel(const Rules& rules, const Pad& pad, Vec2 from, double funnel) {
  const Vec2 offset = offset_between(rules.world, from, pad.centre() + pad.motion.travel * 0.5);
  return std::abs(offset.x) < (pad.width() + std::abs(pad.motion.travel.x)) / 2 - funnel * offset.y;
}

}  // namespace

void Approach::decide(const Rules& rules, const Atlas& atlas, const State& state) {
  if (leg_.pickups != 0) choose_next_site(rules, atlas, state);
  has_flown_ = true;
  Guidance guidance(rules, state, leg_.style);
  const auto demand = [&] {
    if (state.stance == Stance::lifting) return guidance.lift_off();
    if (leg_.hovers_at(state.tick)) return guidance.hover();
    return heading_for_ == leg_.site ? to_pad(rules, atlas, state, guidance)
                                     : to_pickup(rules, atlas, state, guidance);
  };
  ticks_held_ = guidance.beat();
  held_ = guidance.command_for(demand(), ticks_held_ * tick_seconds);
}

void Approach::choose_next_site(const Rules& rules, const Atlas& atlas, const State& state) {
  const bool on_its_way = heading_for_ != leg_.site && !state.has_taken(atlas.sites[heading_for_].index);
  if (on_its_way) return;
  const std::size_t next =
      atlas.nearest_pickup(rules.world, leg_.pickups & ~state.pickups, state.position).value_or(leg_.site);
  if (next != heading_for_) by_sight_ = false;
  heading_for_ = static_cast<std::uint8_t>(next);
}

Demand Approach::to_pickup(const Rules& rules, const Atlas& atlas, const State& state,
                           const Guidance& guidance) {
  const Site& site = atlas.sites[heading_for_];
  const double radius = hull_radius(rules.craft.size);
  if (decisions_++ % decisions_per_look == 0) {
    const Vec2 offset = offset_between(rules.world, state.position, site.gate);
    const double margin = (by_sight_ ? 1 : 1.4) * std::min(radius, site.gate_clearance / 1.5);
    by_sight_ = engine::length(offset) < (6 + 4 * leg_.style.funnel) * radius &&
                atlas.lattice.is_clear(state.position, state.position + offset, margin);
  }
  if (!by_sight_) {
    if (const std::optional<Demand> demand = guidance.along_route(atlas.lattice, site.routes)) return *demand;
  }
  const double room = std::clamp(site.gate_clearance - 1.5 * radius, 0.0, 8 * radius);
  return guidance.through(site.gate, room / leg_.style.haste);
}

Demand Approach::to_pad(const Rules& rules, const Atlas& atlas, const State& state, Guidance& guidance) {
  const Site& site = atlas.sites[leg_.site];
  const auto deck = [&] { return deck_of(rules, site, leg_.meeting, state.tick); };
  if (decisions_++ % decisions_per_look == 0) {
    // It takes a clearer view to leave the route than to stay off it, so that it never dithers.
    by_sight_ = by_sight_ ? sees(rules, atlas.lattice, site, deck(), state, 0.9)
                          : within_funnel(rules, site.pad(rules), state.position, leg_.style.funnel) &&
                                sees(rules, atlas.lattice, site, deck(), state, 1.3);
  }
  if (!by_sight_) {
    if (const std::optional<Demand> demand = guidance.along_route(atlas.lattice, site.routes)) return *demand;
  }
  return guidance.by_sight(deck());
}

}  // namespace lander
