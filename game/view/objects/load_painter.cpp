#include "engine/core/random.hpp"
#include "engine/draw/mesh.hpp"
#include "game/sim/mission.hpp"
#include "game/sim/sling.hpp"
#include "game/view/objects/changes.hpp"
#include "game/view/objects/deck.hpp"
#include "game/view/places.hpp"
#include "game/view/readings.hpp"
#include "game/view/strokes.hpp"

// While a load waits, a ring shows where it hooks on. On the rope, its outline waits on the pad that it is
// for.
namespace lander {
namespace {

constexpr Colour rope_colour = rgb(0xf0dcb4);

using OwnPoints = std::vector<Vec2>;

// A load's own coordinates are in radii, and every look keeps close to the circle that is solid. Each outline
// is its right half, from the bottom up.
const OwnPoints crate_half{{0.62, -1}, {0.95, -0.66}, {0.95, 0.62}, {0.62, 0.94}};
const OwnPoints pod_half{{0.26, -0.97}, {0.71, -0.71}, {0.97, -0.26},
                         {0.97, 0.26},  {0.71, 0.71},  {0.26, 0.97}};
const OwnPoints tank_half{{0.66, -1}, {0.86, -0.5}, {0.9, 0}, {0.86, 0.5}, {0.66, 0.94}};
const OwnPoints stone_half{{0.58, -1}, {1, -0.45}, {0.88, 0.42}, {0.36, 0.94}};
const OwnPoints egg_half{{0.22, -1}, {0.6, -0.8}, {0.82, -0.36}, {0.78, 0.12}, {0.54, 0.64}, {0.2, 0.96}};
const OwnPoints lamp_half{{0.66, -1}, {0.56, -0.76}, {0.86, 0.42}, {0.22, 0.94}};
const OwnPoints idol_half{{0.8, -1}, {0.6, -0.5}, {0.66, 0.1}, {0.95, 0.85}, {0.4, 0.66}, {0.14, 0.96}};

// Each pair of points is a line, which is mirrored too.
const OwnPoints crate_marks{{-0.6, 0.58}, {0.6, -0.58}, {0, 0.6}, {0.9, 0.6}, {0, -0.6}, {0.9, -0.6}};
const OwnPoints pod_marks{{0.5, 0}, {0.95, 0}, {0.25, 0.43}, {0.47, 0.82}, {0.25, -0.43}, {0.47, -0.82}};
const OwnPoints tank_marks{{0, 0.56}, {0.82, 0.56},  {0, -0.6},     {0.82, -0.6},
                           {0, 0.3},  {0.17, -0.08}, {0.17, -0.08}, {0, -0.24}};
const OwnPoints stone_marks{{0, 0.5}, {0.36, 0}, {0.36, 0}, {0, -0.5}};
const OwnPoints egg_marks{{0.2, 0.45}, {0.22, 0.4}, {0.45, -0.1}, {0.45, -0.18},
                          {0, 0},      {0, -0.05},  {0.25, -0.6}, {0.3, -0.56}};
const OwnPoints lamp_marks{{0, 0.42}, {0.84, 0.42}, {0, -0.76}, {0.56, -0.76}, {0.36, 0.42}, {0.24, -0.76}};
const OwnPoints idol_marks{{0.18, 0.16}, {0.42, 0.22},  {0, -0.4},  {0.3, -0.4},
                           {0, 0.05},    {0.08, -0.14}, {0, -0.72}, {0.62, -0.72}};

struct LoadStyle {
  OwnPoints outline;
  std::span<const Vec2> marks;
  Colour body;
  Colour mark;
  Colour light{};  ///< Of one that shines.
};

/// In the order of the looks.
const std::array<LoadStyle, 7> load_styles{{
    {with_left_half(crate_half), crate_marks, rgb(0xc4589c), ink::cargo},
    {with_left_half(pod_half), pod_marks, rgb(0x7c88ad), rgb(0xc3cce8), rgb(0xff7ad9)},
    {with_left_half(tank_half), tank_marks, rgb(0x3d9be0), rgb(0xd8f2ff)},
    {with_left_half(stone_half), stone_marks, rgb(0x9b9894), rgb(0x3d3a3c)},
    {with_left_half(egg_half), egg_marks, rgb(0xfff4dc), rgb(0x4fa8a0)},
    {with_left_half(lamp_half), lamp_marks, rgb(0xffd98a), rgb(0x8a5a1c), rgb(0xffe9a8)},
    {with_left_half(idol_half), idol_marks, rgb(0xffc93c), rgb(0x6b3d0c)},
}};

struct LoadFigure : Pose {
  LoadFigure(LoadLook look, Vec2 at, double pixels, double lean = 0)
      : Pose{at, engine::heading(lean), {pixels, pixels}},
        style(load_styles.at(static_cast<std::size_t>(look))) {}

