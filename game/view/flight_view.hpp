#pragma once

#include "game/profile/records.hpp"
#include "game/profile/settings.hpp"
#include "game/view/debrief_panel.hpp"
#include "game/view/framing.hpp"
#include "game/view/ground_painter.hpp"
#include "game/view/guides.hpp"

namespace lander {

/// All that a picture of a flight is made from. The view reads it, and changes none of it.
struct FlightScene {
  const FlightSession& flight;
  const Scenery& scenery;
  const Settings& settings;
  const Overlays& overlays;
  const Attempt* ghost;
  double blend;
};

/// What goes with the scene in words.
struct FlightCaption {
  const Record& record;
  const KeyNames& keys;
  std::size_t level_number;
  DebriefFacts facts;
};

/// Draws a flight. It keeps only the last shot, and what eases from tick to tick: the camera and the wind.
class FlightView {
 public:
  /// Once a tick, which lasts `seconds` of real time.
  void tick(const FlightSession& flight, const Settings& settings, double seconds);

  /// Puts the camera where it belongs at once, as for a new level.
  void reset(const FlightSession& flight);

  /// Seconds that have passed unpaused, for what moves by itself.
  double time() const { return time_; }

  /// The world, the instruments and the footer.
  void draw(const Canvas& canvas, const FlightScene& scene, const FlightCaption& caption);

  /// That of the last `draw`.
  const Camera& camera() const { return shot_.camera; }

  /// Where the last `draw` put the lander, with some room round it.
  Box lander_box(const Canvas& canvas) const {
    return Box{shot_.centre, shot_.centre}.grown(shot_.radius + 14 * canvas.ui_scale);
  }

  /// The briefing, the pause banner or the verdict, within `area`. It follows `draw`.
  void draw_panels(const Canvas& canvas, const Box& area, const FlightSession& flight,
                   const FlightCaption& caption) const;

 private:
  /// What one picture's passes share.
  struct Shot {
    Camera camera;
    State lander;  ///< As it is drawn: between two ticks, or settling on its feet.
    double seconds_since_end = 0;
    Vec2 centre{0, 0};
    double radius = 0;
    std::optional<Forecast> path;
    std::optional<Box> readout;
    std::optional<Box> brake_label;
    std::array<Box, 3> clearings{};
  };

  void compose(const Canvas& canvas, const FlightScene& scene);
  bool above_the_stage(const Canvas& canvas) const {
    return shot_.centre.y + shot_.radius < canvas.stage().min.y;
  }
  void draw_backdrop(const Canvas& canvas, const FlightScene& scene) const;
  void draw_guides(const Canvas& canvas, const FlightScene& scene) const;
  void draw_lander(const Canvas& canvas, const FlightScene& scene) const;
  void draw_markers(const Canvas& canvas, const FlightScene& scene) const;

  template <class Visit>
  void for_each_lander_copy(const Rules& rules, Visit visit) const;

  GroundPainter ground_;
  FollowCamera follow_;
  Shot shot_;
  std::uint64_t attempt_number_ = 0;
  double time_ = 0;
  double ended_at_ = 0;
  double wind_drift_ = 0;
  double laps_ = 0;  ///< How often the lander has crossed the seam, which keeps distant ridges from jumping.
  double last_x_ = 0;
};

}  // namespace lander
