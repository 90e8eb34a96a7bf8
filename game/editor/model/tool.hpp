#pragma once

#include <cstdint>

namespace lander {

enum class Tool : std::uint8_t {
  select,  ///< Drags what it is on, or else a box.
  point,   ///< Adds a corner on a rock's edge or else a terrain point, and drags it.
  sketch,  ///< Draws ground freehand.
  pad,     ///< Drags a pad from end to end. A click gives one of a usual width.
  rock,    ///< Draws round a rock freehand, or a corner a click until the first is clicked again.
  round,   ///< Drags the box round an oval rock.
  slab,    ///< The same as `pad`, for a floating one.
  pickup,  ///< Places a pickup, and drags its radius.
  field,   ///< Drags a field from corner to corner.
  sign,
  stop,    ///< Adds a last stop at the pad that is clicked.
  travel,  ///< Drags a rock or a pad to the far end of its travel.
  rotate,  ///< Turns the selection about its centre.
  scale,   ///< Grows or shrinks the selection about its centre.
};

/// Whether the tool works on what is selected already.
inline bool reshapes(Tool tool) {
  return tool == Tool::rotate || tool == Tool::scale;
}

}  // namespace lander
