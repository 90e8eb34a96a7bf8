#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "game/python/actions.hpp"
#include "game/python/expert.hpp"
#include "game/python/module/bindings.hpp"
#include "game/session/catalogue.hpp"
#include "game/sim/sling.hpp"
#include "game/sim/verdict.hpp"
#include "game/sim/words.hpp"

namespace lander {
namespace {

using namespace nb::literals;

template <class Element, class... Traits>
std::span<Element> lanes_of(const nb::ndarray<Element, Traits...>& array, const Episodes& episodes) {
  if (array.shape(0) != episodes.size()) throw nb::value_error("an array needs a row for each environment");
  return {array.data(), array.size()};
}

template <class Action>
[[noreturn]] void refuse(const Action& action, std::size_t lane, std::size_t lanes, std::string_view rule) {
  const std::string place = lanes > 1 ? fmt::format(" for environment {}", lane) : "";
  throw std::invalid_argument(fmt::format("the action{} is {}, and must be {}", place, action, rule));
}

template <bool Full>
std::vector<Command> commands_for(std::span<const std::int64_t> actions) {
  std::vector<Command> commands(actions.size());
  for (std::size_t lane = 0; lane < commands.size(); ++lane) {
    const auto action = static_cast<std::size_t>(actions[lane]);
    if (action >= (Full ? discrete_commands.size() : 4))
      refuse(actions[lane], lane, commands.size(), Full ? "from 0 to 11" : "0, 1, 2 or 3");
    commands[lane] = discrete_commands[action];
  }
  return commands;
}

template <bool Full>
std::vector<Command> commands_for(std::span<const float> actions) {
  constexpr std::size_t width = Full ? 3 : 2;
  std::vector<Command> commands(actions.size() / width);
  for (std::size_t lane = 0; lane < commands.size(); ++lane) {
    const std::span<const float> action = actions.subspan(width * lane, width);
    if (!std::isfinite(action[0]) || !std::isfinite(action[1]) || !std::isfinite(action.back()))
      refuse(action, lane, commands.size(), "finite");
    commands[lane] =
        Full ? full_command(action[0], action[1], action.back()) : basic_command(action[0], action[1]);
  }
  return commands;
}

template <bool Full, class Actions>
std::size_t step_with(GuardedEpisodes& self, const Actions& actions, const Array<float, -1, 8>& observations,
                      const Array<float, -1>& rewards, const Array<bool, -1>& terminated,
                      const Array<bool, -1>& truncated) {
  const Episodes& episodes = self.get();
  return self.step(commands_for<Full>(lanes_of(actions, episodes)),
                   {lanes_of(observations, episodes), lanes_of(rewards, episodes),
                    lanes_of(terminated, episodes), lanes_of(truncated, episodes)});
}

/// A built-in level's name or a path, as on the command line.
LevelPtr open_level(const std::string& name) {
  const Catalogue catalogue;
  const LevelSource source = catalogue.find(name);
  if (source.path && !engine::path_exists(*source.path)) {
    std::string message = "`" + name + "` is neither a file nor a built-in level. Those are: daily";
    for (const LevelSource& built_in : catalogue.campaign()) message += ", " + built_in.id;
    throw LevelError(message);
  }
  return checked_level(read_level(source.read(), source.read_options()), source.file);
}

void construct(GuardedEpisodes* self, const std::vector<engine::Path>& names, std::size_t size, bool recorded,
               const TaskOptions& options) {
  std::vector<LevelPtr> levels;
  levels.reserve(names.size());
  for (const engine::Path& name : names) levels.push_back(open_level(name.string()));
  new (self) GuardedEpisodes({checked_tasks(levels, options), size, recorded});
}

void observe_into(GuardedEpisodes& self, const std::vector<std::size_t>& lanes,
                  const Array<float, -1, 8>& observations) {
  if (observations.shape(0) != lanes.size()) throw nb::value_error("the array needs a row for each lane");
  float* next = observations.data();
  for (const std::size_t lane : lanes) {
    const Episodes& episodes = self.having(lane);
    next = std::ranges::copy(episodes.task(lane).observe(episodes.state(lane)), next).out;
  }
}

void read_levels(GuardedEpisodes& self, const Array<std::int64_t, -1>& indices) {
  const Episodes& episodes = self.get();
  for (std::size_t lane = 0; std::int64_t & index : lanes_of(indices, episodes))
    index = static_cast<std::int64_t>(episodes.level_index(lane++));
}

std::tuple<bool, bool> ending_of(GuardedEpisodes& self, std::size_t lane) {
  const Ending ending = self.having(lane).ending(lane);
  return {ending.terminated, ending.truncated};
}

/// Whether it has landed, its score, its crash reasons, and how many stops it has made.
auto outcome_of(GuardedEpisodes& self, std::size_t lane) {
  const State state = self.having(lane).state(lane);
  const Rules& rules = self.get().task(lane).rules();
  return std::tuple(state.phase == Phase::landed, score_of(rules, state).total(),
                    crash_reasons_of(rules, state), state.stops_made);
}

nb::dict mission_of(GuardedEpisodes& self, std::size_t lane) {
  const State state = self.having(lane).state(lane);
  const Rules& rules = self.get().task(lane).rules();
  nb::dict mission;
  mission["events"] = names_of_fired(rules, state);
  mission["armour"] = armour_left(rules, state);
  mission["load"] = nb::none();
  if (const Load* const load = hooked_load(rules, state)) {
    mission["load"] = nb::dict();
    mission["load"]["name"] = std::string_view(load->event.name);
    mission["load"]["position"] = nb::make_tuple(state.sling.position.x, state.sling.position.y);
    mission["load"]["velocity"] = nb::make_tuple(state.sling.velocity.x, state.sling.velocity.y);
  }
  return mission;
}

void check_snapshot(GuardedEpisodes& self, GuardedEpisodes& snapshot) {
  const engine::Result<> fits = self.get().check(snapshot.having(0));
  if (!fits) throw std::invalid_argument(fits.message());
}

void save_replay_of(GuardedEpisodes& self, std::size_t lane, const engine::Path& path) {
  const engine::Result<> saved = engine::save_file(path, write_replay(self.recording(lane).replay(lane)));
  if (saved) return;
  PyErr_SetString(PyExc_OSError, fmt::format("cannot save {}: {}", path.string(), saved.message()).c_str());
  throw nb::python_error();
}

auto advice_of(Expert& expert, GuardedEpisodes& episodes, std::size_t lane, bool coarse) {
  const Advice advice = expert.advise(episodes.having(lane), lane, coarse);
  return std::tuple(advice.turn, advice.throttle, advice.retro, advice.turn_first);
}

}  // namespace

LevelPtr checked_level(const LoadedLevel& loaded, const std::string& file) {
  if (!loaded.level) throw LevelError(engine::format_diagnostics(loaded.diagnostics, file));
  return loaded.level;
}

std::shared_ptr<const TaskSet> checked_tasks(std::span<const LevelPtr> levels, const TaskOptions& options) {
  const bool in_range = options.ticks_per_step > 0 && options.ticks_per_step <= longest_replay &&
                        options.scatter >= 0 && options.scatter <= widest_scatter &&
                        options.reward <= Reward::score;
  if (levels.empty() || !in_range) throw nb::value_error("an option of the environment is out of range");
  const auto is_generated = [](const LevelPtr& level) { return level->design.generator.has_value(); };
  if (options.new_ground && std::ranges::none_of(levels, is_generated))
    throw nb::value_error("new_ground needs a level with [terrain.generate], such as `eagle`");
  return std::make_shared<const TaskSet>(levels, options);
}

std::size_t GuardedEpisodes::step(std::span<const Command> commands, const StepResults& results) {
  // One lander's step is over sooner than another thread could wake.
  if (get().size() == 1) return episodes_.step(commands, results);
  stepping_ = true;
  const std::unique_ptr<bool, void (*)(bool*)> afterwards(&stepping_, [](bool* flag) { *flag = false; });
  const nb::gil_scoped_release released;
  return episodes_.step(commands, results);
}

void bind_episodes(nb::module_& module) {
  module.attr("TICKS_PER_SECOND") = ticks_per_second;
  module.attr("LONGEST_REPLAY") = longest_replay;
  module.attr("NO_LIMIT") = no_limit;
  module.attr("WIDEST_SCATTER") = widest_scatter;
  module.attr("HIGHEST_OBSERVATION") = Task::highest;
  nb::enum_<Reward>(module, "Reward")
      .value("glide", Reward::glide)
      .value("route", Reward::route)
      .value("score", Reward::score);

  nb::class_<TaskOptions>(module, "TaskOptions")
      .def(nb::init<std::uint32_t, std::uint32_t, double, std::uint32_t, std::uint32_t, Reward, bool>(),
           "ticks_per_step"_a, "tick_limit"_a, "scatter"_a, "step_limit"_a, "idle_step_limit"_a, "reward"_a,
           "new_ground"_a)
      .def_ro("ticks_per_step", &TaskOptions::ticks_per_step)
      .def_ro("tick_limit", &TaskOptions::tick_limit);

  nb::class_<GuardedEpisodes> episodes(module, "Episodes");
  episodes.def("__init__", construct)
      .def("options", [](GuardedEpisodes& self) { return self.get().tasks().options(); })
      .def("seed", [](GuardedEpisodes& self, std::size_t lane,
                      std::uint64_t seed) { self.having(lane).seed(lane, seed); })
      .def("restart", [](GuardedEpisodes& self, std::size_t lane) { self.having(lane).restart(lane); })
      .def("observe", observe_into)
      .def("step_discrete", step_with<false, Array<const std::int64_t, -1>>)
      .def("step_continuous", step_with<false, Array<const float, -1, 2>>)
      .def("step_full_discrete", step_with<true, Array<const std::int64_t, -1>>)
      .def("step_full_continuous", step_with<true, Array<const float, -1, 3>>)
      .def("read_levels", read_levels)
      .def("ending", ending_of)
      .def("outcome", outcome_of)
      .def("mission", mission_of)
      .def("snapshot", [](GuardedEpisodes& self,
                          std::size_t lane) { return GuardedEpisodes(self.having(lane).snapshot(lane)); })
      .def("check_snapshot", check_snapshot)
      .def("restore", [](GuardedEpisodes& self, std::size_t lane,
                         GuardedEpisodes& snapshot) { self.having(lane).restore(lane, snapshot.get()); })
      .def("save_replay", save_replay_of);
  bind_pickling(episodes);
  nb::class_<Expert>(module, "Expert").def(nb::init<>()).def("advise", advice_of);
}

}  // namespace lander
