#include "engine/gl/imgui_layer.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <array>

#include "engine/draw/colour.hpp"
#include "engine/gl/embedded_assets.hpp"

namespace engine {
namespace {

/// `size` is in window units, of `density` pixels each.
void load_font(double size, [[maybe_unused]] double density) {
#if IMGUI_VERSION_NUM < 19200  // Later ones draw glyphs as they are needed, at the display's density.
  ImGui::GetIO().FontGlobalScale = static_cast<float>(1 / density);
  size *= density;
#endif
  // Latin with its accents, Greek, Cyrillic, punctuation, arrows, and the placeholder.
  static constexpr std::array<ImWchar, 13> ranges{0x20,   0x17F,  0x370,  0x4FF,  0x2010, 0x2026, 0x2190,
                                                  0x2193, 0x2713, 0x2713, 0xFFFD, 0xFFFD, 0};
  const std::string_view font = embedded_fonts().front().bytes;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.RasterizerMultiply = 1.2F;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()),
                                             static_cast<float>(std::round(size)), &config, ranges.data());
}

void paint(std::initializer_list<ImGuiCol> parts, std::uint32_t hex) {
  const Colour colour = rgb(hex);
  for (const ImGuiCol part : parts) ImGui::GetStyle().Colors[part] = ImColor(colour.r, colour.g, colour.b);
}

void apply_theme(double scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {12, 10};
  style.FramePadding = {6, 2};
  style.ItemSpacing = {6, 4};
  style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 3;
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(static_cast<float>(scale));
  paint({ImGuiCol_Text}, 0xe8ecfa);
  paint({ImGuiCol_TextDisabled}, 0x8b97bd);
  paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg}, 0x090c18);
  paint({ImGuiCol_FrameBg, ImGuiCol_Tab, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, 0x151c33);
  paint({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered}, 0x1f2949);
  paint({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab}, 0x2a3558);
  paint({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_FrameBgActive},
        0x2f3d6b);
  paint({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive, ImGuiCol_SliderGrab}, 0x3c4f8c);
  paint({ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_SliderGrabActive}, 0x5ee6a0);
}

void show_panels(Panels& panels, const FrameCost& cost, bool tab_stops) {
#if IMGUI_VERSION_NUM >= 19100
  ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, !tab_stops);
  panels.show(cost);
  ImGui::PopItemFlag();
#else
  ImGui::PushAllowKeyboardFocus(tab_stops);
  panels.show(cost);
  ImGui::PopAllowKeyboardFocus();
#endif
}

}  // namespace

ImGuiLayer::ImGuiLayer(Surface* surface, double scale, double density)
    : surface_(surface), scale_(scale), density_(density) {
  constexpr double font_size = 17;
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  load_font(font_size * scale, density);
  apply_theme(scale);
  if (surface_) surface_->start_imgui();
#ifdef __EMSCRIPTEN__
  ImGui_ImplOpenGL3_Init("#version 300 es");
#else
  ImGui_ImplOpenGL3_Init("#version 330 core");
#endif
}

ImGuiLayer::~ImGuiLayer() {
  ImGui_ImplOpenGL3_Shutdown();
  if (surface_) surface_->stop_imgui();
  ImGui::DestroyContext();
}

void ImGuiLayer::draw(Panels& panels, const FrameCost& cost, Vec2 picture_size) {
  ImGuiIO& io = ImGui::GetIO();
  ImGui_ImplOpenGL3_NewFrame();
  if (surface_) {
    surface_->begin_imgui_frame();
  } else {
    io.DisplaySize = {static_cast<float>(picture_size.x), static_cast<float>(picture_size.y)};
  }
  ImGui::NewFrame();
  if (panels.visible()) {
    const auto width = static_cast<float>(docked_width(io.DisplaySize.x));
    ImGui::SetNextWindowPos({io.DisplaySize.x - width, 0});
    ImGui::SetNextWindowSize({width, io.DisplaySize.y});
    if (ImGui::Begin("Panels", nullptr,
                     ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
      // Tab is the game's, except while something is being typed.
      show_panels(panels, cost, wants_keys_);
    }
    ImGui::End();
  }
  ImGui::Render();
  if (panels.visible()) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  wants_pointer_ = io.WantCaptureMouse;
  wants_keys_ = io.WantTextInput;
}

}  // namespace engine
