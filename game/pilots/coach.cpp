#include "game/pilots/coach.hpp"

#include <fmt/format.h>

#include <deque>
#include <functional>

#include "game/pilots/obstacle.hpp"
#include "game/pilots/self_levelling.hpp"
#include "game/sim/mission.hpp"

namespace lander {
namespace {

/// Advice changes only the end of a flight, and follows it only so far beyond that.
constexpr std::size_t advice_window = std::size_t{30} * ticks_per_second;
constexpr std::size_t overtime = std::size_t{5} * ticks_per_second;
constexpr std::size_t time_to_be_safe = ticks_per_second;  ///< After the tick of the crash.
/// The moment for a full burn can be briefer than a tenth of a second, so changes come in twentieths.
constexpr std::size_t least_change = ticks_per_second / 20;
constexpr std::size_t most_change = std::size_t{3} * ticks_per_second;
constexpr std::int64_t work_per_kind_of_advice = 600'000;
constexpr std::int64_t work_to_save = 20'000'000;

/// The end of a flight, which can be taken up again at any tick.
struct PastFlight {
  PastFlight(const Rules& rules, State state, std::span<const Command> all) {
    for (std::size_t i = 0; i < all.size() && !state.ended(); step(rules, state, all[i++])) {
      if (states.size() == longest_flight) states.pop_front();
      states.push_back(state);
      commands = all.first(i + 1).last(states.size());
    }
    states.push_back(state);
  }

