#include "engine/core/convex.hpp"
#include "engine/core/random.hpp"
#include "engine/draw/mesh.hpp"
#include "game/view/objects/changes.hpp"
#include "game/view/objects/materials.hpp"
#include "game/view/objects/painters.hpp"
#include "game/view/objects/tracks.hpp"
#include "game/view/strokes.hpp"

// Rocks that move, come or go, or are of another material than the ground. They are all triangles, and the
// ground is painted over them, so a door slides into its wall. Plain rocks are part of the ground.
namespace lander {
namespace {

class BodyPainter {
 public:
  BodyPainter(const Canvas& canvas, const Shot& shot, const Body& body)
      : canvas_(canvas), shot_(shot), body_(body) {}

  void paint(Layer layer) {
    if (layer == Layer::behind_ground) fill_hints();
    if (layer == Layer::behind_solids && showing_.here) fill_whole();
    if (layer == Layer::fill && showing_.shows() && !showing_.here) fill_rubble();
    // The editor shows where it is, even within the ground.
    if (layer == Layer::fill && !shot_.attempt && rock_.changes())
      dash_outline(placement_, edge_colour().faded(0.5));
    if (layer == Layer::fill && !body_.carries_a_pad)
      fill_badges(canvas_, shot_, place(body_.heart), awaited_);
  }

 private:
  Vec2 place(Vec2 own) const { return shot_.camera.to_screen(placement_.place(own)) + tremor_; }

  Colour edge_colour() const {
    return rock_.motion.moves() && !body_.carries_a_pad ? ink::hazard : canvas_.palette.edge;
  }

  /// Calls `visit(from, to)` for each side, on screen. Corners that are too close to tell apart are left out.
  template <class Visit>
  void for_each_side(const lander::Placement& placement, Visit visit) const {
    const auto place_at = [&](Vec2 own) { return shot_.camera.to_screen(placement.place(own)) + tremor_; };
    Vec2 from = place_at(body_.corners.back());
    for (const Vec2& corner : body_.corners) {
      const Vec2 to = place_at(corner);
      if (engine::length(to - from) < 2 && &corner != &body_.corners.back()) continue;
      visit(from, to);
      from = to;
    }
  }

  void dash_outline(const lander::Placement& placement, Colour colour) const {
    constexpr std::size_t most_corners_to_dash = 100;
    if (body_.corners.size() > most_corners_to_dash) return;
    for_each_side(placement, [&](Vec2 from, Vec2 to) { draw_dashes(canvas_, from, to, colour); });
  }

  template <class Shade>
  void fill_facets(std::span<const Facet> facets, Shade shade) const {
    for (const auto& [corners, tones, middle] : facets) {
      const auto [a, b, c] = std::array{place(corners[0]), place(corners[1]), place(corners[2])};
      if (Box::around(a, b).with({c, c}).overlaps(canvas_.picture()))
        canvas_.list.triangle(a, b, c, shade(tones[0]), shade(tones[1]), shade(tones[2]));
    }
  }

  /// Where it will be: its ghost while it is still to come, and where it will move.
  void fill_hints() const {
    if (showing_.ghost) dash_outline(placement_, badge_colour(shot_, awaited_, ink::hazard).faded(0.6));
    const Motion& motion = rock_.motion;
    if (!showing_.here || body_.carries_a_pad || has_come_to_rest(shot_, motion)) return;
    const Colour colour = badge_colour(shot_, motion.starts.bit(), ink::hazard);
    if (motion.travels())
      fill_track(canvas_, shot_, motion.spin != 0 ? body_.pivot : body_.heart, motion, colour);
    if (motion.spin != 0) {
      const Vec2 tip =
          std::ranges::max(body_.corners, {}, [&](Vec2 at) { return engine::length(at - body_.pivot); });
      return fill_sweep(canvas_, place(body_.pivot), place(tip), motion.spin > 0, colour);
    }
    for_each_turning_point(motion,
                           [&](Vec2 offset) { dash_outline({.offset = offset}, colour.faded(0.28)); });
  }