  /// Where the rope hooks on.
  Vec2 eye() const { return place({0, 1.14}); }

  const LoadStyle& style;
};

void fill_load(const Canvas& canvas, const LoadFigure& figure, double opacity = 1) {
  const LoadStyle& style = figure.style;
  const double dark = canvas.palette.outlines_only ? 0.85 : 0.22;
  if (style.light.a > 0 && canvas.effects)
    engine::glow(canvas.list, figure.centre, 4.5 * figure.size.y, style.light.faded(0.5 * opacity));
  engine::Mesh mesh(canvas.list, 2);
  for (std::size_t i = 0; i <= style.outline.size(); ++i) {
    for (const Vec2 own : {Vec2{0, 0}, style.outline[i % style.outline.size()]})
      mesh.add(figure.place(own),
               mix(style.body, ink::panel, dark + 0.15 * own.x - 0.2 * own.y).faded(opacity));
  }
}

void stroke_load(const Canvas& canvas, const LoadFigure& figure, double opacity = 1) {
  const LoadStyle& style = figure.style;
  const double width = std::clamp(0.13 * figure.size.y, 1.2, 3.0 * canvas.ui_scale);
  const Colour edge = mix(style.body, rgb(0xffffff), 0.65).faded(opacity);
  if (style.light.a > 0) {
    canvas.list.dot(figure.centre, 0.46 * figure.size.y, style.light.faded(opacity));
    canvas.list.dot(figure.centre, 0.24 * figure.size.y, rgb(0xffffff).faded(opacity));
  }
  for (std::size_t i = 1; i < style.marks.size(); i += 2) {
    for (const Vec2 side : {Vec2{1, 1}, Vec2{-1, 1}})
      canvas.list.line(figure.place(style.marks[i - 1] * side), figure.place(style.marks[i] * side), width,
                       style.mark.faded(opacity));
  }
  outline_figure(canvas.list, figure, figure.style.outline, width, edge);
  engine::ring(canvas.list, figure.eye(), 0.2 * figure.size.y, 0.8 * width, edge);
}

/// Its pieces fly apart, `seconds` after it was dashed.
void stroke_splinters(const Canvas& canvas, const LoadFigure& figure, double seconds) {
  const double life = canvas.reduced_motion ? 1 : std::min(seconds / 0.8, 1.0);
  engine::Random random(3);
  for (int piece = 0; piece < 14; ++piece) {
    const Vec2 start{random.between(-0.7, 0.7), random.between(-0.5, 0.7)};
    const Vec2 flown{start.x * (1 + 3 * life * (2 - life)),
                     engine::mix(start.y, -0.85, life * life) + random.between(2, 9) * life * (1 - life)};
    const double lying = random.between(70, 110);
    const Vec2 way = engine::heading(lying + random.between(-700, 700) * (1 - life));
    const Vec2 half = way * random.between(0.25, 0.6);
    canvas.list.line(figure.place(flown - half), figure.place(flown + half),
                     std::max(0.2 * figure.size.y, 1.5),
                     mix(figure.style.body, piece % 3 == 0 ? ink::text : ink::panel, 0.3));
  }
}

/// A taut rope is straight and bright. A slack one sags, or snakes where it hangs straight down, and never
/// lies below both its ends' feet.
void stroke_rope(const Canvas& canvas, const Shot& shot, const Load& load, Vec2 from,
                 const LoadFigure& figure, Colour colour) {
  const Vec2 to = figure.eye();
  const double slack = std::max(load.rope * shot.camera.zoom - engine::length(figure.centre - from), 0.0);
  const double floor = std::max(figure.centre.y + figure.size.y, from.y + shot.hull() / 2);
  constexpr int links = 16;
  const double span = engine::length(to - from);
  const double sag = std::min(std::sqrt(3 * span * slack / 8) + 0.2 * slack, (span + slack) / 2);
  const Vec2 along = engine::direction(to - from);
  std::array<Vec2, links + 1> points{};
  for (int i = 0; i <= links; ++i) {
    const double share = static_cast<double>(i) / links;
    const double snake = 0.4 * sag * along.y * along.y * std::sin(2 * std::numbers::pi * share);
    Vec2 point =
        engine::mix(from, to, share) + Vec2{snake, 4 * sag * std::abs(along.x) * share * (1 - share)};
    point.y = std::min(point.y, floor);
    points[static_cast<std::size_t>(i)] = point;
  }
  const double tautness = 1 - engine::smooth_step(slack / (3 * canvas.ui_scale));
  canvas.list.polyline(points, (1.3 + 0.5 * tautness) * canvas.ui_scale,
                       mix(mix(colour, ink::panel.faded(colour.a / 255.0), 0.35), colour, tautness));
}

/// It hangs along the rope, and stands upright once that is slack or the ground is near.
LoadFigure slung_figure(const Shot& shot, const State& state, const Load& load, Vec2 lander) {
  const Vec2 rope = rope_of(shot.rules(), state);
  const double tautness = engine::smooth_step((engine::length(rope) / load.rope - 0.9) / 0.1);
  const std::optional<Vec2> ground =
      nearest_solid(shot.rules(), state.sling.position, 2 * load.radius, shot.instant());
  const double clear =
      ground ? engine::smooth_step(engine::length(*ground - state.sling.position) / load.radius - 1) : 1;
  const double lean = state.sling.dashed ? 0 : tautness * clear * engine::bearing(-rope);
  return {load.look, lander + rope * Vec2{shot.camera.zoom, -shot.camera.zoom},
          load.radius * shot.camera.zoom, lean};
}

class LoadPainter {
 public:
  LoadPainter(const Canvas& canvas, const Shot& shot, std::size_t index)
      : canvas_(canvas), shot_(shot), index_(index), load_(shot.rules().loads[index]) {}

