#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "game/levels/read_level.hpp"
#include "game/levels/write_level.hpp"
#include "game/python/module/bindings.hpp"

namespace lander {
namespace {

// Users keep pickles, so these hold plain numbers and text, whatever the layout of the structs.
constexpr int pickle_format = 1;
using PickledState = std::tuple<double, double, double, double, double, double, double, std::uint32_t,
                                std::uint8_t, std::int8_t, std::uint8_t, std::uint8_t, std::uint64_t>;
using PickledLane = std::tuple<std::uint64_t, std::uint64_t, PickledState, nb::bytes>;
using Pickled =
    std::tuple<int, std::string, bool, std::uint32_t, std::uint32_t, double, std::vector<PickledLane>>;

PickledLane pickle_lane(const SavedEpisode& saved) {
  std::string history;
  for (const Command command : saved.history)
    history += {static_cast<char>(command.turn), static_cast<char>(command.throttle)};
  const State& s = saved.state;
  return {saved.seed,
          saved.number,
          {s.position.x, s.position.y, s.velocity.x, s.velocity.y, s.angle, s.spin, s.fuel, s.tick,
           static_cast<std::uint8_t>(s.phase), s.pad, static_cast<std::uint8_t>(s.stance), s.stops_made,
           s.pickups},
          nb::bytes(history.data(), history.size())};
}

SavedEpisode unpickle_lane(const PickledLane& lane) {
  const auto& [seed, number, state, history] = lane;
  const auto [x, y, vx, vy, angle, spin, fuel, tick, phase, pad, stance, stops_made, pickups] = state;
  SavedEpisode saved{
      seed,
      number,
      {{x, y}, {vx, vy}, angle, spin, fuel, tick, Phase{phase}, pad, Stance{stance}, stops_made, pickups}};
  const char* const bytes = history.c_str();
  for (std::size_t i = 0; i + 1 < history.size(); i += 2)
    saved.history.push_back({static_cast<std::int8_t>(bytes[i]), static_cast<std::uint8_t>(bytes[i + 1])});
  return saved;
}

Pickled pickle(GuardedEpisodes& self) {
  const Episodes& episodes = self.get();
  std::vector<PickledLane> lanes;
  for (std::size_t lane = 0; lane < episodes.size(); ++lane)
    lanes.push_back(pickle_lane(episodes.save(lane)));
  const auto [ticks_per_step, tick_limit, scatter] = episodes.task().options();
  return {pickle_format,       write_level(episodes.task().level().design),
          episodes.recorded(), ticks_per_step,
          tick_limit,          scatter,
          std::move(lanes)};
}

void unpickle(GuardedEpisodes* self, const nb::tuple& pickled) {
  if (nb::cast<int>(pickled[0]) != pickle_format)
    throw nb::value_error("a newer release of lander pickled this environment");
  const auto [format, text, recorded, ticks_per_step, tick_limit, scatter, lanes] =
      nb::cast<Pickled>(pickled);
  const LoadedLevel loaded = read_level(text);
  if (!loaded.level) throw LevelError(engine::format_diagnostics(loaded.diagnostics, "the pickled level"));
  Episodes episodes({loaded.level, {ticks_per_step, tick_limit, scatter}}, lanes.size(), recorded);
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) episodes.restore(lane, unpickle_lane(lanes[lane]));
  new (self) GuardedEpisodes(std::move(episodes));
}

}  // namespace

void bind_pickling(nb::class_<GuardedEpisodes>& episodes) {
  episodes.def("__getstate__", pickle)
      .def("__setstate__", unpickle)
      // A search copies at every node, and need not read the level again.
      .def("__deepcopy__", [](GuardedEpisodes& self, nb::handle) { return GuardedEpisodes(self.get()); });
}

}  // namespace lander