  void fill_whole() {
    // It shudders in the last seconds before it starts or goes.
    const std::optional<Countdown> countdown = countdown_of(shot_, awaited_);
    if (countdown && !canvas_.reduced_motion) {
      const double seconds = shot_.ticks * tick_seconds + static_cast<double>(body_.rock);
      tremor_ = Vec2{std::sin(53 * seconds), std::sin(41 * seconds)} *
                (1.3 * canvas_.ui_scale * engine::smooth_step(1 - countdown->seconds / 2));
    }
    // It is solid from the moment that it comes, so it does not fade in, but cools from a glow.
    const double glow = 0.8 * (1 - engine::smooth_step(showing_.come));
    finish_.dark = mix(finish_.dark, canvas_.palette.edge, glow);
    finish_.lit = mix(finish_.lit, canvas_.palette.edge, glow);

    const Surfacing& surfacing = body_.surfacing;
    const double grain = surfacing.grain * shot_.camera.zoom;
    if (grain < 2.5 * canvas_.ui_scale) {
      fill_plain(1);
    } else {
      fill_facets(surfacing.facets, [&](double tone) { return finish_.at(tone); });
      fill_facets(surfacing.windows,
                  [&](double light) { return mix(finish_.dark, rgb(0xffd98a), 0.85 * light); });
      if (grain > 5 * canvas_.ui_scale) fill_marks();
      fill_facets(surfacing.stripes, [](double tone) { return tone > 0 ? rgb(0xf5b531) : rgb(0x15161f); });
    }
    if (!rock_.changes()) return;
    for_each_side(placement_, [&](Vec2 from, Vec2 to) {
      soft_line(canvas_, from, to, 1.8 * canvas_.ui_scale, edge_colour());
    });
    // A boulder tumbles, and has no axle.
    if (rock_.motion.spin != 0 && is_built(rock_.material)) return fill_hub();
    if (!body_.carries_a_pad && (awaited_ & shot_.scenery->consequences.sought) == 0)
      fill_heading(canvas_, shot_, body_.heart, rock_.motion, ink::hazard);
  }

  void fill_plain(double opacity) const {
    const auto corner_at = [&](Vec2 own) {
      const double height = (own.y - body_.bounds.min.y) / body_.bounds.size().y;
      return engine::Corner{place(own), finish_.at(0.25 + 0.5 * height).faded(opacity)};
    };
    const auto column_of = [&](Vec2 own) {
      return std::round(shot_.camera.to_screen(own + placement_.offset).x);
    };
    const bool shows_slivers = rock_.motion.spin != 0 && !body_.surfacing.facets.empty();
    for (const engine::Trapezoid& piece : body_.fill) {
      // An upright sliver that misses every pixel's centre would paint nothing.
      if (shows_slivers || column_of(piece.bottom.a) != column_of(piece.bottom.b))
        engine::shade_polygon(canvas_.list, engine::corners_of(piece), corner_at);
    }
  }

  void fill_marks() const {
    const Surfacing& surfacing = body_.surfacing;
    for (const auto& [a, b] : surfacing.seams) soft_line(canvas_, place(a), place(b), 1.1, finish_.seam);
    if (!canvas_.effects) return;
    for (const auto& [a, b] : surfacing.glints) soft_line(canvas_, place(a), place(b), 1.1, finish_.glint);
    for (const Vec2 stud : surfacing.studs) {
      if (canvas_.picture().contains(place(stud)))
        engine::shade_rings(canvas_.list, place(stud), 4,
                            {{0, finish_.glint}, {std::max(0.065 * hull_, 1.7), finish_.glint.faded(0)}});
    }
  }

  /// A hub with bolts that turn. A rock that circles a point outside itself has only a mark there.
  void fill_hub() const {
    const Vec2 centre = place(body_.pivot);
    double room = 0.8 * hull_;
    for_each_side(placement_, [&](Vec2 from, Vec2 to) {
      room = std::min(room, engine::Segment{from, to}.distance_to(centre));
    });
    if (!engine::polygon_contains(body_.corners, body_.pivot) && room > 2)
      return soft_ring(canvas_, centre, 3 * canvas_.ui_scale, canvas_.ui_scale, ink::hazard.faded(0.6));
    const double radius = std::max(0.95 * room, 0.2 * hull_);
    const Finish steel(canvas_.palette, Material::metal);
    soft_disc(canvas_, centre, radius, steel.at(0.15));
    soft_ring(canvas_, centre, radius, 1.5 * canvas_.ui_scale, steel.at(1));
    soft_disc(canvas_, centre, 0.28 * radius, ink::hazard);
    for (int bolt = 0; bolt < 6; ++bolt) {
      const Vec2 way = way_on_screen(engine::turned(engine::heading(60 * bolt), placement_.up));
      soft_disc(canvas_, centre + way * (0.63 * radius), 0.1 * radius, steel.at(1));
    }
  }

