#include "game/levels/kinds/kinds.hpp"

#include "engine/core/trigonometry.hpp"
#include "game/editor/model/edits.hpp"
#include "game/editor/model/links.hpp"
#include "game/editor/model/tool.hpp"

// What each kind of object is in the editor: its geometry, and the tools that make one. A new object does
// something from the first, so that it draws no warning. Only a trigger waits to be linked.
namespace lander {
namespace {

using Tools = std::vector<Tool>;

/// The size of what a click gives, in hull widths.
constexpr double usual_size = 4;

/// From corner to corner, and square with Shift. A click gives a square round the pointer.
engine::Box dragged_box(const Design& design, const Drag& drag) {
  const double step = drag.to.step();
  const Vec2 from = snapped(drag.from, step);
  if (!drag.moved)
    return engine::Box{from, from}.grown(std::max(snapped(usual_size * design.craft.size.x / 2, step), step));
  const Vec2 span = snapped(drag.to.at, step) - from;
  Vec2 size{std::max(std::abs(span.x), step), std::max(std::abs(span.y), step)};
  if (drag.to.additive) size = Vec2{1, 1} * std::max(size.x, size.y);
  return engine::Box::around(from, from + Vec2{std::copysign(size.x, span.x), std::copysign(size.y, span.y)});
}

// Pads

Geometry geometry(PadDesign& pad) {
  return {.deck = &pad, .motion = &pad.motion};
}

template <bool Floating>
void place_pad(Design& design, const Shapes& shapes, const Drag& drag) {
  const double step = drag.to.step();
  const double usual_width = usual_size * design.craft.size.x;
  double left = snapped(std::min(drag.from.x, drag.to.at.x), step);
  double right = snapped(std::max(drag.from.x, drag.to.at.x), step);
  if (!drag.moved) {
    left = snapped(drag.from.x - usual_width / 2, step);
    right = tidy(left + std::max(snapped(usual_width, step), step));
  }
  PadDesign pad{within_width(design, {left, 0}).x, within_width(design, {right, 0}).x};
  if (pad.left >= pad.right) return;
  pad.floating = Floating;
  const bool on_ground = !Floating && !shapes.profile().empty() &&
                         std::abs(height_at(shapes.profile(), drag.from.x) - drag.from.y) <= drag.to.radius;
  if (!on_ground) pad.y = snapped(drag.from, step).y;
  design.pads.push_back(pad);
}

Tools tools_for(std::vector<PadDesign> Design::*) {
  return {{"Pad", "4", "Drag a pad from end to end, or click for a usual one.", place_pad<false>},
          {"Slab", "7", "Drag a floating pad from end to end, or click.", place_pad<true>}};
}

// Rocks

Geometry geometry(Rock& rock) {
  return {.corners = &rock.points, .motion = &rock.motion, .can_spin = true};
}

void place_oval(Design& design, const Shapes&, const Drag& drag) {
  const engine::Box box = dragged_box(design, drag);
  std::vector<Vec2> corners;
  for (int degrees = 0; degrees < 360; degrees += 15)
    corners.push_back(tidy(box.centre() + snapped(engine::heading(degrees) * box.size() * 0.5, finest_step)));
  add_outline(design, "rock", std::move(corners));
}

Tools tools_for(std::vector<Rock> Design::*) {
  return {{"Rock", "5", "Drag round a rock, or click out its corners.", nullptr, Tool::Action::lasso},
          {"Round", "6", "Drag out an oval rock. Begin with Shift for a circle.", place_oval}};
}

// Stops

Geometry geometry(StopDesign& stop) {
  return {.pad = &stop.pad};
}

Tools tools_for(std::vector<StopDesign> Design::*) {
  return {
      {"Stop", "S", "Click the pads in the order in which to land on them.", nullptr, Tool::Action::stop}};
}

// Pickups

Geometry geometry(Pickup& pickup) {
  return {.centre = &pickup.position, .radius = &pickup.radius};
}

void place_pickup(Design& design, const Shapes&, const Drag& drag) {
  const double step = drag.to.step();
  Pickup pickup{.position = within_width(design, snapped(drag.from, step)),
                .fuel = std::max(std::round(design.fuel / 4), 1.0)};
  if (drag.moved) pickup.radius = as_length(snapped(engine::length(drag.to.at - pickup.position), step));
  design.pickups.push_back(pickup);
}

Tools tools_for(std::vector<Pickup> Design::*) {
  return {{"Pickup", "8", "Click for fuel or points to collect, or drag its radius.", place_pickup}};
}

// Fields

Geometry geometry(Field& field) {
  return {.centre = &field.position,
          .size = &field.size,
          .pulse = &field.period,
          .arrow = &field.push,
          .arrow_name = "push"};
}

void place_field(Design& design, const Shapes&, const Drag& drag) {
  const engine::Box box = dragged_box(design, drag);
  const double lift = std::clamp(std::round(1.5 * design.world.gravity), 1.0, farthest);
  design.fields.push_back({tidy(box.centre()), as_size(box.size()), {0, lift}});
}

Tools tools_for(std::vector<Field> Design::*) {
  return {{"Field", "9", "Drag out a box that pushes. Its arrow is the push.", place_field}};
}

// Signs

Geometry geometry(Sign& sign) {
  return {.centre = &sign.position, .words = &sign.text};
}

void place_sign(Design& design, const Shapes&, const Drag& drag) {
  const Vec2 at = drag.moved ? drag.to.at : drag.from;
  design.signs.push_back({within_width(design, snapped(at, drag.to.step())), "Sign"});
}

Tools tools_for(std::vector<Sign> Design::*) {
  return {{"Sign", "0", "Click for a sign, and type its words in the panel.", place_sign}};
}

// Loads

Geometry geometry(Load& load) {
  return {.centre = &load.position,
          .radius = &load.radius,
          .least_radius = 1,
          .rope = &load.rope,
          .destination = &load.to};
}

/// It suits the lander's size and mass, lies on the ground if it is put near that, and is for the last stop's
/// pad.
void place_load(Design& design, const Shapes& shapes, const Drag& drag) {
  const double scale = shapes.hull_radius() / hull_radius(Craft{}.size);
  const auto scaled = [&](double usual) { return std::clamp(std::round(usual * scale), 1.0, farthest); };
  Load load{.position = within_width(design, snapped(drag.from, drag.to.step())),
            .radius = scaled(Load{}.radius),
            .mass = std::max(tidy(Load{}.mass * design.craft.mass), 0.001),
            .rope = scaled(Load{}.rope)};
  if (const std::optional<double> ground = shapes.ground_at(load.position.x);
      ground && std::abs(*ground + load.radius - drag.from.y) <= 2 * load.radius + drag.to.radius)
    load.position.y = std::min(std::ceil(*ground + load.radius), farthest);
  if (!design.stops.empty()) load.to = design.stops.back().pad;
  design.loads.push_back(load);
  const std::optional<std::size_t> pad =
      shapes.nearest_pad(drag.moved ? drag.to.at : design.start_position());
  if (pad && (drag.moved || load.to.empty())) send_to_pad(design, {"load", design.loads.size() - 1}, *pad);
}

Tools tools_for(std::vector<Load> Design::*) {
  return {{"Load", "L", "Click for a load, or drag from its place to its pad.", place_load}};
}

// Triggers

Geometry geometry(Trigger& trigger) {
  if (!trigger.position) return {};
  return {.centre = &*trigger.position, .size = &trigger.size};
}

void place_trigger(Design& design, const Shapes&, const Drag& drag) {
  Trigger trigger{.event = {free_event_name(design, drag.moved ? "trigger" : "timer")},
                  .delay = drag.moved ? 0.0 : 10.0};
  if (drag.moved) {
    const engine::Box box = dragged_box(design, drag);
    trigger.position = tidy(box.centre());
    trigger.size = as_size(box.size());
  }
  design.triggers.push_back(trigger);
}

Tools tools_for(std::vector<Trigger> Design::*) {
  return {{"Trigger", "B", "Drag out a box that fires an event, or click for a timer.", place_trigger}};
}

// Decor

Geometry geometry(Decor& decor) {
  return {.corners = &decor.points, .fewest_corners = 2};
}

Tools tools_for(std::vector<Decor> Design::*) {
  return {
      {"Decor", "D", "Draw a shape that is not solid, as you would a rock.", nullptr, Tool::Action::lasso}};
}

/// Every kind names its events in the same members.
template <class Kind>
Geometry geometry_with_events(Kind& object) {
  Geometry found = geometry(object);
  if constexpr (requires { object.event; }) found.fires = &object.event.name;
  if constexpr (requires { object.after; }) found.after = &object.after.names;
  if constexpr (requires { object.presence; }) {
    found.after = &object.presence.after.names;
    found.until = &object.presence.until.name;
  }
  return found;
}

Tools all_tools() {
  using enum Tool::Action;
  Tools all{{"Select", "1", "Drag a handle, or a box round several. Shift adds; Ctrl+A takes all.", nullptr,
             select},
            {"Point", "2", "Click to add a ground point, or a corner on a rock's edge.", nullptr, point},
            {"Sketch", "3", "Drag across to draw the ground freehand.", nullptr, sketch}};
  for_each_kind([&](auto list) {
    for (Tool tool : tools_for(list)) {
      tool.table = kind_of(list).table.name;
      all.push_back(tool);
    }
  });
  all.push_back({"Travel", "T", "Drag a rock or a pad as far as it is to travel.", nullptr, travel});
  all.push_back(
      {"Path", "P", "Click a rock or a pad, and then each place that it is to pass.", nullptr, path});
  all.push_back({"Spin", "W", "Drag a rock right or left to spin it. Then drag its pivot.", nullptr, spin});
  all.push_back(
      {"After", "A", "Drag from what fires an event to what then appears.", nullptr, link, {}, Part::after});
  all.push_back(
      {"Until", "U", "Drag from what fires an event to what then goes.", nullptr, link, {}, Part::until});
  all.push_back(
      {"Starts", "C", "Drag from what fires an event to what then moves.", nullptr, link, {}, Part::starts});
  // The number keys stand in the keyboard's order. Then come the other objects, motions and events.
  std::ranges::stable_sort(
      all, {}, [](const Tool& tool) { return std::string_view("1234567890SLDTPWBAUC").find(tool.key); });
  all.push_back({"Rotate", "R", "Drag round the selection to turn it.", nullptr, rotate});
  all.push_back({"Scale", "E", "Drag away from the selection's middle, or towards it.", nullptr, scale});
  return all;
}

}  // namespace

std::span<const Tool> tools() {
  static const Tools all = all_tools();
  return all;
}

Geometry geometry_of(Design& design, Handle handle) {
  if (handle.whole() == Handle::start()) {
    return {.centre = design.position ? &*design.position : nullptr,
            .angle = &design.angle,
            .arrow = &design.velocity,
            .arrow_name = "velocity",
            .way_at_rest = {0, -1}};
  }
  Geometry found;
  for_each_kind([&](auto list) {
    if (kind_of(list).table.name == handle.table && handle.item < (design.*list).size())
      found = geometry_with_events((design.*list)[handle.item]);
  });
  return found;
}

void write_out(Design& design, Handle handle) {
  if (handle == Handle::start()) design.position = design.start_position();
  if (handle.table == "pad" && design.pads.empty()) design.pads = pads_of(design);
}

}  // namespace lander
