#include "game/editor/model/handle.hpp"

#include <charconv>

namespace lander {

Handle Handle::whole() const {
  switch (part) {
    case Part::pad_left:
    case Part::pad_right:
    case Part::pad_travel: return {Part::pad, item};
    case Part::corner:
    case Part::rock_travel: return {Part::rock, item};
    case Part::velocity:
    case Part::angle: return {Part::start};
    case Part::radius: return {Part::pickup, item};
    case Part::field_corner:
    case Part::push: return {Part::field, item};
    default: return *this;
  }
}

std::string_view Handle::table() const {
  switch (whole().part) {
    case Part::pad: return "pad";
    case Part::rock: return "rock";
    case Part::start: return "lander";
    case Part::stop: return "stop";
    case Part::pickup: return "pickup";
    case Part::field: return "field";
    case Part::sign: return "sign";
    default: return "terrain";
  }
}

std::optional<Handle> handle_of_path(std::string_view path) {
  const std::size_t end = path.find_first_of("[.");
  if (end == std::string_view::npos) return std::nullopt;
  for (const Part part :
       {Part::pad, Part::rock, Part::start, Part::stop, Part::pickup, Part::field, Part::sign}) {
    Handle handle{part};
    if (handle.table() != path.substr(0, end)) continue;
    if (path[end] == '[') std::from_chars(path.data() + end + 1, path.data() + path.size(), handle.item);
    return handle;
  }
  return std::nullopt;
}

Selection wholes_of(const Selection& selection) {
  Selection wholes;
  for (const Handle handle : selection) wholes.insert(handle.whole());
  return wholes;
}

}  // namespace lander