  void paint(Layer layer) const {
    if (index_ < most_loads && shot_.lander.has_delivered(index_)) return paint_delivered(layer);
    const bool hooked = hooked_load(shot_.rules(), shot_.lander) == &load_;
    if (hooked) {
      paint_slung(layer);
    } else {
      paint_waiting(layer);
    }
    if (load_.pad != State::no_pad && (hooked || !shot_.lander.carrying())) paint_destination(layer, hooked);
  }

 private:
  double radius() const { return load_.radius * shot_.camera.zoom; }
  Deck deck() const { return {canvas_, shot_, static_cast<std::size_t>(load_.pad)}; }

  void paint_figure(Layer layer, const LoadFigure& figure, double opacity = 1) const {
    if (!canvas_.picture().grown(2 * figure.size.y).contains(figure.centre)) return;
    if (layer == Layer::fill) fill_load(canvas_, figure, opacity);
    if (layer == Layer::stroke) stroke_load(canvas_, figure, opacity);
  }

  void paint_waiting(Layer layer) const {
    const LoadFigure figure(load_.look, shot_.camera.to_screen(load_.position), radius());
    const double range = load_.hooking_range() * shot_.camera.zoom;
    if (!canvas_.picture().grown(range + figure.size.y).contains(figure.centre)) return;
    if (layer == Layer::behind_ground && !shot_.lander.carrying()) {
      const double distance =
          distance_to(shot_.rules(), shot_.lander, load_.position) / load_.hooking_range();
      const double nearness = shot_.attempt ? engine::smooth_step(2 - distance / 2) : 0;
      engine::disc(canvas_.list, figure.centre, range, ink::cargo.faded(0.2),
                   ink::cargo.faded(0.02 + 0.05 * nearness));
      draw_dashed_ring(canvas_, figure.centre, range, ink::cargo.faded(0.5 + 0.5 * nearness));
    }
    paint_figure(layer, figure);
    const Vec2 above = figure.eye() - Vec2{0, 16 * canvas_.ui_scale};
    if (layer == Layer::fill) fill_badges(canvas_, shot_, above, load_.event.bit());
  }

