#include "tests/game/imgui/panel_rig.hpp"

#include <map>

namespace lander::test {
namespace {

const ImVec2 tall_panel{420, 4000};

std::string without_spaces(std::string_view words) {
  std::string letters(words);
  std::erase(letters, ' ');
  return letters;
}

#if IMGUI_VERSION_NUM >= 18700
void set_ctrl(bool down) {
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, down);
}

void set_enter(bool down) {
  ImGui::GetIO().AddKeyEvent(ImGuiKey_Enter, down);
}
#else
void set_ctrl(bool down) {
  ImGui::GetIO().KeyCtrl = down;
}

void set_enter(bool down) {
  ImGui::GetIO().KeyMap[ImGuiKey_Enter] = 1;
  ImGui::GetIO().KeysDown[1] = down;
}
#endif

}  // namespace

PanelRig::PanelRig(const ScratchFolder& home, const LevelSource& source)
    : Rig(OpenedLevel::of_level(source), player_in(home)) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.DisplaySize = tall_panel;
  io.MouseDoubleClickTime = 0;
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  io.Fonts->GetTexDataAsAlpha8(&pixels, &width, &height);
}

void PanelRig::frame() {
  jobs->finish(engine::Queue::urgent);
  game.take_news();
  texts();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(tall_panel);
  ImGui::Begin("Panels", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove);
  if (panels.visible()) panels.show({});
#if IMGUI_VERSION_NUM >= 19200
  const ImVector<ImFontGlyph>& glyphs = ImGui::GetFontBaked()->Glyphs;
#else
  const ImVector<ImFontGlyph>& glyphs = ImGui::GetFont()->Glyphs;
#endif
  ImGui::End();
  ImGui::Render();
  read_glyphs(glyphs);
}

void PanelRig::read_glyphs(const ImVector<ImFontGlyph>& glyphs) {
  std::map<std::pair<float, float>, char> by_corner;
  for (const ImFontGlyph& glyph : glyphs) {
    if (glyph.Codepoint > ' ' && glyph.Codepoint < 127)
      by_corner[{glyph.U0, glyph.V0}] = static_cast<char>(glyph.Codepoint);
  }
  letters_.clear();
  places_.clear();
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int list = 0; list < data.CmdListsCount; ++list) {
    for (const ImDrawVert& vertex : data.CmdLists[list]->VtxBuffer) {
      const auto found = by_corner.find({vertex.uv.x, vertex.uv.y});
      if (found == by_corner.end()) continue;
      letters_ += found->second;
      places_.emplace_back(vertex.pos.x + 2, vertex.pos.y + 3);
    }
  }
}

bool PanelRig::shows(std::string_view words) {
  // ImGui lays new things out over their first frames.
  for (int i = 0; i < 3; ++i) frame();
  return letters_.find(without_spaces(words)) != std::string::npos;
}

ImVec2 PanelRig::place_of(std::string_view words) {
  if (!shows(words)) throw std::runtime_error(fmt::format("`{}` is not in the panel: {}", words, letters_));
  return places_[letters_.find(without_spaces(words))];
}

void PanelRig::click_at(ImVec2 place) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = place;
  for (const bool down : {false, false, true, false}) {
    io.MouseDown[0] = down;
    frame();
  }
  // Away, so that no tooltip adds its words.
  io.MousePos = {-100, -100};
}

void PanelRig::click_before(std::string_view label, float share) {
  const ImVec2 place = place_of(label);
  click_at({place.x * (1 - share), place.y});
}

void PanelRig::type_before(std::string_view label, const std::string& text) {
  set_ctrl(true);
  click_before(label);
  set_ctrl(false);
  frame();
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  frame();
}

void PanelRig::enter() {
  for (const bool down : {true, false}) {
    set_enter(down);
    frame();
  }
}

}  // namespace lander::test
