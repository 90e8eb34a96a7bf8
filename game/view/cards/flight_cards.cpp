#include "game/sim/mission.hpp"
#include "game/view/cards/cards.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

constexpr CardStyle in_flight{.units = 416, .favourite = {0.5, 0.02}, .opacity = 0.88};

/// The text of the trigger that fired last, for as long as that takes to read.
std::string_view said_lately(const Level& level, const State& state) {
  std::string_view text;
  std::uint32_t latest = 0;
  for (const Trigger& trigger : level.rules.triggers) {
    const std::optional<std::uint8_t> event = trigger.event.number;
    if (trigger.text.empty() || !event || !state.events.has_fired(*event)) continue;
    const std::uint32_t tick = state.events.ticks[*event];
    const double seconds_to_read = 2.5 + static_cast<double>(trigger.text.size()) / 20;
    if (tick < latest || (state.tick - tick) * tick_seconds > seconds_to_read * level.design.time_scale)
      continue;
    latest = tick;
    text = trigger.text;
  }
  return text;
}

/// Whether it rests at the stop that it made last, or has only just left.
bool is_at_stop(const CardRoom& room, const Level& level, const State& state) {
  const std::size_t made = state.stops_made;
  if (made == 0) return false;
  if (state.resting()) return state.pad == level.rules.stops[made - 1].pad;
  const double since =
      room.landmarks->shot.seconds_since([&](const State& then) { return then.stops_made >= made; });
  return since < (room.canvas.compact ? 2.5 : 4) * level.design.time_scale;
}

}  // namespace

void draw_stop_card(const CardRoom& room, const Snapshot& flight, const FlightCaption& caption) {
  const Canvas& canvas = room.canvas;
  const Level& level = flight.level();
  const State& state = flight.state();
  const std::size_t made = state.stops_made;
  const Stop* const next = next_stop(level.rules, state);
  const KeyedText news(said_lately(level, state), canvas.keys);
  const bool at_stop = next && is_at_stop(room, level, state);
  if (!at_stop && !state.resting()) {
    if (!news.view().empty())
      draw_card(room, in_flight, [&](Sheet& sheet) { sheet.words(news.view(), ink::amber); });
    return;
  }

  const std::string_view too_soon = next->pad == state.pad ? "This stop does not count yet." : "";
  const KeyedText words(at_stop ? std::string_view(level.design.stops[made - 1].text) : too_soon,
                        canvas.keys);
  const bool to_lift_off = state.resting() && flight.by_player();
  draw_card(room, in_flight, [&](Sheet& sheet) {
    sheet.line(at_stop ? Label("STOP {} OF {} MADE", made, level.rules.stops.size()) : Label("RESTING"),
               canvas.heading(15, canvas.palette.pad));
    sheet.words(words.view(), ink::text, 8);
    sheet.words(news.view(), ink::amber, 8);
    if (at_stop) sheet.words(caption.split, ink::guide);
    sheet.hints({{canvas.keys.first(Act::thrust), to_lift_off ? "lift off" : ""}});
  });
}

void draw_dead_end_card(const CardRoom& room, const DeadEnd& dead_end, std::string_view next) {
  draw_card(room, in_flight, [&](Sheet& sheet) {
    sheet.line(dead_end.title, room.canvas.heading(15, ink::amber));
    sheet.words(dead_end.reason);
    sheet.hints({{Act::next, next}, {Act::restart, "try again"}, {Act::rewind, "rewind"}});
  });
}

void draw_pause_banner(const CardRoom& room) {
  draw_card(room, {.units = 340, .favourite = {0.5, 0.3}}, [&](Sheet& sheet) {
    sheet.line("PAUSED", room.canvas.heading(22, ink::amber));
    sheet.hints({{Act::pause, "resume"},
                 {Act::restart, "restart"},
                 {Act::menu, "menu"},
                 {Act::help, room.canvas.compact ? "help" : ""}});
  });
}

void draw_prompt(const Canvas& canvas, const Box& area, const Box& lander, std::string_view words,
                 bool urgent) {
  if (words.empty()) return;
  const double ui_scale = canvas.ui_scale;
  const KeyedText prompt(words, canvas.keys);
  const TextStyle style =
      canvas.text(canvas.compact ? 14 : 16, urgent ? ink::amber : ink::text, Align::centre);
  const double width = std::min(style.width_of(prompt.view()), area.size().x - 28 * ui_scale);
  const TextBlock block(prompt.view(), style.characters_in(width), 20, 3);
  const Vec2 size{width + 28 * ui_scale, (14 + block.units()) * ui_scale};
  // Above the lander it hides neither the path nor the pad. At the top of the picture it goes to one side,
  // or where there is no room for that, below.
  Vec2 corner{lander.centre().x - size.x / 2, lander.min.y - size.y - canvas.units(26, 4)};
  if (corner.y < area.min.y) {
    const double gap = 100 * ui_scale;
    corner = {lander.centre().x < area.centre().x ? lander.max.x + gap : lander.min.x - gap - size.x,
              area.min.y};
  }
  corner.x = std::max(std::min(corner.x, area.max.x - size.x), area.min.x);
  if (Box::at(corner, size).overlaps(lander)) corner.y = lander.max.y;
  const Box box = Box::at(corner, size);
  engine::rounded_rectangle(canvas.list, box, 8 * ui_scale, ink::panel.faded(0.85), style.colour.faded(0.5));
  block.draw_centred(canvas, box.centre(), style);
}

void draw_swarm_count(const Canvas& canvas, Vec2 top_right, const Snapshot& flight) {
  const double ui_scale = canvas.ui_scale;
  const Box box = Box::at(top_right - Vec2{190 * ui_scale, 0}, Vec2{190, 86} * ui_scale);
  canvas.panel(box);
  double y = box.min.y;
  const auto row = [&](std::string_view name, Phase phase, Colour colour) {
    const std::int64_t number = std::ranges::count(*flight.swarm, phase, &SwarmLander::phase) +
                                (flight.state().phase == phase ? 1 : 0);
    y += 21.5 * ui_scale;
    canvas.list.text({box.min.x + 16 * ui_scale, y}, name, canvas.caption());
    canvas.list.text({box.max.x - 16 * ui_scale, y}, with_commas(number),
                     canvas.text(15, colour, Align::right));
  };
  row("FLYING", Phase::flying, ink::guide);
  row("LANDED", Phase::landed, ink::safe);
  row("CRASHED", Phase::crashed, ink::danger);
}

void draw_toast(const Canvas& canvas, double bottom, std::string_view message, Colour colour) {
  const TextStyle style = canvas.text(13, colour, Align::centre);
  const double width = std::min(style.width_of(message), canvas.stage().size().x - 32 * canvas.ui_scale);
  const TextBlock block(message, style.characters_in(width), 18, canvas.compact ? 6 : 3);
  const Vec2 size{width + 32 * canvas.ui_scale, (12 + block.units()) * canvas.ui_scale};
  const Box box = Box::at({(canvas.size.x - size.x) / 2, bottom - size.y}, size);
  canvas.panel(box);
  block.draw_centred(canvas, box.centre(), style);
}

}  // namespace lander
