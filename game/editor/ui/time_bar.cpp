#include "game/editor/ui/time_bar.hpp"

#include <utility>

#include "game/levels/event_names.hpp"

namespace lander {
namespace {

double longest_period(const Shapes& shapes) {
  double longest = 0;
  for (const Figure& figure : shapes.figures()) {
    if (const Motion* const motion = figure.geometry.motion; motion && motion->moves()) {
      const bool timed = motion->travels() || motion->pattern == Pattern::once;
      longest = std::max(longest, timed ? motion->period : 360 / std::max(std::abs(motion->spin), 1.0));
    }
    if (figure.geometry.pulse) longest = std::max(longest, *figure.geometry.pulse);
  }
  return longest;
}

TextStyle switch_style(const Canvas& canvas, Colour colour = ink::text) {
  return canvas.text(11.5, colour, Align::centre);
}

}  // namespace

void TimeBar::follow(const Shapes& shapes, LevelPtr level, std::uint32_t flight_ticks) {
  constexpr double least_with_events = 5;
  level_ = std::move(level);
  // An event stays chosen as others come and go, and as it is renamed.
  const std::vector<EventSource> before = std::exchange(sources_, event_sources(shapes.written_out()));
  // A design that is not valid may have more events than there are switches.
  sources_.resize(std::min(sources_.size(), most_events));
  chosen_ = rehearsal().carried(origins_of_events(before, sources_)).chosen;
  coming_ = level_ ? rehearsal().events_by(level_->rules, UINT32_MAX) : Events{};

  const double period = std::max(longest_period(shapes), sources_.empty() ? 0 : least_with_events);
  const double last_event = std::ranges::max(coming_.ticks) * tick_seconds;
  const double needed = std::max(static_cast<double>(flight_ticks) / ticks_per_second, last_event + period);
  span_ = period > 0 ? period * std::max(std::ceil(needed / std::max(period, tick_seconds)), 1.0) : 0;
  seconds_ = std::min(seconds_, span_);
  playing_ = playing_ && shown();
}

void TimeBar::lay_out(const Canvas& canvas, const Box& stage) {
  const double ui_scale = canvas.ui_scale;
  const Vec2 size{std::min(320 * ui_scale, stage.size().x - 8 * ui_scale),
                  canvas.units(26, least_target_units)};
  box_ = Box::at({std::round(stage.centre().x - size.x / 2), stage.min.y + std::round(5 * ui_scale)}, size);
  button_ = Box::at(box_.min, {size.y + 4 * ui_scale, size.y});
  track_ = {{button_.max.x + 8 * ui_scale, box_.min.y}, {box_.max.x - 68 * ui_scale, box_.max.y}};

  // The switches stand in rows, each centred under the bar.
  const double gap = std::round(4 * ui_scale);
  const double height = std::ceil(canvas.units(20, least_target_units));
  Vec2 at{0, box_.max.y + gap};
  for (std::size_t first = 0, end = 0; first < sources_.size(); first = end, at = {0, at.y + height + gap}) {
    for (; end < sources_.size(); ++end) {
      const double width = std::max(
          std::round(std::min(switch_style(canvas).width_of(sources_[end].name), 120 * ui_scale) + 4 * gap),
          height);
      if (end > first && at.x + width > 0.8 * stage.size().x) break;
      switches_[end] = Box::at(at, {width, height});
      at.x += width + gap;
    }
    const Vec2 shift{std::round(stage.centre().x - (at.x - gap) / 2), 0};
    for (Box& box : std::span(switches_).first(end).subspan(first)) box = {box.min + shift, box.max + shift};
  }
}

std::optional<std::size_t> TimeBar::switch_at(Vec2 pixel) const {
  for (std::size_t event = 0; event < sources_.size(); ++event) {
    if (switches_[event].contains(pixel)) return event;
  }
  return std::nullopt;
}

void TimeBar::run(double seconds) {
  if (playing_) seconds_ = engine::wrap(seconds_ + seconds, span_);
}

void TimeBar::press(Vec2 pixel) {
  if (const std::optional<std::size_t> event = switch_at(pixel)) {
    chosen_[*event] = chosen_[*event] ? std::nullopt : std::optional(rehearsal().tick);
    return;
  }
  if (button_.contains(pixel)) return play_or_stop();
  playing_ = false;
  scrubbing_ = true;
  move(pixel);
}

void TimeBar::move(Vec2 pixel) {
  if (!scrubbing_) return;
  const double share = (pixel.x - track_.min.x) / track_.size().x;
  seconds_ = std::clamp(snapped(share * span_, span_ < 4 ? 0.01 : 0.1), 0.0, span_);
}

/// One that has fired is filled, and one that will is outlined.
void TimeBar::draw_switches(const Canvas& canvas) const {
  const Events now = events();
  for (std::size_t event = 0; event < sources_.size(); ++event) {
    const Box& box = switches_[event];
    const bool fired = now.has_fired(event);
    const bool coming = coming_.has_fired(event) || chosen_[event];
    engine::rounded_rectangle(canvas.list, box, 9 * canvas.ui_scale,
                              fired ? event_ink : ink::panel.faded(0.85), coming ? event_ink : ink::track);
    canvas.squeeze(box.centre(), sources_[event].name, switch_style(canvas, fired ? ink::panel : event_ink),
                   box.size().x - 8 * canvas.ui_scale);
    if (!coming_.has_fired(event)) continue;
    const Vec2 mark{engine::mix(track_.min.x, track_.max.x, coming_.ticks[event] * tick_seconds / span_),
                    track_.centre().y};
    const Vec2 half{0, 8 * canvas.ui_scale};
    canvas.list.line(mark - half, mark + half, 2 * canvas.ui_scale, event_ink);
  }
}

void TimeBar::draw(const Canvas& canvas) const {
  if (!shown()) return;
  const double ui_scale = canvas.ui_scale;
  canvas.panel(box_, 0.85);
  const Vec2 icon = button_.centre();
  if (playing_) {
    for (const double x : {-3.0, 3.0})
      canvas.list.line(icon + Vec2{x, -4} * ui_scale, icon + Vec2{x, 4} * ui_scale, 2.6 * ui_scale,
                       ink::text);
  } else {
    canvas.list.triangle(icon + Vec2{-4, -6} * ui_scale, icon + Vec2{6, 0} * ui_scale,
                         icon + Vec2{-4, 6} * ui_scale, ink::text);
  }
  const Vec2 left{track_.min.x, icon.y};
  const Vec2 right{track_.max.x, icon.y};
  const Vec2 now = engine::mix(left, right, seconds_ / span_);
  canvas.list.line(left, right, 3 * ui_scale, ink::track);
  canvas.list.line(left, now, 3 * ui_scale, ink::guide);
  draw_switches(canvas);
  canvas.list.dot(now, 5.5 * ui_scale, ink::guide);
  canvas.squeeze({box_.max.x - 9 * ui_scale, icon.y}, Label("{:.1f} s", seconds_),
                 canvas.text(12.5, ink::text, Align::right), 52 * ui_scale);
}

}  // namespace lander
