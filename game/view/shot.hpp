#pragma once

#include <functional>
#include <limits>

#include "game/scene/scenery.hpp"
#include "game/scene/snapshot.hpp"
#include "game/view/effects/lander_figure.hpp"
#include "game/view/framing.hpp"

namespace lander {

/// A level at the moment of one picture, through one camera. All that is in the world is painted from it.
struct Shot {
  /// It has no camera yet. `blend` is how far the picture is from the last tick but one to the last.
  static Shot of(const Snapshot& flight, const Scenery& scenery, double blend, double seconds_since_end);

  const Scenery* scenery = nullptr;
  Camera camera{};
  double ticks = 0;  ///< The time of what moves and pulses. It has a fraction between two ticks.
  State lander{};    ///< As it is drawn: between two ticks, or settling on its feet.
  const Attempt* attempt = nullptr;  ///< Null in the editor, where nothing flies.
  std::uint64_t age = 0;
  double seconds_since_end = 0;
  double magnification = 1;  ///< Of the lander, where it would be too small to read.

  const Level& level() const { return *scenery->level; }
  const Rules& rules() const { return level().rules; }
  const Events& events() const { return lander.events; }
  TickPart instant() const {
    const double whole = std::floor(ticks);
    return {events(), static_cast<std::uint32_t>(whole), ticks - whole, ticks - whole};
  }
  Pose pose() const;
  /// The lander's true height on screen, which much else is sized by.
  double hull() const { return rules().craft.size.y * camera.zoom; }

  /// Where a point of the world is on screen. If the world wraps, this is the copy nearest to the middle.
  Vec2 place(Vec2 point) const;
  Box place_box(const Box& box) const {
    const Vec2 half = box.size() * (camera.zoom / 2);
    return {place(box.centre()) - half, place(box.centre()) + half};
  }
  /// Where a pad's deck is in the world just now.
  Box top_of(const Pad& pad) const {
    const Pad now = pad.at(ticks, events());
    return {{now.left, now.y}, {now.right, now.y}};
  }

  /// Calls `visit(shot)` for each copy of a wrapping world that is in view, or once if it does not wrap.
  /// `overhang` is how far what is drawn may reach beyond the world's sides.
  template <class Visit>
  void for_each_copy(double overhang, Visit visit) const {
    const World& world = rules().world;
    if (world.edges != Edges::wrap) return visit(*this);
    const auto copy_at = [&](double x) {
      return static_cast<int>(std::clamp(std::floor(x / world.width), -8.0, 8.0));
    };
    const Box view = camera.visible().grown(std::min(overhang, world.width) - 0.5 / camera.zoom);
    Shot copy = *this;
    for (int lap = copy_at(view.min.x); lap <= copy_at(view.max.x); ++lap) {
      copy.camera = camera.shifted(lap * world.width);
      visit(std::as_const(copy));
    }
  }

  /// The same for the copies in which the lander shows. At the seam it is on both sides.
  template <class Visit>
  void for_each_lander_copy(Visit visit) const {
    if (!attempt) return;
    const double reach = 8 * hull_radius(rules().craft.size) * magnification;
    for_each_copy(reach, [&](const Shot& copy) {
      const double from_middle = std::abs(lander.position.x - copy.camera.centre.x);
      if (rules().world.edges != Edges::wrap || from_middle < copy.camera.visible().size().x / 2 + reach)
        visit(copy);
    });
  }

  /// How many seconds ago something became true that stays true, or infinite if that was before the history
  /// begins. It is read from the history, so an animation that it times rewinds with the flight.
  template <class HasHappened>
  double seconds_since(HasHappened has_happened) const {
    const std::span<const State> history = attempt->snapshots();
    const auto first = std::ranges::partition_point(history, std::not_fn(has_happened));
    if (first == history.begin()) return std::numeric_limits<double>::infinity();
    return seconds_since_end + (attempt->state().time() - std::prev(first)->time());
  }
};

/// A lander part of the way through a tick. One that has landed moves with its pad, to where that is at
/// `ticks`.
State drawn_state(const Level& level, const Moment& moment, double blend, double ticks);

/// How much larger than life the lander must be drawn to be read, as far as that keeps it clear of the
/// ground.
double magnification_for(const Canvas& canvas, const Shot& shot);

}  // namespace lander
