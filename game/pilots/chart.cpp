#include "game/pilots/chart.hpp"

#include "game/sim/step.hpp"

namespace lander {
namespace {

// The search's budgets, as `Trial::work`. It tries harder while it has found no landing.
constexpr std::uint32_t work_to_improve = 160'000;
constexpr std::uint32_t work_to_land = 900'000;
constexpr std::uint32_t most_rounds = 600;

/// Whether the lander starts upright in still air, with nothing but `pad` below it.
bool drops_straight_onto(const Rules& rules, const Pad& pad) {
  const State start = start_state(rules);
  if (rules.world.gravity == 0 || rules.world.wind != 0 || rules.world.gust != 0) return false;
  if (start.velocity.x != 0 || start.angle != 0 || start.position.y < pad.y) return false;
  const double half_hull = rules.craft.size.x / 2;
  if (start.position.x - half_hull < pad.left || start.position.x + half_hull > pad.right) return false;
  const Vec2 fall{0, pad.y - start.position.y};
  const auto touch = rules.ground.first_touch(hull_at(rules.craft.size, 0), start.position, fall);
  return touch && touch->pad != State::no_pad &&
         rules.ground.pads()[static_cast<std::size_t>(touch->pad)] == pad;
}

/// The descent that takes least fuel: a fall, and one burn that begins as late as it can.
Trial latest_burn(const Rules& rules, const Atlas& atlas, std::size_t site) {
  Trial best;
  float early = 0.5F;
  float late = 2.5F;
  for (int halving = 0; halving < 12; ++halving) {
    const Style style{.brake = (early + late) / 2, .inset = 0, .touch = 0.995F};
    const Trial trial =
        try_approach(rules, atlas, start_state(rules), {site, style}, longest_flight, work_to_land);
    (trial.landed() ? early : late) = style.brake;
    if (trial.landed() && (!best.landed() || trial.fuel > best.fuel)) best = trial;
  }
  return best;
}

}  // namespace

engine::Steps<Chart> Chart::make(const Rules& rules) {
  Atlas atlas = co_await Atlas::survey(rules);
  Chart chart(std::move(atlas));
  if (is_mission(rules)) {
    chart.plan_ = co_await plan_mission(rules, chart.atlas_);
  } else {
    co_await chart.search(rules);
    chart.plan_.push_back({start_state(rules), chart.best()});
  }
  co_return chart;
}

engine::Steps<> Chart::search(const Rules& rules) {
  trials_.resize(atlas_.sites.size());
  first_styles_.assign(trials_.size(), stock_styles(rules).front());
  std::vector<std::size_t> open;
  for (std::size_t site = 0; site < trials_.size(); ++site) {
    if (drops_straight_onto(rules, atlas_.sites[site].pad(rules)))
      trials_[site] = latest_burn(rules, atlas_, site);
    if (trials_[site].landed()) {
      best_ = site;
    } else {
      trials_[site].approach = {site, {}};
      open.push_back(site);
    }
  }

  engine::Random random(0);
  std::uint32_t work = 0;
  for (std::uint32_t round = 0; round < most_rounds; ++round) {
    for (const std::size_t site : open) {
      if (work > (best().landed() ? work_to_improve : work_to_land)) co_return;
      if (!could_beat(rules, atlas_.sites[site].pad(rules), rules.start.fuel, best())) continue;
      const std::uint32_t spent =
          keep_if_better(rules, {site, style_to_try(rules, round, trials_[site], random)});
      work += spent;
      co_yield spent;
    }
  }
}

std::uint32_t Chart::keep_if_better(const Rules& rules, const Approach& approach) {
  Trial& so_far = trials_[approach.site()];
  const std::uint32_t patience =
      so_far.landed() ? std::min(2 * so_far.ticks, longest_flight) : longest_flight;
  const Trial trial = try_approach(rules, atlas_, start_state(rules), approach, patience, work_to_land);
  if (trial.landed() && !so_far.landed()) first_styles_[approach.site()] = approach.style();
  if (trial.beats(so_far)) so_far = trial;
  if (so_far.beats(best())) best_ = approach.site();
  return trial.work;
}

Approach Chart::guess(const Rules& rules, const State& state) const {
  if (has_mission()) return Approach(guess_leg(rules, atlas_, plan_, state));
  std::size_t chosen = 0;
  std::pair<std::int64_t, double> best_worth{-1, 0};
  for (std::size_t site = 0; site < trials_.size(); ++site) {
    const Trial& known = trials_[site];
    const double distance = atlas_.distance(rules.world, site, state.position);
    const double known_distance = atlas_.distance(rules.world, site, rules.start.position);
    // Fuel goes about as the square root of distance, and steady flying takes more than the best does.
    const double needed =
        1.6 * (rules.start.fuel - known.fuel) * std::sqrt(distance / (known_distance + 1e-9));
    const bool in_reach = known.landed() && needed <= state.fuel;
    const std::pair worth{in_reach ? atlas_.sites[site].pad(rules).multiplier : 0, -distance};
    if (worth > best_worth) {
      best_worth = worth;
      chosen = site;
    }
  }
  return {chosen, first_styles_[chosen]};
}

}  // namespace lander
