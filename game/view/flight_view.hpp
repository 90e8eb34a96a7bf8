#pragma once

#include <tuple>

#include "game/view/cards/cards.hpp"
#include "game/view/hud/close_up.hpp"
#include "game/view/hud/edge_pointers.hpp"
#include "game/view/overlays.hpp"

namespace lander {

/// All that a picture of a flight is made from. The view reads it, and changes none of it.
struct FlightScene {
  const Snapshot& flight;
  const Scenery& scenery;
  const FlightCaption& caption;
  Overlays overlays{};
  const Attempt* ghost = nullptr;
  std::string_view ghost_name{};  ///< A rival's. The player's own ghost has none.
};

/// Draws a flight. It keeps only the last shot, and what eases from tick to tick: the camera and the wind.
class FlightView {
 public:
  /// Once a tick, which lasts `seconds` of real time.
  void tick(const Snapshot& flight, bool reduced_motion, double seconds);
  /// Puts the camera where it belongs at once, as for a new level.
  void reset(const Snapshot& flight);

  /// Seconds that have passed unpaused, for what moves by itself.
  double time() const { return time_; }
  /// Whether a flight that has ended has played out its crash or its celebration.
  bool has_settled() const;

  /// The world, the instruments and the footer.
  void draw(const Canvas& canvas, const FlightScene& scene);

  // These follow `draw`, in the same frame.
  const Shot& shot() const { return shot_; }
  /// The briefing, the pause banner, a card or the verdict, within `area`.
  void draw_cards(const Canvas& canvas, const Box& area, const FlightScene& scene);

  /// Where the last `draw` put the lander, with some room round it.
  Box lander_box(const Canvas& canvas) const {
    return Box{layout_.centre, layout_.centre}.grown(layout_.radius + 14 * canvas.ui_scale);
  }
  /// The same, from -1 at the picture's left to 1 at its right.
  double lander_pan() const {
    return shot_.camera.size.x > 0 ? 2 * layout_.centre.x / shot_.camera.size.x - 1 : 0;
  }

 private:
  /// Where one picture has the lander, and what follows it about.
  struct Layout {
    Vec2 centre{0, 0};
    double radius = 0;
    bool above_the_stage = false;
    std::optional<Box> readout;
    std::optional<Box> brake_label;
    std::optional<Box> close_up;
    std::optional<Box> timer;
    std::array<Box, 4> clearings{};  ///< Stars, wind and guides keep out of these.
    EdgePointers::Boxes pointers{};
  };

  /// A card keeps its place for as long as this stays the same.
  using CardSubject = std::tuple<std::uint64_t, Phase, std::uint8_t, EventSet, bool, bool, bool>;

  void compose(const Canvas& canvas, const FlightScene& scene);
  void lay_out(const Canvas& canvas, const FlightScene& scene);
  double seconds_to_debrief(const Canvas& canvas, const Snapshot& flight) const;
  void make_way_for_debrief(const Canvas& canvas, const Snapshot& flight);

  void draw_guides(const Canvas& canvas, const FlightScene& scene) const;
  void draw_markers(const Canvas& canvas, const FlightScene& scene);

  WorldPainter painter_;
  Approach approach_;
  CloseUp close_up_;
  FollowCamera follow_;
  Shot shot_;
  Layout layout_;
  std::optional<CardPlace> card_place_;
  CardSubject card_subject_{};
  bool following_ = false;  ///< The last picture's camera followed, as on a phone it may in any level.
  std::uint64_t attempt_number_ = 0;
  double time_ = 0;
  double ended_at_ = 0;
  double readout_side_ = 1;
  double wind_drift_ = 0;
  double laps_ = 0;  ///< How often the lander has crossed the seam, which keeps distant ridges from jumping.
  double last_x_ = 0;
};

}  // namespace lander
