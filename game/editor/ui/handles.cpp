#include "game/editor/model/pick.hpp"
#include "game/editor/ui/editor_view.hpp"
#include "game/view/effects/lander_figure.hpp"
#include "game/view/strokes.hpp"
#include "game/view/world/overdraw_filter.hpp"

namespace lander {
namespace {

using Kind = Gesture::Kind;

class HandlePainter {
 public:
  HandlePainter(const Canvas& canvas, const EditorUi& ui) : canvas_(canvas), ui_(ui) {}

  void draw() const {
    draw_links();
    draw_figures();
    draw_knobs();
    if (editor_.tool().reshapes() && !editor_.selection().empty()) draw_pivot();
    if (editor_.gesture()) return draw_gesture(*editor_.gesture());
    if (ui_.stage().has_cursor() && !ui_.on_time_bar()) draw_aim();
  }

 private:
  bool selected(Handle handle) const {
    const Selection& selection = editor_.selection();
    const bool with_whole = !handle.sets_a_key() || handle.part == Part::radius || handle.part == Part::size;
    return selection.contains(handle) || (with_whole && selection.contains(handle.whole()));
  }

  bool hovered(Handle handle) const { return editor_.hovered() == handle; }
  bool marked(Handle handle) const { return selected(handle) || hovered(handle); }

  Colour colour_of(Handle handle, Colour usual) const {
    if (selected(handle)) return ink::amber;
    return hovered(handle) ? ink::text : usual;
  }

  bool has_error(Handle object) const {
    return std::ranges::any_of(editor_.built().problems, [&](const Problem& problem) {
      return problem.severity == engine::Severity::error &&
             problem.path.starts_with(Label("{}[{}]", object.table, object.item).view());
    });
  }

  // Places are in pixels, and widths in units of the layout.
  Vec2 pixel_of(Vec2 place) const { return camera_.to_screen(place); }
  Vec2 pixel_of(Handle handle) const { return pixel_of(shapes_.place_of(handle)); }
  void line(Vec2 from, Vec2 to, double width, Colour colour) const {
    list_.line(from, to, width * unit_, colour);
  }
  void ring(Vec2 centre, double radius, double width, Colour colour) const {
    engine::ring(list_, centre, radius, width * unit_, colour);
  }

  void draw_path(std::span<const Vec2> path, bool closed, double width, Colour colour) const {
    OverdrawFilter filter(canvas_.size, width * unit_);
    for (std::size_t i = 0; i + (closed ? 0 : 1) < path.size(); ++i) {
      const Vec2 from = pixel_of(path[i]);
      const Vec2 to = pixel_of(path[(i + 1) % path.size()]);
      if (filter.admits(from, to)) line(from, to, width, colour);
    }
  }

  /// Each event's name at its source, and an arrow from there to all that answers it.
  void draw_links() const {
    // The links of what is selected stand out from the rest.
    const auto ink_of = [&](const Link& link) {
      return colour_of(link.handle,
                       marked(link.source) || marked(link.handle.whole()) ? event_ink : event_ink.faded(0.6));
    };
    for (const Link& link : shapes_.links()) draw_link(link.from, link.to, ink_of(link));
    for (const Link& link : shapes_.links())
      draw_tag(pixel_of(link.tag), word_for(link.handle.part), ink_of(link));
    for (const Figure& figure : shapes_.figures()) {
      if (figure.geometry.fires && !figure.geometry.fires->empty()) draw_event_name(figure);
    }
    if (editor_.in(Kind::link) && !editor_.hovered())
      draw_link(editor_.gesture()->path.front(), editor_.gesture()->path.back(), ink::amber);
  }

  /// An arrow that stops short of the handle at each end.
  void draw_link(Vec2 source, Vec2 target, Colour colour) const {
    const Vec2 from = pixel_of(source);
    const Vec2 to = pixel_of(target);
    const Vec2 way = engine::direction(to - from);
    const Vec2 gap = way * std::min(12 * unit_, engine::length(to - from) / 4);
    line(from + gap, to - gap, 1.3, colour);
    draw_chevron(canvas_, to - gap, way, 6 * unit_, colour);
  }

