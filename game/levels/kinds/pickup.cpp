#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

std::vector<LevelKey> pickup_keys() {
  using namespace keys;
  static constexpr auto looks = std::to_array<Words>({"auto", "fuel", "gem", "key", "person"});
  return {
      key<&D::pickups, &Pickup::event, &Event::name>(event("name", "The event that fires when it is taken.")),
      key<&D::pickups, &Pickup::position>(centre),
      key<&D::pickups, &Pickup::radius>(
          number("radius", positive, {4, 60}, "units", "The size of its circle.")),
      key<&D::pickups, &Pickup::fuel>(
          number("fuel", from_zero, {0, 100}, "", "The fuel that it gives, as far as the tank holds it.")),
      key<&D::pickups, &Pickup::score>(
          whole("score", from_zero, {0, 1000}, "The points that it adds to a landing.")),
      key<&D::pickups, &Pickup::look>(
          keyword("look", looks, R"(How it is drawn. "auto" suits what it gives.)")),
  };
}

void check_pickup(Findings& found, std::size_t item, const std::string& path) {
  found.require_within_width(path + ".position", "this pickup", found.design.pickups[item].position);
}

void review_pickup(Findings& found, std::size_t item, const std::string& path, const Rules& rules) {
  const Pickup& pickup = rules.pickups[item];
  if (pickup.fuel == 0 && pickup.score == 0 && pickup.event.name.empty())
    found.warn(path, "this pickup gives nothing", "add `fuel`, `score` or a `name` to fire");
  const auto buried = [&](int eighth) {
    return rules.ground.is_buried(pickup.position + engine::heading(45 * eighth) * pickup.radius);
  };
  if (std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5, 6, 7}, buried))
    found.warn(path + ".position", "this pickup is buried", "move it into the open");
}

}  // namespace

const ObjectKind& kind_of(std::vector<Pickup> Design::*) {
  static const ObjectKind kind{
      .table = {"pickup", "Fuel, points or a key, taken once when the hull touches its circle.",
                most_pickups},
      .keys = with_presence_keys<&Design::pickups, &Pickup::presence>(pickup_keys()),
      .check = check_pickup,
      .review = review_pickup,
      .add_to_rules = copy_to_rules<&Design::pickups, &Rules::pickups>};
  return kind;
}

}  // namespace lander
