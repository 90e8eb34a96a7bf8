#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <stdexcept>

#include "game/levels/read_level.hpp"
#include "game/python/episodes.hpp"

namespace lander {

namespace nb = nanobind;

template <class Element, Py_ssize_t... Sizes>
using Array = nb::ndarray<Element, nb::shape<Sizes...>, nb::c_contig, nb::device::cpu>;

/// Python's `lander.LevelError`.
class LevelError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Episodes that step without the GIL, and keep other threads out meanwhile.
class GuardedEpisodes {
 public:
  explicit GuardedEpisodes(Episodes episodes) : episodes_(std::move(episodes)) {}

  Episodes& get() {
    if (stepping_) throw std::runtime_error("another thread is stepping this environment; give each its own");
    return episodes_;
  }

  /// The same, for a caller that names a lane.
  Episodes& having(std::size_t lane) {
    if (lane >= get().size()) throw nb::index_error("there is no environment with that index");
    return episodes_;
  }

  /// The same, for a caller that needs the lane's earlier actions.
  Episodes& recording(std::size_t lane) {
    if (!having(lane).recorded())
      throw nb::value_error("a vector environment keeps its flights only if it has a render_mode");
    return episodes_;
  }

  std::size_t step(std::span<const Command> commands, const StepResults& results);

 private:
  Episodes episodes_;
  bool stepping_ = false;  ///< Only touched with the GIL.
};

/// Raises LevelError, with every diagnostic, where it is no level.
LevelPtr checked_level(const LoadedLevel& loaded, const std::string& file);

/// Raises ValueError where the levels and options do not make a set of tasks.
std::shared_ptr<const TaskSet> checked_tasks(std::span<const LevelPtr> levels, const TaskOptions& options);

void bind_episodes(nb::module_& module);
void bind_pickling(nb::class_<GuardedEpisodes>& episodes);
void bind_pictures(nb::module_& module);

}  // namespace lander