  void draw_tag(Vec2 centre, std::string_view words, Colour colour) const {
    const TextStyle style = canvas_.text(10.5, Colour{colour.r, colour.g, colour.b, 255}, Align::centre);
    const Vec2 half{style.width_of(words) / 2 + 5 * unit_, 8 * unit_};
    engine::rounded_rectangle(list_, {centre - half, centre + half}, 7 * unit_, ink::panel.faded(0.9),
                              colour.faded(0.7));
    list_.text(centre, words, style);
  }

  /// Above a pickup or a stop, whose other words are below it, and else under the figure's top or its circle.
  /// A timer says how long it takes.
  void draw_event_name(const Figure& figure) const {
    const Geometry& geometry = figure.geometry;
    Vec2 at = pixel_of(Vec2{figure.centre.x, figure.bounds.max.y});
    const double gap =
        (geometry.radius ? *geometry.radius * camera_.zoom : 0) + (geometry.placed() ? 10 : 19) * unit_;
    at.y += geometry.pad || figure.handle.table == "pickup" ? -gap : gap;
    const double delay =
        figure.handle.table == "trigger" ? editor_.design().triggers[figure.handle.item].delay : 0;
    Label words("{}", *geometry.fires);
    if (delay > 0) words.add(", {} s", delay);
    // A timer is too near the world's side for a centred name.
    const bool timer = !geometry.placed() && !geometry.pad;
    if (timer) at.x -= 10 * unit_;
    list_.text(at, words, canvas_.text(11.5, event_ink, timer ? Align::left : Align::centre));
  }

  /// A thin line shows the edges that are buried. On a large level those would hide the ground.
  void draw_figures() const {
    constexpr std::size_t most_thin_lines = 2000;
    const std::optional<std::vector<Vec2>>& points = editor_.design().points;
    if (points && points->size() <= most_thin_lines) draw_path(*points, false, 1, ink::guide.faded(0.3));
    std::size_t lines = 0;
    for (const Figure& figure : shapes_.figures()) {
      const Geometry& geometry = figure.geometry;
      if (geometry.corners) lines += geometry.corners->size();
      if (!geometry.corners || lines <= most_thin_lines || marked(figure.handle) || has_error(figure.handle))
        draw_body(figure);
      if (geometry.motion) draw_motion(figure);
      if (geometry.rope) draw_errand(figure);
      const double gap = geometry.angle ? shapes_.hull_radius() : 0;
      if (geometry.arrow) draw_arrow(figure.handle.with(Part::arrow), gap, *geometry.arrow == Vec2{0, 0});
    }
  }

  void draw_motion(const Figure& figure) const {
    const Motion& motion = *figure.geometry.motion;
    if (motion.spin != 0) draw_spin(figure);
    if (!motion.travels()) return;
    if (!motion.path) return draw_arrow(figure.handle.with(Part::travel), 0, false);
    const Vec2 home = pixel_of(figure.centre);
    Vec2 from = home;
    const auto go_to = [&](Vec2 to) {
      line(from, to, 1.6, ink::guide);
      if (to != from)
        draw_chevron(canvas_, engine::mix(from, to, 0.5), engine::direction(to - from), 5 * unit_,
                     ink::guide);
      from = to;
    };
    for (const Vec2 offset : *motion.path) go_to(pixel_of(figure.centre + offset));
    if (motion.pattern == Pattern::loop) go_to(home);
  }

  /// The circle that it sweeps, and an arrow round that which is as long as one second's turn.
  void draw_spin(const Figure& figure) const {
    constexpr int steps = 24;
    const Handle handle = figure.handle.with(Part::spin);
    const Vec2 pivot = pixel_of(figure.pivot());
    const Vec2 tip = pixel_of(handle) - pivot;
    const double degrees = engine::bearing(tip * Vec2{1, -1});
    const auto at = [&](int step) {
      return pivot + way_on_screen(engine::heading(degrees * step / steps)) * engine::length(tip);
    };
    const Colour colour = colour_of(handle, ink::guide);
    ring(pivot, figure.arm() * camera_.zoom, 1, ink::guide.faded(0.3));
    line(pivot, at(0), 1, colour.faded(0.35));
    for (int step = 0; step < steps; ++step) line(at(step), at(step + 1), 1.6, colour);
    draw_head(at(steps), engine::direction(at(steps) - at(steps - 1)), colour);
  }

