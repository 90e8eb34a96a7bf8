#include <fmt/format.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "game/python/module/bindings.hpp"
#include "game/python/open_level.hpp"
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

std::string place_of(std::size_t lane, const Episodes& episodes) {
  return episodes.size() > 1 ? fmt::format(" for environment {}", lane) : "";
}

std::vector<Command> commands_for(std::span<const std::int64_t> actions, const Episodes& episodes) {
  std::vector<Command> commands(episodes.size());
  for (std::size_t lane = 0; lane < commands.size(); ++lane) {
    const auto action = static_cast<std::size_t>(actions[lane]);
    if (action >= discrete_commands.size()) {
      throw std::invalid_argument(fmt::format("the action{} is {}, and must be 0, 1, 2 or 3",
                                              place_of(lane, episodes), actions[lane]));
    }
    commands[lane] = discrete_commands[action];
  }
  return commands;
}

std::vector<Command> commands_for(std::span<const float> actions, const Episodes& episodes) {
  std::vector<Command> commands(episodes.size());
  for (std::size_t lane = 0; lane < commands.size(); ++lane) {
    const float main = actions[2 * lane];
    const float side = actions[2 * lane + 1];
    if (!std::isfinite(main) || !std::isfinite(side)) {
      throw std::invalid_argument(
          fmt::format("the action{} is [{}, {}], and must be finite", place_of(lane, episodes), main, side));
    }
    commands[lane] = continuous_command(main, side);
  }
  return commands;
}

template <class Actions>
std::size_t step_with(GuardedEpisodes& self, const Actions& actions, const Array<float, -1, 8>& observations,
                      const Array<float, -1>& rewards, const Array<bool, -1>& terminated,
                      const Array<bool, -1>& truncated) {
  const Episodes& episodes = self.get();
  return self.step(commands_for(lanes_of(actions, episodes), episodes),
                   {lanes_of(observations, episodes), lanes_of(rewards, episodes),
                    lanes_of(terminated, episodes), lanes_of(truncated, episodes)});
}

LevelPtr open_or_raise(const engine::Path& name) {
  const engine::Result<LevelPtr> level = open_level(name.string());
  if (!level) throw LevelError(level.message());
  return *level;
}

void observe_all(GuardedEpisodes& self, const Array<float, -1, 8>& observations) {
  const Episodes& episodes = self.get();
  auto next = lanes_of(observations, episodes).begin();
  for (std::size_t lane = 0; lane < episodes.size(); ++lane)
    next = std::ranges::copy(episodes.task().observe(episodes.state(lane)), next).out;
}

nb::tuple outcome_of(GuardedEpisodes& self, std::size_t lane) {
  const State state = self.having(lane).state(lane);
  const Rules& rules = self.get().task().rules();
  return nb::make_tuple(state.phase == Phase::landed, score_of(rules, state).total(),
                        crash_reasons_of(rules, state), state.stops_made);
}

void save_replay_of(GuardedEpisodes& self, std::size_t lane, const engine::Path& path) {
  if (!self.having(lane).recorded()) throw nb::value_error("these episodes are not recorded");
  const engine::Result<> saved = engine::save_file(path, write_replay(self.get().replay(lane)));
  if (saved) return;
  PyErr_SetString(PyExc_OSError, fmt::format("cannot save {}: {}", path.string(), saved.message()).c_str());
  throw nb::python_error();
}

}  // namespace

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
  module.attr("WIDEST_SCATTER") = widest_scatter;
  module.attr("HIGHEST_OBSERVATION") = Task::highest;

  nb::class_<GuardedEpisodes> episodes(module, "Episodes");
  episodes
      .def(
          "__init__",
          [](GuardedEpisodes* self, const engine::Path& level, std::size_t size, bool recorded,
             std::uint32_t ticks_per_step, std::uint32_t tick_limit, double scatter) {
            new (self) GuardedEpisodes(
                {{open_or_raise(level), {ticks_per_step, tick_limit, scatter}}, size, recorded});
          },
          "level"_a, "size"_a, "recorded"_a, "ticks_per_step"_a, "tick_limit"_a, "scatter"_a)
      .def("seed", [](GuardedEpisodes& self, std::size_t lane,
                      std::uint64_t seed) { self.having(lane).seed(lane, seed); })
      .def("restart", [](GuardedEpisodes& self, std::size_t lane) { self.having(lane).restart(lane); })
      .def("observe", observe_all)
      .def("step_discrete", step_with<Array<const std::int64_t, -1>>)
      .def("step_continuous", step_with<Array<const float, -1, 2>>)
      .def("outcome", outcome_of)
      .def("save_replay", save_replay_of);
  bind_pickling(episodes);
}

}  // namespace lander
