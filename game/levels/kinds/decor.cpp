#include "game/levels/kinds/kinds.hpp"

namespace lander {
namespace {

std::vector<LevelKey> decor_keys() {
  using namespace keys;
  return {
      key<&D::decor, &Decor::points>(required(points(
          "points", "Corners in either winding, which may not cross. Two make a line, such as a cable."))),
      key<&D::decor, &Decor::colour>(
          otherwise("one that suits the theme", text("colour", 40, R"(Its colour, as "#rrggbb".)"))),
  };
}

void check_decor(Findings& found, std::size_t item, const std::string& path) {
  const Decor& decor = found.design.decor[item];
  if (decor.points.size() > 2) {
    check_outline(found, path, "decor", decor.points);
  } else if (decor.points.size() == 2) {
    found.require_within_width(path + ".points", "this end", decor.points);
  } else if (found.read_well(path + ".points")) {
    found.refuse(path + ".points", "a decor needs at least two points", "add some");
  }
  found.require_colour(path + ".colour", decor.colour);
}

}  // namespace

const ObjectKind& kind_of(std::vector<Decor> Design::*) {
  static const ObjectKind kind{
      .table = {"decor", "A shape within the world's width that is only seen, and never solid.", 1000},
      .keys = with_presence_keys<&Design::decor, &Decor::presence>(decor_keys()),
      .check = check_decor,
      .review = no_review,
      .add_to_rules = nothing_to_add};
  return kind;
}

}  // namespace lander
