#include "game/sim/events.hpp"

#include <algorithm>
#include <bit>

namespace lander {

std::uint32_t Presence::came_at(const Events& events) const {
  std::uint32_t last = 0;
  for (EventSet rest = after.set; rest != 0; rest &= rest - 1)
    last = std::max(last, events.ticks[static_cast<std::size_t>(std::countr_zero(rest))]);
  return last;
}

void Presence::add_to(engine::Hash& hash, std::string_view kind, std::size_t index) const {
  if (!changes()) return;
  hash.bytes("presence").bytes(kind).whole(index);
  after.add_to(hash);
  until.add_to(hash, "until");
}

}  // namespace lander
