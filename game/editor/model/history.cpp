#include "game/editor/model/history.hpp"

#include <utility>

namespace lander {
namespace {

const std::vector<Vec2>& points_in(const Design& design) {
  static const std::vector<Vec2> none;
  return design.points ? *design.points : none;
}

template <class Item, class Stretch>
std::vector<Item> with_stretch(const std::vector<Item>& list, const Stretch& stretch) {
  std::vector<Item> joined(list.begin(), list.begin() + static_cast<std::ptrdiff_t>(stretch.head));
  joined.insert(joined.end(), stretch.items.begin(), stretch.items.end());
  joined.insert(joined.end(), list.end() - static_cast<std::ptrdiff_t>(stretch.tail), list.end());
  return joined;
}

}  // namespace

template <class Item>
History::Stretch<Item> History::take_difference(std::vector<Item>& from, const std::vector<Item>& other) {
  const std::vector<Item> all = std::exchange(from, {});
  const auto [first, other_first] = std::ranges::mismatch(all, other);
  const auto last = std::mismatch(all.rbegin(), std::make_reverse_iterator(first), other.rbegin(),
                                  std::make_reverse_iterator(other_first))
                        .first.base();
  return {static_cast<std::size_t>(first - all.begin()), static_cast<std::size_t>(all.end() - last),
          std::vector<Item>(first, last)};
}

History::Step History::difference(Design far, const Design& near) {
  Step step{std::move(far)};
  if (step.rest.points) step.points = take_difference(*step.rest.points, points_in(near));
  step.rocks = take_difference(step.rest.rocks, near.rocks);
  return step;
}

void History::cross(Step& step) {
  Design far = std::move(step.rest);
  if (far.points) far.points = with_stretch(points_in(present_), step.points);
  far.rocks = with_stretch(present_.rocks, step.rocks);
  step = difference(std::move(present_), far);
  present_ = std::move(far);
}

void History::record(Design design) {
  if (design == present_) return;
  steps_.resize(done_++);
  steps_.push_back(difference(std::move(present_), design));
  present_ = std::move(design);
}

void History::undo() {
  if (can_undo()) cross(steps_[--done_]);
}

void History::redo() {
  if (can_redo()) cross(steps_[done_++]);
}

std::size_t History::points_held() const {
  std::size_t count = 0;
  for (const Step& step : steps_) count += step.points.items.capacity() + points_in(step.rest).capacity();
  return count;
}

}  // namespace lander
