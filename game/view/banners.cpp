#include "game/view/banners.hpp"

#include "game/view/readings.hpp"
#include "game/view/sky.hpp"

namespace lander {
namespace {

/// A box in the middle of `area`, moved below, above or beside `lander` where it would cover that.
Box clear_of(const Box& area, const Box& lander, Vec2 size) {
  const Vec2 corner = area.min + (area.size() - size) * Vec2{0.5, 0.3};
  const std::array<Vec2, 5> corners{{corner,
                                     {corner.x, lander.max.y + 1},
                                     {corner.x, lander.min.y - size.y - 1},
                                     {lander.max.x + 1, corner.y},
                                     {lander.min.x - size.x - 1, corner.y}}};
  for (const Vec2 at : corners) {
    const Box box = Box::at(at, size);
    if (!box.overlaps(lander) && area.contains(box.min) && area.contains(box.max)) return box;
  }
  return Box::at(corner, size);
}

Label turn_keys(const KeyNames& keys) {
  return Label("{} {}", keys.first(Act::left), keys.first(Act::right));
}

Label tags_of(const Mission& mission) {
  constexpr std::array<std::string_view, 4> flyers{"", "AUTOPILOT  ", "RANDOM PILOT  ", "REPLAY  "};
  const Marks marks = mission.attempt().marks;
  Label tags("{}{}{}", flyers[static_cast<std::size_t>(mission.flyer())], marks.practice ? "PRACTICE  " : "",
             marks.assisted ? "ASSISTED  " : "");
  return mission.speed() == 1 ? tags : tags.add("×{:.3g}", mission.speed());
}

}  // namespace

void draw_briefing(const Canvas& canvas, const Box& area, const Box& lander, const Design& design,
                   const KeyNames& keys) {
  const double u = canvas.u;
  const double width = 470 * u;
  const double line_height = 21 * u;
  const TextStyle body = canvas.text(14, ink::text, Align::centre);
  const auto room = static_cast<std::size_t>(std::clamp((area.size().y - 190 * u) / line_height, 0.0, 12.0));
  const std::size_t lines =
      std::min(engine::wrapped_line_count(design.briefing, body.characters_in(width)), room);
  const Vec2 size{width + 56 * u, 134 * u + static_cast<double>(lines) * line_height};
  if (area.size().y < size.y) return;
  const Box box = clear_of(area, lander, size);
  canvas.panel(box, 0.86);

  const double x = box.centre().x;
  engine::clipped_text(canvas.list, {x, box.min.y + 34 * u}, design.name,
                       {24 * u, ink::text, Align::centre, true}, width);
  engine::wrapped_text(canvas.list, {x, box.min.y + 66 * u}, design.briefing, body,
                       {width, line_height, lines});
  draw_hints(canvas, {x, box.max.y - 54 * u}, Align::centre, width,
             {{turn_keys(keys), "turn"},
              {keys.first(Act::thrust), "thrust"},
              {design.craft.retro > 0 ? keys.first(Act::retro) : "", "retro"},
              {keys.first(Act::pause), "pause"}});
  canvas.list.text({x, box.max.y - 27 * u}, "Press a flight key to begin",
                   canvas.text(14, ink::amber, Align::centre));
}

void draw_pause_banner(const Canvas& canvas, const Box& area, const Box& lander, const KeyNames& keys) {
  const Vec2 size = Vec2{330, 86} * canvas.u;
  if (area.size().y < size.y) return;
  const Box box = clear_of(area, lander, size);
  canvas.panel(box, 0.9);
  canvas.list.text({box.centre().x, box.min.y + 30 * canvas.u}, "PAUSED",
                   canvas.heading(22, ink::amber, Align::centre));
  draw_hints(canvas, {box.centre().x, box.max.y - 23 * canvas.u}, Align::centre, size.x,
             {{keys.first(Act::pause), "resume"},
              {keys.first(Act::restart), "restart"},
              {keys.first(Act::menu), "menu"}});
}

void draw_footer(const Canvas& canvas, const Mission& mission, std::size_t number, const KeyNames& keys) {
  const double y = canvas.size.y - 26 * canvas.u;
  const Box stage = canvas.stage();
  const Colour shade = canvas.palette.ground_bottom.faded(0.85);
  engine::rectangle(canvas.list, {{0, y - 26 * canvas.u}, canvas.size}, shade.faded(0), shade);

  const TextStyle style = canvas.text(14);
  double x = stage.min.x;
  if (number > 0) {
    canvas.list.text({x, y}, Label("{:02}", number), style.in(canvas.palette.label));
    x += 4 * style.advance();
  }
  const std::string& name = mission.level()->design.name;
  const double name_width = std::min(style.width_of(name), stage.size().x * 0.3);
  engine::clipped_text(canvas.list, {x, y}, name, style, name_width);
  x += name_width + 3 * style.advance();
  const Label tags = tags_of(mission);
  canvas.list.text({x, y}, tags, canvas.caption().in(ink::amber));
  x += canvas.caption().width_of(tags) + style.advance();

  const Vec2 right{stage.max.x, y};
  if (mission.flyer() == Flyer::playback) {
    draw_hints(canvas, right, Align::right, right.x - x,
               {{keys.first(Act::thrust), "take over"},
                {keys.first(Act::pause), "pause"},
                {Label("{} {}", keys.first(Act::slower), keys.first(Act::faster)), "speed"},
                {Label("{} {}", keys.first(Act::back), keys.first(Act::forward)), "seek"}});
    return;
  }
  draw_hints(canvas, right, Align::right, right.x - x,
             {{keys.first(Act::help), "help"},
              {keys.first(Act::menu), "menu"},
              {keys.first(Act::restart), "restart"},
              {turn_keys(keys), "turn"},
              {keys.first(Act::thrust), "thrust"}});
}

void draw_swarm_count(const Canvas& canvas, Vec2 top_right, const SwarmCount& count) {
  const double u = canvas.u;
  const Box box = Box::at(top_right - Vec2{190 * u, 0}, Vec2{190, 86} * u);
  canvas.panel(box);
  double y = box.min.y;
  const auto row = [&](std::string_view name, std::size_t number, Colour colour) {
    y += 21.5 * u;
    canvas.list.text({box.min.x + 16 * u, y}, name, canvas.caption());
    canvas.list.text({box.max.x - 16 * u, y}, with_commas(static_cast<std::int64_t>(number)),
                     canvas.text(15, colour, Align::right));
  };
  row("FLYING", count.flying, ink::guide);
  row("LANDED", count.landed, ink::safe);
  row("CRASHED", count.crashed, ink::danger);
}

Box time_line_box(const Canvas& canvas) {
  const Box stage = canvas.stage();
  return {{stage.min.x, stage.max.y - 14 * canvas.u}, {stage.max.x, stage.max.y + 6 * canvas.u}};
}

void draw_time_line(const Canvas& canvas, const Mission& mission) {
  const std::vector<Command>& commands = mission.options().replay->commands;
  const Box box = time_line_box(canvas);
  const double y = std::round(box.centre().y);
  const auto band = [&](double from, double to, double half, Colour colour) {
    engine::rectangle(canvas.list,
                      {{engine::mix(box.min.x, box.max.x, from), y - half * canvas.u},
                       {engine::mix(box.min.x, box.max.x, to), y + half * canvas.u}},
                      colour);
  };
  const double played = commands.empty() ? 1 : mission.state().tick / static_cast<double>(commands.size());
  band(0, 1, 2, ink::track);
  band(0, played, 2, ink::guide.faded(0.7));
  constexpr std::size_t samples = 300;
  for (std::size_t i = 0; i < samples && !commands.empty(); ++i) {
    const double throttle = commands[i * commands.size() / samples].throttle_share();
    if (throttle > 0)
      band(static_cast<double>(i) / samples, static_cast<double>(i + 1) / samples, 2,
           ink::amber.faded(throttle));
  }
  const Vec2 head{engine::mix(box.min.x, box.max.x, played), y};
  engine::rounded_rectangle(canvas.list, {head - Vec2{3, 8} * canvas.u, head + Vec2{3, 8} * canvas.u},
                            3 * canvas.u, ink::text, ink::text);
}

void draw_toast(const Canvas& canvas, double bottom, std::string_view message, Colour colour) {
  const TextStyle style = canvas.text(13, colour, Align::centre);
  const double width = std::min(style.width_of(message), canvas.stage().size().x - 32 * canvas.u);
  const std::size_t lines =
      std::min<std::size_t>(engine::wrapped_line_count(message, style.characters_in(width)), 3);
  const Vec2 size{width + 32 * canvas.u, (12 + 18 * static_cast<double>(lines)) * canvas.u};
  const Box box = Box::at({(canvas.size.x - size.x) / 2, bottom - size.y}, size);
  canvas.panel(box);
  engine::wrapped_text(canvas.list, {box.centre().x, box.min.y + 15 * canvas.u}, message, style,
                       {width, 18 * canvas.u, lines});
}

void draw_waiting_screen(const Canvas& canvas, const KeyNames& keys) {
  const Box stage = canvas.stage();
  draw_sky(canvas);
  canvas.list.text({stage.min.x, 42 * canvas.u}, "This level cannot be flown yet", canvas.text(22));
  canvas.list.text({stage.min.x, 72 * canvas.u}, "Mend the file and save it, and it will open here.",
                   canvas.text(14, canvas.palette.label));
  draw_hints(canvas, {stage.max.x, canvas.size.y - 26 * canvas.u}, Align::right, stage.size().x,
             {{keys.first(Act::menu), "menu"}, {keys.first(Act::quit), "quit"}});
}

void draw_help(const Canvas& canvas, const KeyNames& keys) {
  constexpr std::size_t rows = (acts.size() + 1) / 2;
  const double u = canvas.u;
  const Vec2 size = Vec2{826, 130 + 26 * rows} * u;
  const Box box = Box::at((canvas.size - size) * 0.5, size);
  engine::rectangle(canvas.list, {{0, 0}, canvas.size}, ink::panel.faded(0.75));
  canvas.panel(box, 1);
  canvas.list.text(box.min + Vec2{28, 36} * u, "CONTROLS", canvas.heading(20, ink::text));
  for (std::size_t i = 0; i < acts.size(); ++i) {
    // The flight's actions have many controls each, and the rest mostly one.
    const bool left = i < rows;
    const Vec2 at = box.min + Vec2{left ? 28 : 530, 78 + 26 * static_cast<double>(i % rows)} * u;
    const Label buttons = keys.all(static_cast<Act>(i), true);
    const double room = (left ? 324 : 120) * u;
    const Vec2 first = at + Vec2{160 * u, 0};
    engine::fitted_text(canvas.list, at, acts[i].title, canvas.text(13, canvas.palette.label), 152 * u);
    engine::fitted_text(canvas.list, first, keys.all(static_cast<Act>(i), false), canvas.text(13),
                        room * (buttons.view().empty() ? 1 : 0.52));
    engine::fitted_text(canvas.list, first + Vec2{room * 0.56, 0}, buttons, canvas.text(13, ink::guide),
                        room * 0.44);
  }
  const Vec2 foot{box.min.x + 28 * u, box.max.y - 28 * u};
  draw_hints(canvas, foot, Align::left, size.x / 2,
             {{keys.first(Act::help), "close"}, {keys.first(Act::menu), "menu, to change them"}});
  canvas.list.text({box.max.x - 28 * u, foot.y}, "gamepad in blue",
                   canvas.small(Align::right).in(ink::guide));
}

}  // namespace lander