  /// A load's rope, and an arrow to its pad.
  void draw_errand(const Figure& figure) const {
    const Handle rope = figure.handle.with(Part::rope);
    const Handle destination = figure.handle.with(Part::destination);
    const Vec2 centre = pixel_of(figure.centre);
    const Vec2 tip = pixel_of(destination);
    line(centre, pixel_of(rope), 1, colour_of(rope, ink::guide).faded(0.6));
    draw_dashes(canvas_, centre, tip, colour_of(destination, ink::cargo).faded(0.6));
    draw_head(tip, engine::direction(tip - centre), colour_of(destination, ink::cargo));
  }

  void draw_body(const Figure& figure) const {
    const Geometry& geometry = figure.geometry;
    const bool wrong = has_error(figure.handle);
    Colour usual = geometry.deck || geometry.pad ? canvas_.palette.pad : ink::guide.faded(0.3);
    // Nothing else shows a trigger.
    if (figure.handle.table == "trigger") usual = event_ink.faded(0.8);
    const Colour colour = wrong ? ink::danger : colour_of(figure.handle, usual);
    const double width = marked(figure.handle) || wrong ? 2 : 1;
    const Vec2 centre = pixel_of(figure.centre);
    if (geometry.corners) draw_path(*geometry.corners, true, width, colour);
    if (geometry.deck)
      draw_path(std::array{figure.bounds.min, figure.bounds.max}, false, marked(figure.handle) ? 4 : 1.5,
                colour);
    if (geometry.size) draw_path(corners_of(figure.bounds), true, width, colour);
    if (geometry.radius) ring(centre, *geometry.radius * camera_.zoom, width, colour);
    if (geometry.words)
      draw_dashed_box(canvas_, on_screen(camera_, box_of_words(figure, ui_.stage().pointer().radius)),
                      colour);
    if (geometry.angle) {
      const double radius = std::max(1.3 * shapes_.hull_radius() * camera_.zoom, 6 * unit_);
      ring(centre, radius, width, colour);
    }
    if (geometry.placed()) return;
    list_.dot(centre, 10 * unit_, colour);
    list_.dot(centre, 8.6 * unit_, ink::panel);
    if (geometry.pad)
      return list_.text(centre, Label("{}", figure.handle.item + 1),
                        canvas_.text(11.5, colour, Align::centre));
    for (const Vec2 hand : {Vec2{0, -6}, Vec2{4, 2}}) line(centre, centre + hand * unit_, 1.4, colour);
  }

  /// A line that begins `gap` from the object's centre, and ends in an open head. A faint one is still zero.
  void draw_arrow(Handle handle, double gap, bool faint) const {
    const Vec2 centre = pixel_of(handle.whole());
    const Vec2 tip = pixel_of(handle);
    const Colour colour = colour_of(handle, ink::guide);
    const Vec2 way = engine::direction(tip - centre);
    line(centre + way * (gap * camera_.zoom), tip - way * (3.25 * unit_), faint ? 1 : 1.6,
         colour.faded(faint ? 0.35 : 1));
    draw_head(tip, way, colour);
  }

  void draw_head(Vec2 tip, Vec2 way, Colour colour) const {
    const double head = 6.5 * unit_;
    const Vec2 aside = engine::perpendicular(way) * (0.7 * head);
    const Vec2 base = tip - way * (0.5 * head);
    list_.outline(std::array{tip + way * head, base + aside, base - aside}, 1.6 * unit_, colour);
  }

  /// A knob in the middle would hide the lander, a stop's number, what a pickup is, or a letter.
  bool has_knob(Handle handle) const {
    const bool has_head = handle.part == Part::arrow || handle.part == Part::travel ||
                          handle.part == Part::spin || handle.part == Part::destination;
    if (handle.part != Part::whole) return !has_head && !handle.is_link();
    const Geometry& geometry = shapes_.figure_of(handle).geometry;
    return geometry.deck || geometry.size;
  }

  /// What the selection turns or grows about.
  void draw_pivot() const {
    const bool dragging = editor_.in(Kind::reshape);
    const Vec2 at = pixel_of(dragging ? editor_.gesture()->transform.centre : editor_.pivot());
    ring(at, 5 * unit_, 1.4, ink::amber);
    if (ui_.stage().has_cursor()) line(at, ui_.stage().cursor(), 1, ink::amber.faded(0.4));
  }