  std::span<const Command> commands;
  std::deque<State> states;  ///< Before each command, and after the last.
};

/// The ticks from `first` up to, but not including, `last`.
struct Stretch {
  std::size_t first = 0;
  std::size_t last = 0;
};

/// A change to a flight's commands.
struct Alternative {
  std::string_view advice;  ///< With a place for the seconds.
  Stretch stretch;
  std::optional<std::uint8_t> throttle;  ///< In place of the pilot's, within the stretch.
  bool upright = false;                  ///< Whether to turn upright from the stretch's start on.
};

std::optional<Stretch> last_burn_of(std::span<const Command> commands) {
  std::size_t last = commands.size();
  while (last > 0 && commands[last - 1].throttle == 0) --last;
  std::size_t first = last;
  while (first > 0 && commands[first - 1].throttle > 0) --first;
  if (last == 0 || commands.size() - first > advice_window) return std::nullopt;
  return Stretch{first, last};
}

std::vector<Alternative> changes_to_last_burn(const PastFlight& past, std::size_t ticks) {
  const auto commands = past.commands;
  const std::optional<Stretch> burn = last_burn_of(commands);
  if (!burn) return {};
  const auto [first, last] = *burn;
  const std::uint8_t throttle =
      std::ranges::max(commands.subspan(first, last - first), {}, &Command::throttle).throttle;
  const auto idle = [](Command command) { return command.throttle == 0; };

  std::vector<Alternative> changes;
  if (ticks <= first && std::ranges::all_of(commands.subspan(first - ticks, ticks), idle)) {
    const State lit = past.states[first];
    const bool brakes = engine::dot(engine::heading(lit.angle), lit.velocity) < 0;
    changes.push_back({brakes ? "Braking {} s sooner" : "Starting the last burn {} s sooner",
                       {first - ticks, first},
                       throttle});
  }
  if (last < commands.size())
    changes.push_back({"Holding the last burn {} s longer", {last, last + ticks}, throttle});
  if (first + ticks < last) {
    changes.push_back({"Ending the last burn {} s sooner", {last - ticks, last}, 0});
    changes.push_back({"Starting the last burn {} s later", {first, first + ticks}, 0});
  }
  return changes;
}

std::vector<Alternative> changes_to_ending(const PastFlight& past, std::size_t ticks) {
  const std::size_t end = past.commands.size();
  if (ticks > end) return {};
  const Stretch ending{end - ticks, end + overtime};
  return {{"Straightening up {} s before the crash", ending, std::nullopt, true},
          {"Full thrust from {} s before the crash", ending, Command::full_throttle},
          {"Straightening up at full thrust {} s before the crash", ending, Command::full_throttle, true}};
}

constexpr std::array kinds_of_change{changes_to_last_burn, changes_to_ending};

/// Where the changed flight outlasts the real one, the pilot keeps the last throttle and stops turning. A
/// rest counts as a landing, unless it only undoes the take-off. Gives what the change achieves, if anything.
std::optional<std::string_view> gain_from(const Rules& rules, const PastFlight& past,
                                          const Alternative& change, Budget& budget) {
  const auto rest = std::find_if(past.states.rbegin() + 1, past.states.rend(), std::mem_fn(&State::resting));
  const bool took_off = rest != past.states.rend();
  if (took_off && past.states[change.stretch.first].tick <= rest->tick) return std::nullopt;
  const State& crash = past.states.back();
  const auto commands = past.commands;
  const std::size_t end = commands.size();
  const bool burn_is_cut = change.stretch.last == end && change.throttle == 0;
  const Command after{.throttle = burn_is_cut ? std::uint8_t{0} : commands.back().throttle};
  State state = past.states[change.stretch.first];
  for (std::size_t i = change.stretch.first; i < end + overtime && state.in_air() && !budget.spent(); ++i) {
    Command command = i < end ? commands[i] : after;
    if (change.throttle && i < change.stretch.last) command.throttle = *change.throttle;
    if (change.upright) command = self_level(rules, state, {0, command.throttle, command.retro});
    budget.step(rules, state, command);
    if (const auto rescue = rescue_from(crash, state, i == end + time_to_be_safe)) return rescue;
  }
  const bool rests = state.resting() && (!took_off || state.pad != rest->pad || state.pad == crash.pad);
  return rests || state.phase == Phase::landed ? std::optional("landed it") : std::nullopt;
}

/// The state as it would be, had the lander got there so many ticks later, or sooner. It cannot be sooner
/// than an event that it set off itself.
std::optional<State> at_another_time(const Rules& rules, State state, std::int64_t ticks) {
  if (-ticks > state.tick) return std::nullopt;
  const auto tick = static_cast<std::uint32_t>(state.tick + ticks);
  EventSet delayed = 0;
  for (const Trigger& trigger : rules.triggers) {
    if (!trigger.position ||
        state.events.ticks[trigger.event.number.value_or(0)] <= tick + trigger.delay_ticks())
      delayed |= trigger.event.bit();
  }
  for (std::size_t event = 0; event < most_events; ++event) {
    if (state.events.ticks[event] <= tick) continue;
    if ((delayed >> event & 1) == 0) return std::nullopt;
    state.events.fired &= ~(EventSet{1} << event);
  }
  let_time_pass(rules, state, tick);
  return has_room(rules, state) ? std::optional(state) : std::nullopt;
}

/// For a crash into a door: whether the same flight gets past it, that many ticks later or sooner.
bool gets_past(const Rules& rules, const PastFlight& past, std::int64_t ticks, Budget& budget) {
  const std::size_t end = past.commands.size();
  const std::size_t first = end - std::min<std::size_t>(end, ticks_per_second / 4);
  std::optional<State> state = at_another_time(rules, past.states[first], ticks);
  if (!state) return false;
  const Command after{.throttle = past.commands.back().throttle};
  for (std::size_t i = first; i < end + time_to_be_safe && state->flying(); ++i)
    budget.step(rules, *state, i < end ? past.commands[i] : self_level(rules, *state, after));
  return state->phase != Phase::crashed;
}

engine::Steps<std::optional<std::string>> advice_on_timing(const Rules& rules, const PastFlight& past) {
  constexpr std::int64_t stride = ticks_per_second / 10;
  Budget budget(work_per_kind_of_advice);
  for (std::int64_t ticks = stride; ticks <= 60 * stride && !budget.spent(); ticks += stride) {
    const bool sooner = gets_past(rules, past, -ticks, budget);
    const bool helps = sooner || gets_past(rules, past, ticks, budget);
    co_yield budget.newly_used();
    if (!helps) continue;
    co_return fmt::format("Getting here {:g} s {} would have got you past.",
                          static_cast<double>(ticks) / ticks_per_second, sooner ? "sooner" : "later");
  }
  co_return std::nullopt;
}

/// Whether a fresh autopilot that takes over at `state` lands.
engine::Steps<bool> autopilot_lands(const Rules& rules, LevelPlanPtr plan, State state, Budget& budget) {
  Autopilot pilot(std::move(plan));
  const std::uint32_t last_tick = state.tick + longest_flight;
  // One try that gets nowhere must leave work for the others.
  const std::int64_t limit = budget.used() + work_to_save / 3;
  do {
    const std::int64_t before = pilot.work_done();
    budget.step(rules, state, pilot.command(rules, state));
    budget.spend(1 + pilot.work_done() - before);
    co_yield budget.newly_used();
  } while (!state.ended() && !pilot.sure_to_land() && !is_stranded(rules, state) && state.tick < last_tick &&
           !pilot.sees_no_way() && !budget.spent() && budget.used() < limit);
  co_return pilot.sure_to_land() || state.phase == Phase::landed;
}

}  // namespace

engine::Steps<std::optional<std::string>> find_advice(const Rules& rules, State from,
                                                      std::span<const Command> commands) {
  const PastFlight past(rules, from, commands);
  if (past.states.back().phase != Phase::crashed || past.commands.empty()) co_return std::nullopt;
  if (eventful_mover_hit(rules, past.states.back())) {
    std::optional<std::string> advice = co_await advice_on_timing(rules, past);
    if (advice) co_return advice;
  }
  // NOLINTNEXTLINE(modernize-loop-convert): GCC 14 crashes where a coroutine keeps a pointer to one of these.
  for (std::size_t kind = 0; kind < kinds_of_change.size(); ++kind) {
    Budget budget(work_per_kind_of_advice);
    for (std::size_t ticks = least_change; ticks <= most_change && !budget.spent(); ticks += least_change) {
      for (const Alternative& change : kinds_of_change[kind](past, ticks)) {
        const std::optional<std::string_view> gain = gain_from(rules, past, change, budget);
        co_yield budget.newly_used();
        if (!gain) continue;
        const std::string seconds = fmt::format("{:g}", static_cast<double>(ticks) / ticks_per_second);
        co_return fmt::format(fmt::runtime(change.advice), seconds) + fmt::format(" would have {}.", *gain);
      }
    }
  }
  co_return std::nullopt;
}

engine::Steps<std::optional<std::size_t>> last_savable(const Rules& rules, LevelPlanPtr plan, State from,
                                                       std::span<const Command> commands) {
  const PastFlight past(rules, from, commands);
  Budget budget(work_to_save);
  std::size_t early = past.commands.size();
  std::size_t late = early;
  for (std::size_t stride = ticks_per_second / 2;; stride *= 2) {
    const bool savable = co_await autopilot_lands(rules, plan, past.states[early], budget);
    if (savable) break;
    if (early == 0) co_return std::nullopt;
    late = early;
    early -= std::min(stride, early);
  }
  while (late - early > 1 && !budget.spent()) {
    const std::size_t middle = (early + late) / 2;
    const bool savable = co_await autopilot_lands(rules, plan, past.states[middle], budget);
    (savable ? early : late) = middle;
  }
  co_return past.states[early].tick - from.tick;
}

}  // namespace lander
