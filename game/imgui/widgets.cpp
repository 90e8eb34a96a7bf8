#include "game/imgui/widgets.hpp"

#include "engine/widgets/key_panel.hpp"

namespace lander {
namespace {

engine::Range slider_span(const LevelKey& key, const Design& model, std::size_t item) {
  engine::Range span = key.usual;
  if (key.name == "left" || key.name == "right") span.max = model.world.width;
  if (key.name == "y") span.max = model.world.height;
  if (key.name == "position" || key.name == "pivot")
    span.max = std::max(model.world.width, model.world.height);
  return engine::span_round(key, span, key.get(model, item));
}

}  // namespace

bool button(const char* label, bool enabled, const ImVec2& size) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(label, size);
  ImGui::EndDisabled();
  return pressed;
}

bool edit_key(const LevelKey& key, const Design& model, std::size_t item, engine::Value& value) {
  return engine::edit_value(key, slider_span(key, model, item), value);
}

engine::Value value_in_force(const LevelKey& key, const Design& design, std::span<const Pad> pads,
                             std::size_t item) {
  engine::Value value = key.get(design, item);
  if (!std::holds_alternative<std::monostate>(value)) return value;
  if (key.type == engine::KeyType::keyword) return std::string();
  if (key.name == "pivot") return pivot_of(design.rocks[item].points, design.rocks[item].motion);
  if (key.name == "size") return Vec2{0, 0};
  if (key.type == engine::KeyType::pair) return design.start_position();
  if (key.name == "tank") return design.fuel;
  return key.table == "pad" && item < pads.size() ? pads[item].y : 0.0;
}

}  // namespace lander
