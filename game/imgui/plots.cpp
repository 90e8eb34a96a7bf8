#include "game/imgui/plots.hpp"

#include <imgui.h>

#include "engine/draw/text_layout.hpp"
#include "game/editor/ui/time_bar.hpp"
#include "game/imgui/widgets.hpp"
#include "game/sim/reactions.hpp"
#include "game/view/hud/gauges.hpp"
#include "game/view/palette.hpp"

namespace lander {
namespace {

/// About as many as a plot has pixels across.
constexpr std::size_t most_plot_steps = 400;

template <std::size_t Index>
double gauge_value(const Level& level, const State& state) {
  return gauges_of(level, state).all[Index].value;
}

/// Each step of the line goes through the least and the most of its ticks, so a burn of one tick is a spike.
std::vector<Vec2> line_of_commands(const Plot& plot, const Attempt& attempt) {
  const std::span<const Command> commands = attempt.commands();
  const std::size_t stride = commands.size() / most_plot_steps + 1;
  const double first_tick = attempt.snapshots().front().tick;
  std::vector<Vec2> line{{first_tick, 0}};
  for (std::size_t start = 0; start < commands.size(); start += stride) {
    const auto step = commands.subspan(start, std::min(stride, commands.size() - start));
    const auto [least, most] = std::ranges::minmax_element(step, {}, plot.of_command);
    for (const auto command : {std::min(least, most), std::max(least, most)})
      line.emplace_back(
          first_tick + static_cast<double>(start + 1) + static_cast<double>(command - step.begin()),
          plot.of_command(*command));
  }
  return line;
}

std::vector<Vec2> line_of_states(const Plot& plot, const Attempt& attempt) {
  const std::span<const State> states = attempt.snapshots();
  std::vector<Vec2> line;
  for (std::size_t i = 0; i < states.size(); i += states.size() / most_plot_steps + 1)
    line.emplace_back(states[i].tick, plot.of_state(*attempt.level(), states[i]));
  return line;
}

/// Where ticks and values are, in one plot's rectangle.
struct Axes {
  engine::Box box;
  engine::Range ticks;
  engine::Range values;

  ImVec2 place(double tick, double value) const {
    const auto share = [](double at, engine::Range range) {
      return (at - range.min) / (range.max - range.min);
    };
    return {static_cast<float>(engine::mix(box.min.x, box.max.x, share(tick, ticks))),
            static_cast<float>(engine::mix(box.max.y, box.min.y, share(value, values)))};
  }

