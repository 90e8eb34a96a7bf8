#include "game/view/objects/changes.hpp"
#include "game/view/objects/flow.hpp"
#include "game/view/objects/painters.hpp"
#include "game/view/strokes.hpp"

// A field's look gives its colour and its body. Whatever the look, motes show each of its forces, a wash
// shows its extent, and a dial shows when it next switches.
namespace lander {
namespace {

Colour tint_of(const Field& field) {
  switch (field.shown_look()) {
    case FieldLook::water: return rgb(0x6fd4f5);
    case FieldLook::steam: return rgb(0xf1f0f4);
    case FieldLook::gravity: return ink::pull;
    default: return rgb(0xb4dcff);
  }
}

/// Water within other water is a current, and has no surface.
bool is_open_water(const Shot& shot, const Field& field) {
  const Vec2 top{field.position.x, field.box().max.y};
  return field.shown_look() == FieldLook::water &&
         std::ranges::none_of(shot.rules().fields, [&](const Field& other) {
           return other.shown_look() == FieldLook::water && other.presence.holds(shot.events()) &&
                  other.box().contains(top) && other.box().max.y > top.y;
         });
}

bool is_replaced(const Rules& rules, const Field& field) {
  return std::ranges::any_of(rules.fields, [&](const Field& other) { return takes_over(other, field); });
}

/// The dial stays on the part of the field that is in view.
Vec2 dial_place(const Canvas& canvas, const Box& box) {
  const double room = 22 * canvas.ui_scale;
  const double top = std::max(box.min.y, canvas.stage().min.y) + room;
  return {(std::max(box.min.x, 0.0) + std::min(box.max.x, canvas.size.x)) / 2,
          std::min(top, std::max(box.centre().y, box.max.y - room))};
}

/// The dial empties while the field is on, and fills while it is off. It points the way of the push, and
/// swells into a warning before the field comes on.
void fill_dial(const Flow& flow) {
  const Canvas& canvas = flow.canvas;
  const double share = cycle_share(flow.field.period, flow.field.phase, flow.shot.ticks);
  const double radius = (10 + 3 * flow.warning) * canvas.ui_scale;
  const Vec2 at = dial_place(canvas, flow.box);
  const Colour tint = mix(tint_of(flow.field).faded(share < 0.5 ? 1 : 0.6), ink::amber, 3 * flow.warning);
  soft_disc(canvas, at, 1.3 * radius, ink::panel.faded(0.8));
  soft_ring(canvas, at, radius, 2.4 * canvas.ui_scale, tint, share < 0.5 ? 1 - 2 * share : 2 * share - 1);
  if (flow.way == Vec2{0, 0}) return soft_disc(canvas, at, radius * (share < 0.5 ? 0.45 : 0.2), tint);
  soft_chevron(canvas, at + flow.way * (0.25 * radius), flow.way, 0.42 * radius, tint);
}

/// Marks at the corners of a field that is not always there to see.
void fill_corners(const Canvas& canvas, const Box& box, Colour colour) {
  const double arm = std::min({12 * canvas.ui_scale, box.size().x / 3, box.size().y / 3});
  for (const Vec2 way : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
    const Vec2 corner = box.centre() + way * box.size() * 0.5;
    soft_line(canvas, corner, corner - Vec2{way.x * arm, 0}, 1.3, colour);
    soft_line(canvas, corner, corner - Vec2{0, way.y * arm}, 1.3, colour);
  }
}

void fill_air(const Flow& flow) {
  const FieldLook look = flow.field.shown_look();
  const Colour tint = tint_of(flow.field);
  const double strength = flow.shown * std::max({flow.power, 0.6 * flow.warning, 0.28});
  const double feather = std::min({1.2 * flow.unit, flow.box.size().x / 3, flow.box.size().y / 3});
  const double wash = look == FieldLook::gravity && flow.canvas.effects ? 0.045 : 0.08;
  soft_box(flow.canvas, flow.box.grown(-feather / 2), feather, tint.faded(wash * strength));
  if (flow.field.period > 0)
    fill_corners(flow.canvas, flow.box, mix(tint.faded(0.4), ink::amber, flow.warning).faded(flow.shown));
  if (flow.canvas.effects && look == FieldLook::gravity) fill_well(flow, tint);
  const bool billows = look == FieldLook::steam || (flow.way == Vec2{0, 0} && flow.field.pull == 0);
  if (flow.canvas.effects && billows) fill_billows(flow, tint);
  fill_streams(flow, tint.faded(0.9), billows || !flow.canvas.effects ? 1.4 : 0.95);
}

void fill_field(const Flow& flow) {
  const Colour tint = tint_of(flow.field);
  if (is_open_water(flow.shot, flow.field)) {
    // That it bears the lander up needs no saying.
    if (flow.way.y > -0.99) fill_streams(flow, tint.faded(0.8), 1.4);
  } else {
    fill_air(flow);
  }
  fill_spirals(flow, tint.faded(0.8));
}

void paint_field(const Canvas& canvas, const Shot& shot, Layer layer, const Field& field) {
  const Box box = on_screen(shot.camera, field.box());
  if (!box.overlaps(canvas.picture())) return;
  const Showing showing(shot, field.presence);
  // Water and steam are their own news. A gale or a pull that can be switched off has the switch's badge.
  const bool has_badge = field.shown_look() == FieldLook::wind || field.shown_look() == FieldLook::gravity;
  const EventSet awaited = has_badge ? awaited_by(shot, field.presence) : 0;
  if (layer == Layer::behind_ground && showing.ghost) fill_corners(canvas, box, tint_of(field).faded(0.45));
  if (layer == Layer::fill) fill_badges(canvas, shot, box.centre(), awaited);
  if (showing.opacity() == 0 || (!showing.here && is_replaced(shot.rules(), field))) return;
  const Flow flow(canvas, shot, field, showing.opacity());
  if (layer == Layer::deep && is_open_water(shot, field)) fill_water(flow);
  if (layer == Layer::behind_ground) fill_field(flow);
  if (layer == Layer::fill && field.period > 0 && showing.here) fill_dial(flow);
  if (layer == Layer::air && is_open_water(shot, field)) stroke_water(flow);
}

}  // namespace

void paint(const Canvas& canvas, const Shot& shot, Layer layer, std::span<const Field>) {
  if (layer != Layer::deep && layer != Layer::behind_ground && layer != Layer::fill && layer != Layer::air)
    return;
  for (const Field& field : shot.rules().fields)
    shot.for_each_copy(field.size.x / 2, [&](const Shot& copy) { paint_field(canvas, copy, layer, field); });
}

void paint(const Thumbnail& thumbnail, Layer layer, std::span<const Field>) {
  if (layer != Layer::behind_ground) return;
  engine::DrawList& list = thumbnail.canvas.list;
  for (const Field& field : thumbnail.scenery.level->rules.fields) {
    if (!field.presence.holds({})) continue;
    const Box area = Box::around(thumbnail.place(field.box().min), thumbnail.place(field.box().max));
    const Colour tint = tint_of(field);
    switch (field.shown_look()) {
      case FieldLook::water:
        engine::rectangle(list, area, rgb(0x2a9ac4).faded(0.7), rgb(0x0a2c5c).faded(0.8));
        break;
      case FieldLook::gravity:
        engine::disc(list, area.centre(), std::min(area.size().x, area.size().y) / 2, tint.faded(0.7),
                     tint.faded(0));
        break;
      default: engine::rectangle(list, area, tint.faded(field.push.y > 0 ? 0.08 : 0.2), tint.faded(0.26));
    }
  }
}

void add_landmarks(Landmarks& landmarks, std::span<const Field>) {
  const Shot& shot = landmarks.shot;
  for (const Field& field : shot.rules().fields) {
    if (field.period == 0 || !field.presence.holds(shot.events())) continue;
    const Vec2 dial = dial_place(landmarks.canvas, on_screen(shot.camera, field.box()));
    landmarks.add({field.position.x, shot.camera.to_world(dial).y}, Vec2{16, 16} * landmarks.canvas.ui_scale);
  }
}

}  // namespace lander
