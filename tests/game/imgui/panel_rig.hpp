#pragma once

#include <imgui.h>

#include "game/imgui/inspector.hpp"
#include "tests/rig/author.hpp"

namespace lander::test {

/// The game's panels with no window and no GL. Input is injected, and the words are read back from the glyphs
/// that ImGui has drawn, so a test finds a widget as a person does.
class PanelRig : public Rig {
 public:
  PanelRig(const ScratchFolder& home, const LevelSource& source);
  PanelRig(const PanelRig&) = delete;
  PanelRig& operator=(const PanelRig&) = delete;
  ~PanelRig() { ImGui::DestroyContext(); }

  void frame();

  /// Whether the panel has those words, however they are wrapped.
  bool shows(std::string_view words);

  void click_on(std::string_view words) { click_at(place_of(words)); }

  /// Clicks on the widget that stands before a label, a `share` of the way from its right end to the margin.
  void click_before(std::string_view label, float share = 0.1F);

  /// Ctrl+clicks there, and types over what it holds.
  void type_before(std::string_view label, const std::string& text);
  void enter();

  GamePanels panels{game.context()};

 private:
  ImVec2 place_of(std::string_view words);
  void click_at(ImVec2 place);
  void read_glyphs(const ImVector<ImFontGlyph>& glyphs);

  std::string letters_;
  std::vector<ImVec2> places_;
};

}  // namespace lander::test
