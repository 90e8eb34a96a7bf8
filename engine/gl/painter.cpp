#include "engine/gl/painter.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <array>

#include "engine/core/utf8.hpp"
#include "engine/draw/colour.hpp"
#include "engine/gl/embedded_assets.hpp"
#include "engine/gl/font.hpp"

namespace engine {
namespace {

constexpr double font_size = 17;
constexpr double usual_width = 360;
constexpr double widest_share = 0.45;

/// Whether a window is too narrow to share, as an upright phone is, so that the panels lie over all of it.
bool panels_cover(double window_width) {
  return window_width < 480;
}

/// The `wanted` scale, or less where the panels would then take most of the window. It goes in steps, because
/// each new scale starts ImGui afresh.
double scale_that_fits(double wanted, double window_width) {
  const double share = panels_cover(window_width) ? 1 : widest_share;
  return std::min(wanted, std::max(std::floor(8 * share * window_width / usual_width) / 8, 0.5));
}

/// How much of a window the panels take, in window units.
double docked_width(double scale, double window_width) {
  return panels_cover(window_width) ? window_width
                                    : std::min(usual_width * scale, window_width * widest_share);
}

/// Latin with its accents, Greek, Cyrillic, punctuation, arrows, and the placeholder, as first and last.
constexpr std::array<ImWchar, 13> usual_letters{0x20,   0x17F,  0x370,  0x4FF,  0x2010, 0x2026, 0x2190,
                                                0x2193, 0x2713, 0x2713, 0xFFFD, 0xFFFD, 0};

bool is_usual(char32_t letter) {
  for (std::size_t i = 0; usual_letters[i] != 0; i += 2) {
    if (letter >= usual_letters[i] && letter <= usual_letters[i + 1]) return true;
  }
  return letter < usual_letters.front();
}

/// Writes a glyph into a texture whose rows are `pitch` pixels apart.
void copy_glyph(const GlyphPicture& picture, ImU32* row, int pitch) {
  for (auto from = picture.coverage.begin(); from != picture.coverage.end();
       from += picture.width, row += pitch)
    std::transform(from, from + picture.width, row,
                   [](ImU32 alpha) { return IM_COL32(255, 255, 255, alpha); });
}

/// Gives the font those letters as the game's own text draws them. `line` is its height in pixels.
void add_letters(ImFont* font, double line, const std::set<char32_t>& letters) {
  const double em = line / 1.32;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  std::vector<std::pair<int, GlyphPicture>> added;
  for (const char32_t letter : letters) {
    GlyphPicture picture = draw_glyph(letter, em, false);
    if (picture.coverage.empty()) picture = {.width = 1, .height = 1, .coverage = {0}};
    const double advance = std::round(0.6 * em) * static_cast<double>(columns_of(letter));
    const ImVec2 corner{static_cast<float>(picture.left),
                        static_cast<float>(std::ceil(1.02 * em) + picture.top)};
    const int place = atlas.AddCustomRectFontGlyph(font, static_cast<ImWchar>(letter), picture.width,
                                                   picture.height, static_cast<float>(advance), corner);
    added.emplace_back(place, std::move(picture));
  }
  for (const auto& [place, picture] : added) {
#if IMGUI_VERSION_NUM < 19200
    unsigned char* pixels = nullptr;
    int width = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, nullptr);
    const ImFontAtlasCustomRect& rect = *atlas.GetCustomRectByIndex(place);
    copy_glyph(picture, reinterpret_cast<ImU32*>(pixels) + std::ptrdiff_t{rect.Y} * width + rect.X, width);
#else
    if (ImFontAtlasRect rect; atlas.GetCustomRect(place, &rect))
      copy_glyph(picture, static_cast<ImU32*>(atlas.TexData->GetPixelsAt(rect.x, rect.y)),
                 atlas.TexData->Width);
#endif
  }
}

/// `size` is in window units, of `density` pixels each.
void load_font(double size, [[maybe_unused]] double density, const std::set<char32_t>& more_letters) {
#if IMGUI_VERSION_NUM < 19200  // Later ones draw glyphs as they are needed, at the display's density.
  ImGui::GetIO().FontGlobalScale = static_cast<float>(1 / density);
  size *= density;
#endif
  const std::string_view font = embedded_fonts().front().bytes;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.RasterizerMultiply = 1.2F;
  ImFont* const loaded = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
      const_cast<char*>(font.data()), static_cast<int>(font.size()), static_cast<float>(std::round(size)),
      &config, usual_letters.data());
  add_letters(loaded, std::round(size), more_letters);
}