  /// A wreck lets its load go, which falls to whatever is under it.
  LoadFigure dropped(const LoadFigure& slung) const {
    const Hull outline = hull_at(Vec2{0.1, 1.9} * load_.radius, 0);
    const double room =
        shot_.rules().ground.clearance_below(outline, shot_.lander.sling.position, shot_.instant());
    const double share = canvas_.reduced_motion ? 1 : std::min(shot_.seconds_since_end / 0.7, 1.0);
    const double drop = std::min(room * shot_.camera.zoom, canvas_.size.y) * share * share;
    return {load_.look, slung.centre + Vec2{0, drop}, radius(), engine::bearing(slung.up) * (1 - share)};
  }

  void paint_slung(Layer layer) const {
    const State& lander = shot_.lander;
    const Vec2 hook = shot_.pose().centre;
    const LoadFigure figure = slung_figure(shot_, lander, load_, hook);
    if (lander.wrecked()) return paint_figure(layer, dropped(figure));
    if (!lander.sling.dashed) paint_figure(layer, figure);
    if (layer != Layer::stroke) return;
    stroke_rope(canvas_, shot_, load_, hook, figure, rope_colour);
    if (lander.sling.dashed) return stroke_splinters(canvas_, figure, shot_.seconds_since_end);
    if (!shot_.attempt || canvas_.reduced_motion) return;
    // A ring snaps shut on the eye as it hooks on.
    const double life = shot_.seconds_since([&](const State& then) {
      return then.sling.load == lander.sling.load && then.delivered == lander.delivered;
    }) / 0.4;
    if (life < 1)
      engine::ring(canvas_.list, figure.eye(), 3 * figure.size.y * (1 - life) * (1 - life),
                   2 * canvas_.ui_scale, rope_colour.faded(2 * life));
  }

  /// Its outline on the pad is faint until it is on the rope.
  void paint_destination(Layer layer, bool hooked) const {
    const Deck pad = deck();
    if (!pad.in_view || !pad.pad.presence.holds(shot_.events()) || shot_.lander.ended()) return;
    // On the next stop it keeps to one side, to leave that stop's arrow and the lander their room.
    const Vec2 foot = engine::mix(pad.left, pad.right, pad.is_next ? 0.27 : 0.5);
    const LoadFigure figure(load_.look, foot - Vec2{0, radius() + 1}, radius());
    if (layer == Layer::stroke)
      outline_figure(canvas_.list, figure, figure.style.outline, 1.2 * canvas_.ui_scale,
                     ink::cargo.faded(hooked ? 0.9 : 0.45));
    if (!hooked) return;
    const double bob = canvas_.reduced_motion ? 0 : 2.5 * std::sin(3.2 * canvas_.time);
    const Vec2 tip = figure.place({0, 1}) - Vec2{0, (8 + bob) * canvas_.ui_scale};
    if (layer == Layer::fill)
      engine::glow(canvas_.list, figure.centre, 2.4 * figure.size.y, ink::cargo.faded(0.3));
    if (layer == Layer::stroke) draw_chevron(canvas_, tip, {0, 1}, 7 * canvas_.ui_scale, ink::cargo);
  }

  /// It stays where the history says that it was set down, and fades, since it is in nothing's way.
  void paint_delivered(Layer layer) const {
    if (!shot_.attempt || load_.pad == State::no_pad) return;
    const Deck pad = deck();
    if (!pad.in_view || !pad.pad.presence.holds(shot_.events())) return;
    const auto is_delivered = [&](const State& state) { return state.has_delivered(index_); };
    const std::span<const State> history = shot_.attempt->snapshots();
    const auto first = std::ranges::partition_point(history, std::not_fn(is_delivered));
    double share = 0.5;
    if (first != history.begin()) {
      const State& before = *std::prev(first);
      share += offset_between(shot_.rules().world, pad.pad.at(before).centre(), before.sling.position).x /
               pad.pad.width();
    }
    const Vec2 foot = engine::mix(pad.left, pad.right, std::clamp(share, 0.0, 1.0));
    const LoadFigure figure(load_.look, foot - Vec2{0, radius()}, radius());
    const double seconds = shot_.seconds_since(is_delivered);
    const double life = seconds / 1.8;
    paint_figure(layer, figure, 1 - 0.55 * engine::smooth_step(life));
    if (layer == Layer::stroke) draw_rays(canvas_, figure.centre, figure.size.y, ink::cargo, seconds);
    if (layer != Layer::words) return;
    Label words("DELIVERED");
    if (load_.score > 0) words.add(" +{}", with_commas(load_.score).view());
    // The lander is at most a rope's length above it.
    const double height = load_.rope * shot_.camera.zoom + shot_.hull() + 8 * canvas_.ui_scale;
    write_winnings(canvas_, figure.centre - Vec2{0, height}, words,
                   canvas_.heading(13, ink::cargo, Align::centre), life);
  }

