#pragma once

#include <map>

#include "engine/core/jobs.hpp"

namespace lander {

/// The cards of those items of a list that are on screen. A job reads each as it comes into view, and it is
/// forgotten as it leaves, so memory does not grow with the list.
template <class Card>
class CardsInView {
 public:
  /// Once a frame, for the items from `first` up to `end`. `job_for(item)` gives the work that reads a card.
  /// True where one has come.
  template <class JobFor>
  bool follow(engine::Jobs& jobs, std::size_t first, std::size_t end, JobFor job_for) {
    std::erase_if(slots_, [&](const auto& slot) { return slot.first < first || slot.first >= end; });
    bool changed = false;
    for (std::size_t item = first; item < end; ++item) {
      Slot& slot = slots_[item];
      if (slot.card) continue;
      if (!slot.coming.awaited()) slot.coming = {jobs, engine::Queue::browsing, job_for(item)};
      slot.card = slot.coming.take();
      if (slot.card) changed = true;
    }
    return changed;
  }

  /// Null until it has been read.
  const Card* find(std::size_t item) const {
    const auto slot = slots_.find(item);
    return slot != slots_.end() && slot->second.card ? &*slot->second.card : nullptr;
  }

 private:
  struct Slot {
    engine::Future<Card> coming;
    std::optional<Card> card;
  };

  std::map<std::size_t, Slot> slots_;
};

}  // namespace lander