  /// It is no longer solid, so its outline goes at once. Its pieces shrink as they fall.
  void fill_rubble() const {
    const double life = showing_.gone;
    if (!canvas_.extras() || body_.surfacing.facets.empty()) return fill_plain(0.6 * showing_.opacity());
    for (const Facet& facet : body_.surfacing.facets) {
      const Vec2 middle = facet.middle;
      engine::Random random(engine::Hash().point(middle).value());
      const Vec2 out =
          (place(middle) - place(body_.heart)) / (body_.bounds.size() * shot_.camera.zoom + hull_);
      const Vec2 thrown = out * 2.4 + Vec2{random.between(-0.7, 0.7), random.between(-1.2, 0.2)};
      const Vec2 centre =
          place(middle) + (thrown * life + Vec2{0, random.between(2.5, 4.5) * life * life}) * hull_;
      const Vec2 up = engine::heading(random.between(-200, 200) * life);
      const auto flown = [&](Vec2 corner) {
        return centre + engine::turned(place(corner) - place(middle), up) * (0.94 - 0.6 * life);
      };
      const auto shade = [&](double tone) {
        return mix(finish_.at(tone + 0.3), canvas_.palette.edge, 0.5 - 1.5 * life).faded(1.8 * (1 - life));
      };
      const auto& [corners, tones, ignored] = facet;
      canvas_.list.triangle(flown(corners[0]), flown(corners[1]), flown(corners[2]), shade(tones[0]),
                            shade(tones[1]), shade(tones[2]));
    }
  }

  const Canvas& canvas_;
  const Shot& shot_;
  const Body& body_;
  const Rock& rock_ = shot_.rules().ground.rocks()[body_.rock];
  Showing showing_{shot_, rock_.presence};
  lander::Placement placement_ = placement_at(rock_.motion, body_.pivot, shot_.ticks, shot_.events());
  Finish finish_{canvas_.palette, rock_.material};
  double hull_ = shot_.hull();
  EventSet awaited_ = awaited_by(shot_, rock_.presence, rock_.motion.starts);
  Vec2 tremor_{0, 0};
};

}  // namespace

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Rock>) {
  if (layer != Layer::behind_ground && layer != Layer::behind_solids && layer != Layer::fill) return;
  shot.for_each_copy(0, [&](const Shot& copy) {
    for (const Body& body : shot.scenery->bodies) {
      if (body.track.overlaps(copy.camera.visible())) BodyPainter(canvas, copy, body).paint(layer);
    }
  });
}

void paint(const Thumbnail& thumbnail, Layer layer, std::span<const Rock>) {
  if (layer != Layer::behind_solids) return;
  for (const Body& body : thumbnail.scenery.bodies) {
    const Rock& rock = thumbnail.scenery.level->rules.ground.rocks()[body.rock];
    const double opacity = rock.presence.holds({}) ? 1 : 0.4;
    const Finish finish(thumbnail.palette, rock.material);
    const double warning = rock.motion.moves() && !body.carries_a_pad ? 0.55 : 0;
    for (const auto& [floor, roof] : body.fill)
      engine::quad(thumbnail.canvas.list, thumbnail.place(floor.a), thumbnail.place(floor.b),
                   thumbnail.place(roof.b), thumbnail.place(roof.a),
                   mix(finish.at(0.5), ink::hazard, warning).faded(opacity),
                   mix(finish.at(0.8), ink::hazard, warning).faded(opacity));
  }
}

void add_landmarks(Landmarks& landmarks, std::span<const Rock>) {
  const Shot& shot = landmarks.shot;
  for (const Body& body : shot.scenery->bodies) {
    const Rock& rock = shot.rules().ground.rocks()[body.rock];
    if (rock.changes() && !rock.presence.has_gone(shot.events()))
      landmarks.add(body.track.centre(), body.track.size() * (shot.camera.zoom / 2));
  }
}

}  // namespace lander
