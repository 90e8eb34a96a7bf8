#include "game/editor/ui/editor_view.hpp"

#include <utility>

#include "game/levels/event_names.hpp"
#include "game/sim/step.hpp"
#include "game/view/effects/lander_figure.hpp"
#include "game/view/strokes.hpp"
#include "game/view/world/sky.hpp"

namespace lander {
namespace {

void keep_drawable_terrain(std::vector<Vec2>& points, double width) {
  std::erase_if(points, [&](Vec2 point) { return point.x < 0 || point.x > width; });
  std::ranges::stable_sort(points, {}, [](Vec2 point) { return point.x; });
  if (points.size() < 2) points = {{0, 0}, {width, 0}};
}

void keep_drawable_pads(std::vector<PadDesign>& pads, double width) {
  for (PadDesign pad : std::exchange(pads, {})) {
    const auto meets = [&](const PadDesign& other) {
      return !pad.floating && !other.floating && pad.left <= other.right && other.left <= pad.right;
    };
    if (!pad.floating) {
      pad.motion = {};
      pad.presence = {};
    }
    if (pad.left >= 0 && pad.left < pad.right && pad.right <= width && std::ranges::none_of(pads, meets))
      pads.push_back(pad);
  }
}

template <class Kind>
void keep_drawable_outlines(std::vector<Kind>& objects, std::size_t fewest_corners, double width) {
  for (Kind& object : objects) object.points = engine::distinct_corners(std::move(object.points));
  std::erase_if(objects, [&](const Kind& object) {
    const std::size_t corners = object.points.size();
    if (corners < fewest_corners || (corners > 2 && engine::find_crossing(object.points))) return true;
    const engine::Box bounds = engine::bounds_of(object.points);
    return bounds.min.x < 0 || bounds.max.x > width;
  });
}

/// The ground of the level in the editor. Where that is not valid, this has as much as can be filled in, and
/// is only for drawing.
SceneryPtr preview_of(const Editor& editor) {
  if (editor.built().level) return scenery_of(editor.built().level);
  Design design = editor.shapes().written_out();
  keep_drawable_terrain(*design.points, design.world.width);
  keep_drawable_pads(design.pads, design.world.width);
  keep_drawable_outlines(design.rocks, 3, design.world.width);
  keep_drawable_outlines(design.decor, 2, design.world.width);
  design.stops.clear();
  Rules rules = rules_of(design);
  return scenery_of(std::make_shared<const Level>(Level{std::move(design), std::move(rules)}));
}

/// Calls `visit(value, is_major)` for each multiple of `step` from `low` to `high`.
template <class Visit>
void for_each_grid_line(double low, double high, double step, Visit visit) {
  for (auto i = std::llround(std::ceil(low / step)); static_cast<double>(i) * step <= high; ++i)
    visit(tidy(static_cast<double>(i) * step), i % 10 == 0);
}

/// The numbered lines always show, and those between them while they snap.
void draw_grid(const Canvas& canvas, const Viewport& viewport, bool snapping) {
  const Camera& camera = viewport.camera();
  const Box& stage = viewport.stage();
  const Box view = Box::around(camera.to_world(stage.min), camera.to_world(stage.max));
  const TextStyle style = canvas.text(10.5, canvas.palette.label.faded(0.8));
  const auto rule = [&](Vec2 from, Vec2 size, bool major) {
    if (major || snapping)
      engine::rectangle(canvas.list, Box::at(from, size), canvas.palette.edge.faded(major ? 0.085 : 0.035));
  };
  for_each_grid_line(view.min.x, view.max.x, viewport.grid_step(), [&](double value, bool major) {
    const double x = std::floor(camera.to_screen({value, 0}).x);
    rule({x, stage.min.y}, {1, stage.size().y}, major);
    if (!major) return;
    const Label number("{}", value);
    const Vec2 at{x + 4 * canvas.ui_scale, stage.max.y - 9 * canvas.ui_scale};
    if (at.x + style.width_of(number) <= stage.max.x) canvas.list.text(at, number, style);
  });
  for_each_grid_line(view.min.y, view.max.y, viewport.grid_step(), [&](double value, bool major) {
    const double y = std::floor(camera.to_screen({0, value}).y);
    rule({0, y}, {stage.size().x, 1}, major);
    if (major && y > stage.min.y + 16 * canvas.ui_scale && y < stage.max.y - 16 * canvas.ui_scale)
      canvas.list.text({4 * canvas.ui_scale, y - 8 * canvas.ui_scale}, Label("{}", value), style);
  });
}

/// What the game's camera frames.
void draw_world_frame(const Canvas& canvas, const Camera& camera, const World& world) {
  const Box frame = on_screen(camera, Box{{0, 0}, {world.width, world.height}});
  const auto near = [&](Vec2 at) {
    return Vec2{std::clamp(at.x, -2.0, canvas.size.x + 2), std::clamp(at.y, -2.0, canvas.size.y + 2)};
  };
  canvas.list.outline(corners_of({near(frame.min), near(frame.max)}), canvas.ui_scale,
                      canvas.palette.label.faded(0.45));
}

void draw_start(const Canvas& canvas, const Camera& camera, const Design& design) {
  const Pose pose = Pose::at(camera, design.craft, design.start_position(), design.angle);
  for (const LanderPart& part : lander_parts(design.shape)) fill_part(canvas, part, pose);
  for (const LanderPart& part : lander_parts(design.shape)) stroke_part(canvas, part, pose, part.edge);
}

void draw_proof(const Canvas& canvas, const Camera& camera, const Design& design, const Proof& proof,
                double ticks) {
  // The route keeps to the world itself, wherever the view is.
  const World& world = design.world;
  const Colour colour = proof.landed() ? ink::route : ink::danger;
  const std::size_t stride = proof.route.size() / 500 + 1;
  for (std::size_t i = 0; i + 1 < proof.route.size(); i += stride) {
    const Vec2 from = proof.route[i];
    const Vec2 to =
        from + offset_between(world, from, proof.route[std::min(i + stride, proof.route.size() - 1)]);
    canvas.list.line(camera.to_screen(from), camera.to_screen(to), 1.5 * canvas.ui_scale,
                     mix(canvas.palette.sky_bottom, colour, 0.8));
  }
  sketch_lander(canvas.list, Pose::at(camera, design.craft, proof.end.position, proof.end.angle), colour);
  if (ticks <= 0 || ticks >= proof.end.tick) return;
  const auto last = static_cast<double>(proof.route.size() - 1);
  const Vec2 then = proof.route[static_cast<std::size_t>(std::round(last * ticks / proof.end.tick))];
  engine::ring(canvas.list, camera.to_screen(then), hull_radius(design.craft.size) * camera.zoom,
               2 * canvas.ui_scale, colour);
}

/// The world leaves out a sign that is not there at the time shown, and its author still needs to read it.
void draw_absent_signs(const Canvas& canvas, const Shot& shot) {
  for (const Sign& sign : shot.level().design.signs) {
    if (numbers_of(sign.presence, shot.rules().events).holds(shot.events())) continue;
    engine::clipped_text(canvas.list, shot.camera.to_screen(sign.position), sign.text,
                         canvas.text(13, ink::text.faded(0.4), Align::centre), 280 * canvas.ui_scale);
  }
}

/// Says what is wrong above the place, or below it where there is no room. It gives way to earlier notes.
void draw_problem_note(const Canvas& canvas, const Box& stage, Vec2 at, const Problem& problem, Colour colour,
                       std::vector<Box>& taken) {
  const double ui_scale = canvas.ui_scale;
  const TextStyle style = canvas.text(12, colour);
  const double width =
      std::min({style.width_of(problem.message), 280 * ui_scale, stage.size().x - 40 * ui_scale});
  const std::size_t lines = engine::wrapped_line_count(problem.message, style.characters_in(width));
  const Vec2 size{width + 18 * ui_scale, (10 + 16 * static_cast<double>(lines)) * ui_scale};
  const double above = at.y - 30 * ui_scale - size.y;
  const Box box =
      Box::at({std::max(std::min(at.x - size.x / 2, stage.max.x - size.x - 4 * ui_scale), 4 * ui_scale),
               above > stage.min.y ? above : std::max(at.y + 30 * ui_scale, stage.min.y)},
              size);
  if (std::ranges::any_of(taken, [&](const Box& other) { return other.overlaps(box); })) return;
  taken.push_back(box);
  engine::rounded_rectangle(canvas.list, box, 5 * ui_scale, ink::panel.faded(0.88), colour.faded(0.6));
  engine::wrapped_text(canvas.list, box.min + Vec2{9, 13} * ui_scale, problem.message, style,
                       {width, 16 * ui_scale, lines});
}

void draw_problems(const Canvas& canvas, const EditorUi& ui) {
  constexpr std::size_t most_notes = 3;
  const Viewport& viewport = ui.viewport();
  Box room = viewport.stage();
  if (ui.stage().time.shown()) room.min.y = ui.stage().time.bottom();
  std::vector<Box> notes;
  for (const Problem& problem : ui.problems()) {
    if (!problem.where) continue;
    const Vec2 at = viewport.camera().to_screen(*problem.where);
    if (!viewport.stage().contains(at)) continue;
    const Colour colour = ink::of(problem.severity);
    engine::glow(canvas.list, at, 34 * canvas.ui_scale, colour.faded(0.3));
    engine::ring(canvas.list, at, 18 * canvas.ui_scale, 2 * canvas.ui_scale, colour);
    if (notes.size() < most_notes) draw_problem_note(canvas, room, at, problem, colour, notes);
  }
}

}  // namespace

void EditorView::draw(const Canvas& canvas, const EditorUi& ui) {
  const Editor& editor = ui.editor();
  const Design& design = editor.design();
  const Camera& camera = ui.viewport().camera();
  if (revision_ != editor.revision() || !scenery_) scenery_ = preview_of(editor);
  revision_ = editor.revision();
  // With every stop made, no pad is marked as the next, and the stops' own handles number them.
  State moment = ui.stage().time.rehearsal().state(scenery_->level->rules);
  moment.stops_made = UINT8_MAX;
  const Shot shot{
      .scenery = scenery_.get(), .camera = camera, .ticks = ui.stage().time.ticks(), .lander = moment};

  draw_landscape(canvas, shot, std::nullopt, {}, {});
  world_.draw(canvas, shot);
  label_world(canvas, shot);
  draw_absent_signs(canvas, shot);
  draw_sides(canvas, shot);
  draw_grid(canvas, ui.viewport(), ui.lit(Button::grid));
  draw_world_frame(canvas, camera, design.world);
  if (const Proof* proof = ui.proof()) draw_proof(canvas, camera, design, *proof, shot.ticks);
  draw_start(canvas, camera, design);
  draw_handles(canvas, ui);
  draw_problems(canvas, ui);
}

}  // namespace lander
