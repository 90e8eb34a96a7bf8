#include <fmt/format.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "game/levels/write_level.hpp"
#include "game/python/module/bindings.hpp"

// Users keep pickles, so these hold plain numbers and text, whatever the layout of the structs.
//
//   The whole:  format, the levels' texts, recorded, the first three options, the lanes, the other options
//   A lane:     seed, number, the state's members, three bytes for each action, idle steps
//
// What is new goes at the end of its list, and keeps its default where an older pickle lacks it. Format 1 has
// the text of one level in place of a list, and two bytes for each action.
namespace lander {
namespace {

constexpr int pickle_format = 2;

/// Reads the values of a tuple in turn. Once they run out, it changes nothing.
class TupleReader {
 public:
  explicit TupleReader(nb::handle tuple) : values_(nb::cast<nb::tuple>(tuple)) {}

  template <class... Values>
  void read(Values&... values) {
    (read_one(values), ...);
  }

 private:
  template <class Value>
  void read_one(Value& value) {
    if (next_ < values_.size()) value = nb::cast<Value>(values_[next_++]);
  }

  nb::tuple values_;
  std::size_t next_ = 0;
};

/// Calls `visit` with each plain number of the state, which it may change.
void for_each_number(State& state, const auto& visit) {
  for_each_member(state, [&]<class Value>(StateMember, Value& value) {
    if constexpr (std::is_same_v<Value, Vec2>) {
      visit(value.x);
      visit(value.y);
    } else if constexpr (std::is_same_v<Value, decltype(Events::ticks)>) {
      for (std::uint32_t& tick : value) visit(tick);
    } else if constexpr (std::is_enum_v<Value>) {
      auto number = static_cast<std::uint8_t>(value);
      visit(number);
      value = Value{number};
    } else {
      visit(value);
    }
  });
}

nb::tuple pickle_lane(SavedEpisode saved) {
  nb::list numbers;
  for_each_number(saved.state, [&](auto number) { numbers.append(number); });
  std::string history;
  for (const Command command : saved.history)
    history += {static_cast<char>(command.turn), static_cast<char>(command.throttle),
                static_cast<char>(command.retro)};
  return nb::make_tuple(saved.seed, saved.number, nb::tuple(numbers),
                        nb::bytes(history.data(), history.size()), saved.idle_steps);
}

SavedEpisode unpickle_lane(nb::handle tuple, int format) {
  SavedEpisode saved;
  nb::tuple numbers;
  nb::bytes history{"", 0};
  TupleReader(tuple).read(saved.seed, saved.number, numbers, history, saved.idle_steps);
  TupleReader state(numbers);
  for_each_number(saved.state, [&](auto& number) { state.read(number); });
  const std::size_t width = format == 1 ? 2 : 3;
  const char* const bytes = history.c_str();
  for (std::size_t i = 0; i + width <= history.size(); i += width) {
    saved.history.push_back({static_cast<std::int8_t>(bytes[i]), static_cast<std::uint8_t>(bytes[i + 1]),
                             width == 3 && bytes[i + 2] != 0});
  }
  return saved;
}

nb::tuple pickle(GuardedEpisodes& self) {
  const Episodes& episodes = self.get();
  nb::list texts;
  for (const TaskPtr& task : episodes.tasks().tasks()) texts.append(write_level(task->level().design));
  nb::list lanes;
  for (std::size_t lane = 0; lane < episodes.size(); ++lane) lanes.append(pickle_lane(episodes.save(lane)));
  const TaskOptions& options = episodes.tasks().options();
  return nb::make_tuple(pickle_format, texts, episodes.recorded(), options.ticks_per_step, options.tick_limit,
                        options.scatter, lanes, options.step_limit, options.idle_step_limit,
                        static_cast<int>(options.reward), options.new_ground);
}

Episodes unpickle_episodes(const nb::tuple& tuple) {
  int format = nb::cast<int>(tuple[0]);
  if (format > pickle_format) throw nb::value_error("a newer release of lander pickled this environment");
  nb::object texts = nb::list();
  bool recorded = false;
  TaskOptions options;
  nb::list lanes;
  std::uint8_t reward = 0;
  TupleReader(tuple).read(format, texts, recorded, options.ticks_per_step, options.tick_limit,
                          options.scatter, lanes, options.step_limit, options.idle_step_limit, reward,
                          options.new_ground);
  options.reward = Reward{reward};

  std::vector<LevelPtr> levels;
  for (const nb::handle text : format == 1 ? nb::make_tuple(texts) : nb::tuple(texts))
    levels.push_back(checked_level(read_level(nb::cast<std::string>(text)), "the pickled level"));
  Episodes episodes(checked_tasks(levels, options), lanes.size(), recorded);
  for (std::size_t lane = 0; lane < episodes.size(); ++lane) {
    const engine::Result<> loaded = episodes.resume(lane, unpickle_lane(lanes[lane], format));
    if (!loaded)
      throw std::invalid_argument(fmt::format("pickled lander {} is damaged: {}", lane, loaded.message()));
  }
  return episodes;
}

void unpickle(GuardedEpisodes* self, const nb::tuple& tuple) {
  try {
    new (self) GuardedEpisodes(unpickle_episodes(tuple));
  } catch (const nb::cast_error&) {
    throw nb::value_error("the pickled environment is damaged: a value is of the wrong type, or too large");
  }
}

}  // namespace

void bind_pickling(nb::class_<GuardedEpisodes>& episodes) {
  episodes.def("__getstate__", pickle)
      .def("__setstate__", unpickle)
      // A search copies at every node, and need not read the level again.
      .def("__deepcopy__", [](GuardedEpisodes& self, nb::handle) { return GuardedEpisodes(self.get()); });
}

}  // namespace lander
