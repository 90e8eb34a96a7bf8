#pragma once

#include <span>

#include "game/editor/model/shapes.hpp"

namespace lander {

/// What the mouse does in the editor, and its button on the toolbar.
struct Tool {
  enum class Action : std::uint8_t {
    select,  ///< Drags what it is on, or else a box.
    point,   ///< Adds a corner on an outline's edge or else a terrain point, and drags it.
    sketch,  ///< Draws ground freehand.
    place,   ///< Makes an object with one click or one straight drag.
    lasso,   ///< Draws an outline freehand, or a corner a click until the first is clicked again.
    stop,    ///< Adds a last stop at the pad that is clicked.
    travel,  ///< Drags an object to the far end of its travel.
    path,    ///< Chooses an object, and then adds a point to its path with each click.
    spin,
    link,  ///< Drags from what fires an event to what answers it.
    rotate,
    scale,
  };

  std::string_view name;
  std::string_view key;  ///< As it is printed on the keyboard.
  std::string_view help;

  /// For `place`: adds the object to the end of its list, unless the drag gives none.
  void (*place)(Design& design, const Shapes& shapes, const Drag& drag) = nullptr;
  Action action = Action::place;
  std::string_view table{};  ///< Of the objects that it makes.
  Part link = Part::whole;   ///< The kind of link that it makes.

  /// Whether it works on what is selected already.
  bool reshapes() const { return action == Action::rotate || action == Action::scale; }
};

/// In the toolbar's order. The first selects.
std::span<const Tool> tools();

}  // namespace lander
