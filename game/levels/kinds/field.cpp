#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

std::vector<LevelKey> field_keys() {
  using namespace keys;
  static constexpr auto looks = std::to_array<Words>({"auto", "water", "steam", "wind", "gravity"});
  return {
      key<&D::fields, &Field::position>(centre),
      key<&D::fields, &Field::size>(
          required(pair("size", positive, {10, 800}, "units", "The width and height of its box."))),
      key<&D::fields, &Field::push>(
          pair("push", any, {-100, 100}, "units/s²", "An acceleration, the same all through it.")),
      key<&D::fields, &Field::pull>(
          number("pull", any, {-100, 100}, "units/s²",
                 "An acceleration towards its centre, the same at any distance. Negative repels.")),
      key<&D::fields, &Field::drag>(number("drag", {0, 10}, {0, 4}, "1/s", "Adds to the world's drag.")),
      key<&D::fields, &Field::period>(number("period", from_zero, {0, 20}, "s",
                                             "It is on for the first half of each. With 0 it is always on.")),
      key<&D::fields, &Field::phase>(phase),
      key<&D::fields, &Field::look>(keyword("look", looks, R"(How it is drawn. "auto" suits its forces.)")),
  };
}

void review_field(Findings& found, std::size_t item, const std::string& path, const Rules& rules) {
  const Field& field = rules.fields[item];
  if (field.push == Vec2{0, 0} && field.pull == 0 && field.drag == 0)
    found.warn(path, "this field does nothing", "add `push`, `pull` or `drag`");
  if (field.period == 0 && field.phase != 0)
    found.warn(path + ".phase", "`phase` does nothing without `period`", "add one, or remove it");
  if (field.period > 0 && field.period < 2 * tick_seconds) {
    found.warn(path + ".period", "this field pulses faster than the flight's ticks",
               "`period` is in seconds; try 4");
  }
  review_box(found, path, "field", field.position, field.size, rules);
}

}  // namespace

const ObjectKind& kind_of(std::vector<Field> Design::*) {
  static const ObjectKind kind{
      .table = {"field", "A box that acts on the lander while its centre is inside.", 64},
      .keys = with_presence_keys<&Design::fields, &Field::presence>(field_keys()),
      .check = no_checks,
      .review = review_field,
      .add_to_rules = copy_to_rules<&Design::fields, &Rules::fields>};
  return kind;
}

}  // namespace lander