void colour_in(std::initializer_list<ImGuiCol> parts, std::uint32_t hex) {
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
  colour_in({ImGuiCol_Text}, 0xe8ecfa);
  colour_in({ImGuiCol_TextDisabled}, 0x8b97bd);
  colour_in({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg}, 0x090c18);
  colour_in({ImGuiCol_FrameBg, ImGuiCol_Tab, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, 0x151c33);
  colour_in({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered}, 0x1f2949);
  colour_in({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab}, 0x2a3558);
  colour_in({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_FrameBgActive},
            0x2f3d6b);
  colour_in({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive, ImGuiCol_SliderGrab},
            0x3c4f8c);
  colour_in({ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_SliderGrabActive}, 0x5ee6a0);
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

void Painter::paint(Loop& loop, const Surface::Shape& shape) {
  const auto [pixels, scale, density] = shape;
  const Vec2 size{pixels.width, pixels.height};
  double width = size.x;
  if (panels_ && panels_->visible()) {
    const double panel_scale = scale_that_fits(panels_->scale() * scale / density, size.x / density);
    if (panel_scale != scale_ || density != density_) start_imgui(panel_scale, density);
    if (!panels_cover(size.x / density))
      width -= std::floor(docked_width(scale_, size.x / density) * density);
  }
  renderer_.set_time(loop.seconds());
  loop.draw(renderer_, size, width);
  cost_.draw_calls = renderer_.draw_calls();
  cost_.triangles = renderer_.triangles();
  cost_.lines = renderer_.lines();
  if (has_imgui()) draw_panels(size);
}

bool Painter::panels_take(const Event& event) const {
  if (!has_imgui() || !panels_->visible()) return false;
  if (std::holds_alternative<Scrolled>(event)) return ImGui::GetIO().WantCaptureMouse;
  const auto* const change = std::get_if<ControlChanged>(&event);
  if (!change || change->level == 0 || is_gamepad(change->control)) return false;
  // No text field has a use for Ctrl+S, and whoever types in one expects it to save.
  if (change->ctrl && change->label.value_or(change->control) == control("s")) return false;
  return is_mouse(change->control) ? ImGui::GetIO().WantCaptureMouse : typing();
}

bool Painter::typing() const {
  return has_imgui() && ImGui::GetIO().WantTextInput;
}

void Painter::start_imgui(double scale, double density) {
  stop_imgui();
  scale_ = scale;
  density_ = density;
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.LogFilename = nullptr;
  load_font(font_size * scale, density, more_letters_);
  apply_theme(scale);
  if (surface_) surface_->start_imgui();
#ifdef __EMSCRIPTEN__
  ImGui_ImplOpenGL3_Init("#version 300 es");
#else
  ImGui_ImplOpenGL3_Init("#version 330 core");
#endif
}

void Painter::stop_imgui() {
  if (!has_imgui()) return;
  ImGui_ImplOpenGL3_Shutdown();
  if (surface_) surface_->stop_imgui();
  ImGui::DestroyContext();
}

void Painter::note_letters(std::string_view text) {
  while (!text.empty()) {
    const char32_t letter = take_character(text).value_or(replacement_character);
    if (!is_usual(letter) && letter <= IM_UNICODE_CODEPOINT_MAX && more_letters_.insert(letter).second)
      lacks_letters_ = true;
  }
}

void Painter::reload_font() {
#if IMGUI_VERSION_NUM < 19200
  ImGui::GetIO().Fonts->Clear();
  load_font(font_size * scale_, density_, more_letters_);
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
#else
  add_letters(ImGui::GetIO().Fonts->Fonts[0], std::round(font_size * scale_), more_letters_);
#endif
  lacks_letters_ = false;
}

void Painter::draw_panels(Vec2 picture_size) {
  if (lacks_letters_) reload_font();
  ImGuiIO& io = ImGui::GetIO();
  ImGui_ImplOpenGL3_NewFrame();
  if (surface_) {
    surface_->begin_imgui_frame();
  } else {
    io.DisplaySize = {static_cast<float>(picture_size.x), static_cast<float>(picture_size.y)};
  }
  const bool was_typing = typing();
  ImGui::NewFrame();
  if (panels_->visible()) {
    const auto width = static_cast<float>(docked_width(scale_, io.DisplaySize.x));
    ImGui::SetNextWindowPos({io.DisplaySize.x - width, 0});
    ImGui::SetNextWindowSize({width, io.DisplaySize.y});
    if (ImGui::Begin("Panels", nullptr,
                     ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
      // ImGui does not report the letters that it lacks, but it can log all the text that it shows.
      ImGui::LogToBuffer(0);
      // Tab is the game's, except while something is being typed.
      show_panels(*panels_, cost_, was_typing);
      note_letters(ImGui::GetCurrentContext()->LogBuffer.c_str());
      ImGui::LogFinish();
    }
    ImGui::End();
  }
  ImGui::Render();
  if (panels_->visible()) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace engine
