#include "engine/desktop/library_versions.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <cstdlib>

namespace engine {

bool start_glfw() {
#ifdef GLFW_PLATFORM  // Since 3.4 it tries Wayland first, which prints an error where there is none.
  const char* const wayland = std::getenv("WAYLAND_DISPLAY");
  if ((!wayland || *wayland == '\0') && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE)
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
  return glfwInit() == GLFW_TRUE;
}

void name_next_window(const std::string& program) {
  glfwWindowHintString(GLFW_X11_CLASS_NAME, program.c_str());
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, program.c_str());
#ifdef GLFW_WAYLAND_APP_ID  // Since 3.4.
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, program.c_str());
#endif
}

double prepare_font_size(double size, [[maybe_unused]] double density) {
#if IMGUI_VERSION_NUM >= 19200  // It draws glyphs as they are needed, at the display's density.
  return size;
#else
  ImGui::GetIO().FontGlobalScale = static_cast<float>(1 / density);
  return size * density;
#endif
}

#if IMGUI_VERSION_NUM >= 19100
void push_no_tab_stop() {
  ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);
}
void pop_no_tab_stop() {
  ImGui::PopItemFlag();
}
#else
void push_no_tab_stop() {
  ImGui::PushAllowKeyboardFocus(false);
}
void pop_no_tab_stop() {
  ImGui::PopAllowKeyboardFocus();
}
#endif

}  // namespace engine
