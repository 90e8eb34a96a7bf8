#pragma once

#include "game/view/cards/landmarks.hpp"

// Each kind of level object has one file in this folder, which defines three functions over its list:
// `paint` for the world and the editor, `paint` for a thumbnail, and `add_landmarks` for what cards keep
// clear of. A kind that events can change paints the copies in the rules or the scenery, where each event has
// its number.
namespace lander {

/// The order of painting. Every kind is asked for every layer, and one layer holds only triangles, only lines
/// or only text, so that all kinds share its draw call.
enum class Layer : std::uint8_t {
  deep,           ///< Triangles: water and decor, which all else shows against.
  behind_ground,  ///< Triangles. The flame comes next.
  behind_solids,  ///< Triangles. The ground comes next.
  solid_fill,     ///< Triangles.
  fill,           ///< Triangles. The ground's edges come next.
  air,            ///< Lines.
  stroke,         ///< Lines.
  words,
};

/// A whole level, squeezed into a box on screen.
struct Thumbnail {
  const Canvas& canvas;
  const Scenery& scenery;
  Box box;
  Palette palette;  ///< The level's own.

  Vec2 place(Vec2 point) const {
    const Rules& rules = scenery.level->rules;
    const double bottom = std::min(rules.ground.lowest() - 0.08 * rules.world.height, 0.0);
    const double top = std::max(rules.world.height, rules.start.position.y + 0.1 * rules.world.height);
    return box.min + box.size() * Vec2{std::clamp(point.x / rules.world.width, 0.0, 1.0),
                                       std::clamp((top - point.y) / (top - bottom), 0.0, 1.0)};
  }
};

/// What a kind asks of the player just now. The instruments leave out whatever is empty.
struct Errand {
  std::string_view caption{};  ///< In the status row.
  Label progress{};
  std::optional<Box> goal{};  ///< In the world. An arrow points to it while it is out of view.
  std::string_view goal_name{};
  Colour colour{};
};

// A kind that gives the player something to do also defines this.
template <class Kind>
Errand errand_of(const Shot&, std::span<const Kind>) {
  return {};
}

/// What a lander has in tow. Like the lander, it is drawn between two ticks, and it splashes in water.
struct Towed {
  Vec2* position;  ///< Within the state.
  Vec2 velocity;
};

// A kind that a lander can take along also defines these two. `sketch` draws a ghost's in lines.
template <class Kind>
std::optional<Towed> towed_by(State&, std::span<const Kind>) {
  return std::nullopt;
}
template <class Kind>
void sketch(const Canvas&, const Shot&, const State&, Colour, std::span<const Kind>) {}

/// Asks every kind.
std::optional<Towed> towed_by(State& state, const Design& design);

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const PadDesign> designs);
void paint(const Thumbnail& thumbnail, Layer layer, std::span<const PadDesign> designs);
void add_landmarks(Landmarks& landmarks, std::span<const PadDesign> designs);

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Rock> designs);
void paint(const Thumbnail& thumbnail, Layer layer, std::span<const Rock> designs);
void add_landmarks(Landmarks& landmarks, std::span<const Rock> designs);

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const StopDesign> designs);
inline void paint(const Thumbnail&, Layer, std::span<const StopDesign>) {}
inline void add_landmarks(Landmarks&, std::span<const StopDesign>) {}

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Pickup> pickups);
void paint(const Thumbnail& thumbnail, Layer layer, std::span<const Pickup> pickups);
void add_landmarks(Landmarks& landmarks, std::span<const Pickup> pickups);
/// One pickup at a place on screen, for the help.
void draw_pickup_icon(const Canvas& canvas, Vec2 centre, const Pickup& pickup);

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Field> fields);
void paint(const Thumbnail& thumbnail, Layer layer, std::span<const Field> fields);
void add_landmarks(Landmarks& landmarks, std::span<const Field> fields);

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Sign> signs);
inline void paint(const Thumbnail&, Layer, std::span<const Sign>) {}
void add_landmarks(Landmarks& landmarks, std::span<const Sign> signs);

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Load> loads);
void paint(const Thumbnail& thumbnail, Layer layer, std::span<const Load> loads);
void add_landmarks(Landmarks& landmarks, std::span<const Load> loads);
Errand errand_of(const Shot& shot, std::span<const Load> loads);
void draw_load_icon(const Canvas& canvas, Vec2 centre);
std::optional<Towed> towed_by(State& state, std::span<const Load> loads);
void sketch(const Canvas& canvas, const Shot& shot, const State& state, Colour colour,
            std::span<const Load> loads);

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Trigger> triggers);
inline void paint(const Thumbnail&, Layer, std::span<const Trigger>) {}
void add_landmarks(Landmarks& landmarks, std::span<const Trigger> triggers);

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Decor> decor);
void paint(const Thumbnail& thumbnail, Layer layer, std::span<const Decor> decor);
inline void add_landmarks(Landmarks&, std::span<const Decor>) {}

template <class Visit>
void for_each_errand(const Shot& shot, Visit visit) {
  for_each_kind([&](auto list) { visit(errand_of(shot, std::span(shot.level().design.*list))); });
}

}  // namespace lander
