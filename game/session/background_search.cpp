#include "game/session/background_search.hpp"

namespace lander {

BackgroundSearch::BackgroundSearch(engine::Jobs& jobs, LevelPtr level, ChartPtr chart, Search::Goal goal)
    : jobs_(jobs) {
  const Rules& rules = level->rules;
  task_ = std::make_shared<Task>(Task{std::move(level), Search(rules, std::move(chart), goal)});
  post_slice();
}

std::optional<BackgroundSearch::Found> BackgroundSearch::take() {
  std::optional<Slice> slice = coming_.take();
  if (!slice) return std::nullopt;
  percent_done_ = slice->percent_done;
  if (!slice->found) post_slice();
  return std::move(slice->found);
}

void BackgroundSearch::post_slice() {
  constexpr Work short_slice = 1'000'000;
  // Without threads, a slice is part of a frame.
  const int slices = jobs_.threaded() ? 6 : 1;
  coming_ = {jobs_, engine::Queue::thinking, [task = task_, slices](const std::stop_token& stop) {
               Search& search = task->search;
               for (int i = 0; i < slices && !stop.stop_requested(); ++i) search.advance(short_slice);
               if (!search.done()) return Slice{search.percent_done()};
               const std::vector<Command>& commands = search.flight().commands;
               return Slice{100, Found{commands, proof_of(task->level->rules, commands)}};
             }};
}

}  // namespace lander