  const Canvas& canvas_;
  const Shot& shot_;
  std::size_t index_;
  const Load& load_;
};

}  // namespace

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Load>) {
  for (std::size_t i = 0; i < shot.rules().loads.size(); ++i)
    shot.for_each_copy(shot.rules().loads[i].rope,
                       [&](const Shot& copy) { LoadPainter(canvas, copy, i).paint(layer); });
}

void paint(const Thumbnail& thumbnail, Layer layer, std::span<const Load> loads) {
  if (layer != Layer::fill) return;
  for (const Load& load : loads) {
    const Vec2 at = thumbnail.place(load.position) - Vec2{0, thumbnail.canvas.ui_scale};
    engine::rectangle(thumbnail.canvas.list, Box{at, at}.grown(2.2 * thumbnail.canvas.ui_scale), ink::cargo);
  }
}

void add_landmarks(Landmarks& landmarks, std::span<const Load>) {
  const Shot& shot = landmarks.shot;
  const std::span<const Load> loads = shot.rules().loads;
  for (std::size_t i = 0; i < std::min(loads.size(), most_loads); ++i) {
    const bool hooked = hooked_load(shot.rules(), shot.lander) == &loads[i];
    const double reach = loads[i].radius * shot.camera.zoom + 24 * landmarks.canvas.ui_scale;
    if (hooked || !shot.lander.has_delivered(i))
      landmarks.add(hooked ? shot.lander.sling.position : loads[i].position, {reach, reach});
  }
}

std::optional<Towed> towed_by(State& state, std::span<const Load>) {
  return state.carrying() ? std::optional(Towed{&state.sling.position, state.sling.velocity}) : std::nullopt;
}

void sketch(const Canvas& canvas, const Shot& shot, const State& state, Colour colour,
            std::span<const Load>) {
  const Load* const load =
      state.sling.load < std::ssize(shot.rules().loads) ? hooked_load(shot.rules(), state) : nullptr;
  if (!load) return;
  const Vec2 lander = shot.place(state.position);
  const LoadFigure figure = slung_figure(shot, state, *load, lander);
  stroke_rope(canvas, shot, *load, lander, figure, colour);
  outline_figure(canvas.list, figure, figure.style.outline, shot.pose().stroke(), colour);
}

/// To bring the load on the rope to its pad, or else to fetch the nearest that waits.
Errand errand_of(const Shot& shot, std::span<const Load>) {
  const Rules& rules = shot.rules();
  const State& state = shot.lander;
  if (const Load* const load = hooked_load(rules, state)) {
    if (load->pad == State::no_pad) return {"LOAD", Label("hooked"), {}, {}, ink::cargo};
    Errand errand{"LOAD", Label("to {}", load->to), {}, load->to, ink::cargo};
    // The next stop has its pointer already.
    if (const Stop* const stop = next_stop(rules, state); !stop || stop->pad != load->pad)
      errand.goal = shot.top_of(rules.ground.pads()[static_cast<std::size_t>(load->pad)]);
    return errand;
  }
  const Load* nearest = nullptr;
  for (std::size_t i = 0; i < rules.loads.size(); ++i) {
    const Load& load = rules.loads[i];
    if (!state.has_delivered(i) &&
        (!nearest || distance_to(rules, state, load.position) < distance_to(rules, state, nearest->position)))
      nearest = &load;
  }
  if (!nearest) return {};
  const std::string_view name = nearest->event.name;
  return {.goal = Box{nearest->position, nearest->position},
          .goal_name = name.empty() ? "load" : name,
          .colour = ink::cargo};
}

void draw_load_icon(const Canvas& canvas, Vec2 centre) {
  const LoadFigure crate(LoadLook::crate, centre, 8 * canvas.ui_scale);
  fill_load(canvas, crate);
  stroke_load(canvas, crate);
}

}  // namespace lander
