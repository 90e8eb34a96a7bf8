#pragma once

#include <deque>

#include "game/levels/design.hpp"

namespace lander {

/// A design, and every step that led to it. A step holds only the stretch of points and rocks that it
/// changed.
class History {
 public:
  explicit History(Design design) : present_(std::move(design)) {}

  const Design& present() const { return present_; }

  /// Makes one step of it, unless nothing differs.
  void record(Design design);

  bool can_undo() const { return done_ > 0; }
  bool can_redo() const { return done_ < steps_.size(); }
  void undo();
  void redo();

  /// How many terrain points all the steps hold.
  std::size_t points_held() const;

 private:
  /// `items` belong between the first `head` and the last `tail` of a list.
  template <class Item>
  struct Stretch {
    std::size_t head = 0;
    std::size_t tail = 0;
    std::vector<Item> items;
  };

  /// What the design on the step's far side has that the one on its near side lacks.
  struct Step {
    Design rest;  ///< With its lists of points and rocks empty.
    Stretch<Vec2> points;
    Stretch<Rock> rocks;
  };

  template <class Item>
  static Stretch<Item> take_difference(std::vector<Item>& from, const std::vector<Item>& other);
  static Step difference(Design far, const Design& near);
  void cross(Step& step);

  Design present_;
  std::deque<Step> steps_;
  std::size_t done_ = 0;
};

}  // namespace lander
