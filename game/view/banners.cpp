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

}  // namespace lander
