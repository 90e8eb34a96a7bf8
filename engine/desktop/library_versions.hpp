#pragma once

#include <string>

// All that differs between the releases of GLFW and Dear ImGui that the engine builds with.
namespace engine {

/// False where there is no display.
bool start_glfw();

/// Tells the desktop which program the next window belongs to.
void name_next_window(const std::string& program);

/// Readies ImGui for `density` pixels in a window unit, and returns the size at which to load a font that
/// is `size` units high.
double prepare_font_size(double size, double density);

/// Tab passes over the widgets between these two calls.
void push_no_tab_stop();
void pop_no_tab_stop();

}  // namespace engine
