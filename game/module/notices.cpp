#include "game/module/notices.hpp"

#include "game/view/banners.hpp"

namespace lander {

void Notices::say(std::string_view message, Tone tone) {
  constexpr double characters_read_per_second = 16;
  message_ = engine::printable(message);
  tone_ = tone;
  seconds_left_ = 2 + static_cast<double>(message_.size()) / characters_read_per_second;
}

bool Notices::tick(double seconds) {
  if (seconds_left_ <= 0) return false;
  seconds_left_ -= seconds;
  return seconds_left_ <= 0;
}

Box Notices::draw_problems(const Canvas& canvas, Box area) const {
  for (const engine::ProblemPanel* panel : {&level, &shader, &settings}) {
    // Warnings are no reason to hide the flight.
    const double share = panel->has_errors() ? 1 : 0.3;
    const double height =
        panel->draw(canvas.list, Box::at(area.min, area.size() * Vec2{1, share}), std::round(13 * canvas.u));
    if (height > 0) area.min.y += height + 8 * canvas.u;
  }
  return area;
}

void Notices::draw_message(const Canvas& canvas, double bottom) const {
  constexpr std::array colours{ink::text, ink::safe, ink::amber};
  if (seconds_left_ > 0) draw_toast(canvas, bottom, message_, colours[static_cast<std::size_t>(tone_)]);
}

}  // namespace lander
