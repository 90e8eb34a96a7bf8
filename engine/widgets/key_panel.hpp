#pragma once

#include <imgui.h>

#include "engine/data/key_file.hpp"
#include "engine/host/panels.hpp"

namespace engine {

/// A slider's span: `usual`, or the key's whole range where that is empty, widened to take in `value`.
Range span_round(const KeyInfo& key, Range usual, const Value& value);

/// The Dear ImGui slider, field, list or check box that suits a key, with its help as a tooltip. A list, or a
/// key that is left out, has none. True where `value` has changed.
bool edit_value(const KeyInfo& key, Range span, Value& value);

/// A widget for each key of a file, which changes `owner` as it is moved. Both must outlive the panel.
template <class Owner>
class KeyPanel final : public Panels {
 public:
  KeyPanel(const KeyFile<Owner>& file, Owner& owner) : file_(file), owner_(owner) {}

  void toggle() { visible_ = !visible_; }
  bool visible() const override { return visible_; }
  double scale() const override { return 1; }

  void show(const FrameCost&) override {
    if (ImGui::Button("Copy as TOML")) ImGui::SetClipboardText(file_.write(owner_).c_str());
    show_table("");
    for (const TableInfo& table : file_.tables) {
      const std::string name(table.name);
      ImGui::PushID(name.c_str());
      if (ImGui::CollapsingHeader(name.c_str(), ImGuiTreeNodeFlags_DefaultOpen)) show_table(name);
      ImGui::PopID();
    }
  }

 private:
  void show_table(std::string_view table) {
    for (const Key<Owner>& key : file_.keys) {
      if (key.table != table) continue;
      Value value = key.get(owner_);
      if (edit_value(key, span_round(key, key.usual, {}), value)) key.set(owner_, std::move(value));
    }
  }

  const KeyFile<Owner>& file_;
  Owner& owner_;
  bool visible_ = false;
};

}  // namespace engine
