#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

std::vector<LevelKey> rock_keys() {
  using namespace keys;
  std::vector<LevelKey> own = with_motion_keys<&D::rocks, &Rock::motion>(
      {key<&D::rocks, &Rock::points>(required(
           points("points",
                  "Three or more corners, in either winding. It may be concave, and may not cross itself."))),
       key<&D::rocks, &Rock::material>(material)});
  own.push_back(key<&D::rocks, &Rock::motion, &Motion::spin>(
      number("spin", {-fastest_spin, fastest_spin}, {-90, 90}, "degrees/s",
             R"(It turns clockwise at this rate: for ever, or for one `period` with "once".)")));
  own.push_back(key<&D::rocks, &Rock::motion, &Motion::pivot>(
      otherwise("its centre", pair("pivot", any, {0, 1280}, "units", "The point that it spins about."))));
  return with_presence_keys<&D::rocks, &Rock::presence>(std::move(own));
}

void check_rock(Findings& found, std::size_t item, const std::string& path) {
  const Rock& rock = found.design.rocks[item];
  check_outline(found, path, "rock", rock.points);
  if (!rock.points.empty()) check_motion(found, path, rock.motion, rock.points);
}

void review_rock(Findings& found, std::size_t item, const std::string& path, const Rules&) {
  review_motion(found, path, found.design.rocks[item].motion);
}

}  // namespace

const ObjectKind& kind_of(std::vector<Rock> Design::*) {
  static const ObjectKind kind{
      .table = {"rock",
                "A solid polygon within the world's width: an overhang, a cave roof, a pillar or a door.",
                1000},
      .is_ground = true,
      .keys = rock_keys(),
      .check = check_rock,
      .review = review_rock,
      .add_to_rules = nothing_to_add};
  return kind;
}

}  // namespace lander
