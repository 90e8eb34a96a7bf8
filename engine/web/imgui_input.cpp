#include "engine/web/imgui_input.hpp"

#include <imgui.h>

#include <algorithm>

namespace engine {
namespace {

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

}  // namespace

void tell_imgui(const Event& event, double density) {
  ImGuiIO& io = ImGui::GetIO();
  if (const auto* change = std::get_if<ControlChanged>(&event)) tell_of_control(io, *change);
  if (const auto* moved = std::get_if<PointerMoved>(&event))
    io.AddMousePosEvent(static_cast<float>(moved->at.x / density), static_cast<float>(moved->at.y / density));
  if (const auto* wheel = std::get_if<Scrolled>(&event))
    io.AddMouseWheelEvent(0, static_cast<float>(wheel->steps));
  if (const auto* focus = std::get_if<FocusChanged>(&event)) io.AddFocusEvent(focus->focused);
}

}  // namespace engine