  std::uint32_t tick_at(double x) const {
    return static_cast<std::uint32_t>(
        std::lround(engine::mix(ticks.min, ticks.max, std::clamp((x - box.min.x) / box.size().x, 0.0, 1.0))));
  }
};

void write(ImVec2 at, std::string_view text, Colour colour, bool to_the_left = false) {
  if (to_the_left) at.x -= ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
  ImGui::GetWindowDrawList()->AddText(at, packed(colour), text.data(), text.data() + text.size());
}

void draw_plot(const Plot& plot, const Attempt& attempt, const Moment& read, std::uint32_t cursor,
               Axes axes) {
  const std::vector<Vec2> samples = line_of(plot, attempt);
  const double least = plot.limit.value_or(0);
  axes.values = {-least, least};
  for (const Vec2 sample : samples)
    axes.values = {std::min(axes.values.min, sample.y), std::max(axes.values.max, sample.y)};
  const double margin = std::max(0.08 * (axes.values.max - axes.values.min), 0.01);
  axes.values = {axes.values.min - margin, axes.values.max + margin};

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto rule = [&](double value, Colour colour) {
    list.AddLine(axes.place(axes.ticks.min, value), axes.place(axes.ticks.max, value), packed(colour));
  };
  const auto mark = [&](double tick, Colour colour) {
    list.AddLine(axes.place(tick, axes.values.min), axes.place(tick, axes.values.max), packed(colour));
  };
  const ImVec2 top_left = axes.place(axes.ticks.min, axes.values.max);
  const ImVec2 bottom_right = axes.place(axes.ticks.max, axes.values.min);
  list.AddRectFilled(top_left, bottom_right, packed(ink::raised));
  rule(0, ink::track);
  for (const double side : {-1, 1}) {
    if (plot.limit) rule(side * least, ink::danger.faded(0.55));
  }
  for (const std::size_t event : in_order_fired(attempt.level()->rules, attempt.state().events)) {
    const double tick = attempt.state().events.ticks[event];
    if (axes.ticks.contains(tick)) mark(tick, event_ink.faded(0.6));
  }
  for (std::size_t i = 1; i < samples.size(); ++i)
    list.AddLine(axes.place(samples[i - 1].x, samples[i - 1].y), axes.place(samples[i].x, samples[i].y),
                 packed(ink::safe), 1.4F);
  mark(read.state.tick, ink::text.faded(0.4));
  mark(cursor, ink::amber);

  const double value = plot.at(*attempt.level(), read);
  const float text_top = top_left.y - ImGui::GetTextLineHeight();
  engine::Label title("{}", plot.name);
  if (plot.limit) title.add(" ±{}", least);
  write({top_left.x, text_top}, title, ink::text.faded(0.6));
  write({bottom_right.x, text_top}, engine::Label("{:.1f} {}", value, plot.unit),
        plot.limit && std::abs(value) > least ? ink::danger : ink::text, true);
}

/// Each name stands beside its mark, where the one before leaves room.
void name_events(const Attempt& attempt, const Axes& axes, float top) {
  const Events& events = attempt.state().events;
  auto free_from = static_cast<float>(axes.box.min.x);
  for (const std::size_t event : in_order_fired(attempt.level()->rules, events)) {
    const std::string& name = attempt.level()->rules.events[event];
    const float width = ImGui::CalcTextSize(name.c_str()).x;
    const float x =
        std::min(axes.place(events.ticks[event], 0).x, static_cast<float>(axes.box.max.x) - width);
    if (!axes.ticks.contains(events.ticks[event]) || x < free_from) continue;
    write({x, top}, name, event_ink);
    free_from = x + width + ImGui::GetFontSize() / 2;
  }
}

}  // namespace

std::array<Plot, 6> plots_for(const Level& level) {
  const Limits& limits = level.rules.limits;
  const std::string length = level.design.unit.empty() ? "units" : level.design.unit;
  return {
      {{"altitude", length, [](const Level& on, const State& state) { return altitude_of(on.rules, state); }},
       {"vertical", length + "/s", gauge_value<0>, limits.max_vertical_speed},
       {"horizontal", length + "/s", gauge_value<1>, limits.max_horizontal_speed},
       {"angle", "deg", gauge_value<2>, limits.max_angle},
       {.name = "throttle",
        .unit = "%",
        .of_command = [](Command command) { return 100 * command.throttle_share(); }},
       {"fuel", "units", [](const Level&, const State& state) { return state.fuel; }}}};
}

std::vector<Vec2> line_of(const Plot& plot, const Attempt& attempt) {
  std::vector<Vec2> line = plot.of_command ? line_of_commands(plot, attempt) : line_of_states(plot, attempt);
  line.emplace_back(attempt.state().tick, plot.at(*attempt.level(), attempt.now()));
  return line;
}

std::optional<std::uint32_t> show_plots(const Attempt& attempt, const Moment& now) {
  const auto plots = plots_for(*attempt.level());
  const float line = ImGui::GetTextLineHeight();
  const float pitch = 3.1F * line;
  const float names_top = ImGui::GetCursorScreenPos().y;
  if (!attempt.level()->rules.events.empty()) ImGui::NewLine();
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                    pitch * static_cast<float>(plots.size()) + line};
  ImGui::InvisibleButton("plots", size);

  const double first = attempt.snapshots().front().tick;
  Axes axes{engine::Box::at({corner.x, corner.y + line}, {size.x, pitch - line - 2}),
            {first, std::max<double>(attempt.state().tick, first + ticks_per_second)}};
  name_events(attempt, axes, names_top);
  const std::uint32_t pointed_at = std::min(axes.tick_at(ImGui::GetIO().MousePos.x), attempt.state().tick);
  const Moment read = ImGui::IsItemHovered() ? attempt.moment_at(pointed_at) : now;
  for (const Plot& plot : plots) {
    draw_plot(plot, attempt, read, now.state.tick, axes);
    axes.box = engine::Box::at(axes.box.min + Vec2{0, pitch}, axes.box.size());
  }

  const float foot = corner.y + size.y - line;
  write({corner.x, foot}, engine::Label("{:.1f} s", axes.ticks.min * tick_seconds), ink::text.faded(0.6));
  write({corner.x + 0.35F * size.x, foot}, engine::Label("at {:.2f} s", read.state.time()), ink::amber);
  write({corner.x + size.x, foot}, engine::Label("{:.1f} s", axes.ticks.max * tick_seconds),
        ink::text.faded(0.6), true);
  return ImGui::IsItemActive() ? std::optional(pointed_at) : std::nullopt;
}

}  // namespace lander