  /// Of points that crowd together at this zoom, only the first gets a knob.
  void draw_knobs() const {
    std::optional<Vec2> last;
    OverdrawFilter filter(canvas_.size, 3 * unit_);
    for (const PlacedHandle& placed : shapes_.handles_in(camera_.visible())) {
      const Handle handle = placed.handle;
      if (!has_knob(handle)) continue;
      const Vec2 at = pixel_of(placed.at);
      if (handle.in_outline() && last && std::abs(at.x - last->x) < 3 * unit_ &&
          std::abs(at.y - last->y) < 12 * unit_ && !hovered(handle))
        continue;
      if (handle.in_outline() && !hovered(handle) && !filter.admits(at, at)) continue;
      if (handle.in_outline()) last = at;
      const Colour colour = colour_of(handle, handle.table == "pad" ? canvas_.palette.pad : ink::guide);
      const double radius = ((handle.in_outline() ? 3.6 : 4.4) + (hovered(handle) ? 1.8 : 0)) * unit_;
      list_.dot(at, radius, colour);
      if (!selected(handle) && handle != Handle{"pad", handle.item})
        list_.dot(at, radius - 1.4 * unit_, ink::panel);
    }
  }

  void draw_gesture(const Gesture& gesture) const {
    if (gesture.kind == Kind::box) {
      const Box box = Box::around(pixel_of(gesture.path.front()), pixel_of(gesture.path.back()));
      engine::rectangle(list_, box, ink::amber.faded(0.08));
      list_.outline(corners_of(box), unit_, ink::amber.faded(0.8));
    }
    if (gesture.kind == Kind::sketch) draw_path(gesture.path, false, 1.2, ink::amber.faded(0.5));
    if (gesture.kind != Kind::lasso && gesture.kind != Kind::corners) return;
    draw_path(gesture.path, false, 1.8, ink::amber);
    draw_path(std::array{gesture.path.back(), gesture.path.front()}, false, 1, ink::amber.faded(0.35));
    ring(pixel_of(gesture.path.front()), 8 * unit_, 1.4, ink::amber);
    if (gesture.kind != Kind::corners) return;
    for (const Vec2 corner : gesture.path) list_.dot(pixel_of(corner), 3.2 * unit_, ink::amber);
  }

  /// Where a click would land.
  void draw_aim() const {
    const Pointer pointer = ui_.stage().pointer();
    if (ui_.lit(Button::fly_here)) {
      const Craft& craft = editor_.design().craft;
      const std::size_t stop = ui_.take_off_at_cursor().stop;
      const auto pad =
          stop > 0 ? pad_named(editor_.design(), editor_.design().stops[stop - 1].pad) : std::nullopt;
      const Vec2 at = pad ? shapes_.place_of({"pad", *pad}) + Vec2{0, craft.size.y / 2} : pointer.at;
      return sketch_lander(list_, Pose::at(camera_, craft, at, 0), ink::amber);
    }
    const bool draws = editor_.uses(Tool::Action::point) || editor_.uses(Tool::Action::sketch) ||
                       editor_.uses(Tool::Action::place) || editor_.uses(Tool::Action::lasso);
    if (!draws || editor_.hovered()) return;
    const Vec2 at = pixel_of(snapped(pointer.at, pointer.step()));
    for (const Vec2 arm : {Vec2{6, 0}, Vec2{0, 6}}) line(at - arm * unit_, at + arm * unit_, 1.4, ink::amber);
  }

  const Canvas& canvas_;
  const EditorUi& ui_;
  const Editor& editor_ = ui_.editor();
  const Shapes& shapes_ = editor_.shapes();
  const Camera& camera_ = ui_.viewport().camera();
  engine::DrawList& list_ = canvas_.list;
  double unit_ = canvas_.ui_scale;
};

}  // namespace

Label name_of(const Shapes& shapes, Handle handle) {
  if (handle.part == Part::point) return Label("point {}", handle.item + 1);
  const Label object =
      handle.whole() == Handle::start() ? Label("the start") : Label("{} {}", handle.table, handle.item + 1);
  if (handle.part == Part::whole) return object;
  if (handle.is_link()) return Label("{} {}", object.view(), word_for(handle.part));
  Label part("{}", handle.part == Part::arrow ? shapes.figure_of(handle).geometry.arrow_name
                                              : word_for(handle.part));
  if (handle.part == Part::corner || handle.part == Part::waypoint) part.add(" {}", handle.corner + 1);
  return part.add(" of {}", object.view());
}

void draw_handles(const Canvas& canvas, const EditorUi& ui) {
  HandlePainter(canvas, ui).draw();
}

}  // namespace lander
