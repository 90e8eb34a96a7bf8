#pragma once

#include "engine/host/event.hpp"

namespace engine {

/// Gives an event to the current ImGui context, whose units are `density` pixels each.
void tell_imgui(const Event& event, double density);

}  // namespace engine
