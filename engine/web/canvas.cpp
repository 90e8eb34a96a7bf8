#include "engine/web/canvas.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/html5.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>

#include "engine/core/utf8.hpp"
#include "engine/input/layout.hpp"

namespace engine {
namespace {

bool is_key(const Event& event) {
  const auto* const change = std::get_if<ControlChanged>(&event);
  return change && !is_mouse(change->control);
}

bool is_click(const Event& event) {
  const auto* const change = std::get_if<ControlChanged>(&event);
  return change && is_mouse(change->control) && change->level > 0;
}

bool is_move(const Event& event) {
  return std::holds_alternative<PointerMoved>(event);
}

/// What text fields use.
constexpr auto imgui_keys = std::to_array<std::pair<Control, ImGuiKey>>({
    {control("tab"), ImGuiKey_Tab},
    {control("left"), ImGuiKey_LeftArrow},
    {control("right"), ImGuiKey_RightArrow},
    {control("up"), ImGuiKey_UpArrow},
    {control("down"), ImGuiKey_DownArrow},
    {control("home"), ImGuiKey_Home},
    {control("end"), ImGuiKey_End},
    {control("delete"), ImGuiKey_Delete},
    {control("backspace"), ImGuiKey_Backspace},
    {control("enter"), ImGuiKey_Enter},
    {control("keypad_enter"), ImGuiKey_KeypadEnter},
    {control("escape"), ImGuiKey_Escape},
    {control("a"), ImGuiKey_A},
    {control("c"), ImGuiKey_C},
    {control("v"), ImGuiKey_V},
    {control("x"), ImGuiKey_X},
    {control("y"), ImGuiKey_Y},
    {control("z"), ImGuiKey_Z},
});

void tell_of_control(ImGuiIO& io, const ControlChanged& change) {
  if (is_gamepad(change.control)) return;
  const bool down = change.level > 0;
  io.AddKeyEvent(ImGuiMod_Ctrl, change.ctrl);
  io.AddKeyEvent(ImGuiMod_Shift, change.shift);
  if (is_mouse(change.control))
    io.AddMouseButtonEvent(static_cast<int>(index_of(change.control) - index_of(control("mouse_left"))),
                           down);
  for (const auto& [which, key] : imgui_keys) {
    if (which == change.label.value_or(change.control)) io.AddKeyEvent(key, down);
  }
}

/// Gives an event to ImGui, whose units are `density` pixels each.
void tell_imgui(const Event& event, double density) {
  ImGuiIO& io = ImGui::GetIO();
  if (const auto* change = std::get_if<ControlChanged>(&event)) tell_of_control(io, *change);
  if (const auto* moved = std::get_if<PointerMoved>(&event))
    io.AddMousePosEvent(static_cast<float>(moved->at.x / density), static_cast<float>(moved->at.y / density));
  if (const auto* wheel = std::get_if<Scrolled>(&event))
    io.AddMouseWheelEvent(0, static_cast<float>(wheel->steps));
  if (const auto* focus = std::get_if<FocusChanged>(&event)) io.AddFocusEvent(focus->focused);
}

GamepadReading reading_of(const EmscriptenGamepadEvent& pad) {
  // The standard mapping's numbers for the buttons from `pad_a` to `pad_left`.
  constexpr std::array numbers{0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14};
  constexpr std::size_t left_trigger = 6;
  GamepadReading reading{.slot = static_cast<std::size_t>(pad.index)};
  std::ranges::transform(numbers, reading.buttons.begin(),
                         [&](int number) { return pad.digitalButton[number]; });
  for (std::size_t i = 0; i < 4; ++i) reading.axes[i] = static_cast<float>(pad.axis[i]);
  for (const std::size_t side : {0U, 1U})
    reading.axes[4 + side] = static_cast<float>(2 * pad.analogButton[left_trigger + side] - 1);
  return reading;
}

}  // namespace

void Canvas::resize(int width, int height, double density) {
  shape_ = {{width, height}, density, density};
  add(Exposed{});
}

void Canvas::set_focus(bool focused) {
  if (std::exchange(focused_, focused) != focused) enqueue(FocusChanged{focused});
}

void Canvas::press(const std::string& name, const std::string& character, bool down, bool repeat, bool ctrl,
                   bool shift) {
  const std::optional<Control> which = find_control(name);
  if (!which) return;
  std::string& printed = characters_[index_of(*which)];
  if (!character.empty()) printed = character;
  enqueue(ControlChanged{*which, down ? 1.0 : 0.0, label_of(printed), repeat, ctrl, shift});
  // Keys go to ImGui at once, as characters do, so that the two stay in order.
  if (has_imgui_ && is_key(waiting_.back())) tell_imgui(waiting_.back(), shape_.density);
}

void Canvas::type(const std::string& text) {
  if (has_imgui_) ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  add(Exposed{});
}

bool Canvas::typing() const {
  return has_imgui_ && ImGui::GetIO().WantTextInput;
}

void Canvas::read_devices() {
  read_gamepads();
  // A finger arrives and presses at once, but ImGui takes a frame to know whether it is on a panel.
  const auto end = has_imgui_
                       ? std::find_if(std::ranges::find_if(waiting_, is_move), waiting_.end(), is_click)
                       : waiting_.end();
  for (const Event& event : std::span(waiting_.begin(), end)) {
    if (has_imgui_ && !is_key(event)) tell_imgui(event, shape_.density);
    add(event);
  }
  waiting_.erase(waiting_.begin(), end);
}

void Canvas::read_gamepads() {
  readings_.clear();
  const int count =
      emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS ? emscripten_get_num_gamepads() : 0;
  for (int slot = 0; slot < std::min(count, static_cast<int>(most_gamepads)); ++slot) {
    EmscriptenGamepadEvent pad{};
    if (emscripten_get_gamepad_status(slot, &pad) != EMSCRIPTEN_RESULT_SUCCESS) continue;
    if (std::string_view(pad.mapping) == "standard") {
      readings_.push_back(reading_of(pad));
    } else if (!std::exchange(told_of_stick_, true)) {
      add(Notice{fmt::format("This browser does not know \"{}\" as a gamepad.", printable(pad.id))});
    }
  }
  gamepads_.update(readings_, focused_, [&](const ControlChanged& change) { enqueue(change); });
}

void Canvas::read_key_labels(ControlLabels& labels) const {
  for (std::size_t i = 0; i < characters_.size(); ++i) labels.set(static_cast<Control>(i), characters_[i]);
}

void Canvas::use_clipboard(const ClipboardRequest& request) {
  if (request.copied) stage_["clipboard"].call<void>("copy", *request.copied);
  if (request.wants_paste) stage_.call<void>("askForPaste");
}

void Canvas::follow(const Wishes& wishes) {
  if (wishes.title != title_) stage_.call<void>("setTitle", title_ = wishes.title);
  if (wishes.full_screen != full_screen_)
    stage_.call<void>("setFullScreen", full_screen_ = wishes.full_screen);
}

void Canvas::start_imgui() {
  has_imgui_ = true;
  ImGuiIO& io = ImGui::GetIO();
  io.ClipboardUserData = this;
  io.SetClipboardTextFn = [](void* canvas, const char* text) {
    static_cast<Canvas*>(canvas)->use_clipboard({.copied = text});
  };
  io.GetClipboardTextFn = [](void* canvas) {
    Canvas& self = *static_cast<Canvas*>(canvas);
    self.clipboard_ = self.stage_["clipboard"]["text"].as<std::string>();
    return self.clipboard_.c_str();
  };
}

void Canvas::begin_imgui_frame() {
  ImGuiIO& io = ImGui::GetIO();
  const auto density = static_cast<float>(shape_.density);
  io.DisplaySize = {static_cast<float>(shape_.pixels.width) / density,
                    static_cast<float>(shape_.pixels.height) / density};
  io.DisplayFramebufferScale = {density, density};
  // Browsers blur their clocks, and ImGui insists that time passes.
  const double now = emscripten_get_now();
  io.DeltaTime = static_cast<float>(std::max(now - std::exchange(last_imgui_frame_, now), 1.0) / 1000);
}

}  // namespace engine
