#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

std::vector<LevelKey> sign_keys() {
  using namespace keys;
  return {
      key<&D::signs, &Sign::position>(centre),
      key<&D::signs, &Sign::text>(
          required(text("text", 200, "Its words. `{thrust}` and the like show the key as it is now bound."))),
  };
}

void review_sign(Findings& found, std::size_t item, const std::string& path, const Rules& rules) {
  const Sign& sign = found.design.signs[item];
  if (sign.text.empty()) found.warn(path + ".text", "this sign says nothing", "give it some words");
  const World& world = rules.world;
  const bool framed =
      found.design.camera != CameraMode::fixed || (sign.position.y >= 0 && sign.position.y <= world.height);
  if (framed && !found.is_outside(sign.position.x)) return;
  found.warn(path + ".position", "this sign is out of the camera's frame",
             fmt::format("keep it from [0, 0] to [{}, {}]", world.width, world.height));
}

}  // namespace

const ObjectKind& kind_of(std::vector<Sign> Design::*) {
  static const ObjectKind kind{.table = {"sign", "Words in the world.", 64},
                               .keys = with_presence_keys<&Design::signs, &Sign::presence>(sign_keys()),
                               .check = no_checks,
                               .review = review_sign,
                               .add_to_rules = nothing_to_add};
  return kind;
}

}  // namespace lander
