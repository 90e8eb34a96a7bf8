#include "game/pilots/nav/rooms.hpp"

#include <functional>
#include <queue>
#include <utility>

#include "game/sim/mission.hpp"

namespace lander {
namespace {

/// No room is more nodes across.
constexpr std::size_t tile = 8;
/// No more count at one point, which bounds the survey of a level that is packed with them.
constexpr int most_doors = 16;
constexpr std::uint32_t ticks_between_looks = ticks_per_second / 4;

/// A node with less clearance is in no room, and a door that comes as near shuts it.
double least_clearance_for(const Rules& rules) {
  return 0.75 * hull_radius(rules.craft.size);
}

/// Where a mover is at each moment of `Door::shut_at`. A cycle has several places for its later moments.
struct DoorPlaces {
  DoorPlaces(const Mover& mover, double radius) {
    const Motion& motion = mover.motion;
    const bool cycles = motion.pattern != Pattern::once && motion.moves();
    for (int moment = 0; moment <= (motion.moves() && !cycles ? Rooms::moments : 0); ++moment) {
      const double tick = motion.period * ticks_per_second * moment / Rooms::moments;
      in_turn.push_back(placement_at(motion, mover.pivot, tick, {.fired = ~EventSet{0}}));
    }
    if (cycles) cycle = placements_in_cycle(mover, radius);
  }

  std::uint32_t shut_at(const Mover& mover, Vec2 point, double reach) const {
    const auto is_near = [&](const Placement& placement) {
      return clearance_from(mover, placement, point, 2 * reach) < reach;
    };
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < in_turn.size(); ++i) bits |= is_near(in_turn[i]) ? 1U << i : 0;
    if (in_turn.size() == 1 && (cycle.empty() ? bits != 0 : std::ranges::all_of(cycle, is_near))) bits |= ~1U;
    return bits;
  }

  std::vector<Placement> in_turn;
  std::vector<Placement> cycle;
};

/// All that can be in a room.
class Fittings {
 public:
  Fittings(const Rules& rules, std::span<const Draught> gales, std::span<const Target> targets)
      : rules_(rules), gales_(gales), targets_(targets) {
    for (const Mover& mover : rules.ground.movers().all())
      doors_.emplace_back(mover, hull_radius(rules.craft.size));
  }

  /// Nothing slips between nodes that are `spacing` apart.
  Rooms::Contents at(Vec2 point, double spacing) const {
    Rooms::Contents contents;
    const MoverSet& movers = rules_.ground.movers();
    const double reach = std::max(least_clearance_for(rules_), 0.55 * spacing);
    int counted = 0;
    movers.for_each_near(engine::Box{point, point}.grown(reach), [&](const Mover& mover) {
      if (!is_eventful(mover) || mover.pad != State::no_pad || ++counted > most_doors) return;
      const auto index = static_cast<std::uint32_t>(&mover - movers.all().data());
      if (const std::uint32_t bits = doors_[index].shut_at(mover, point, reach))
        contents.doors.push_back({index, bits});
    });
    const auto covers = [&](const Zone& zone) {
      return zone.distance_from(rules_.world, point) <= spacing / 2;
    };
    for (std::size_t i = 0; i < gales_.size(); ++i) {
      if (covers(gales_[i].zone)) contents.gales.push_back(i);
    }
    for (const Target& target : targets_) {
      if (target.kind == Target::Kind::trigger && covers(target.zone))
        contents.triggers.push_back(target.index);
    }
    return contents;
  }

 private:
  const Rules& rules_;
  std::span<const Draught> gales_;
  std::span<const Target> targets_;
  std::vector<DoorPlaces> doors_;
};

}  // namespace

engine::Steps<Rooms> Rooms::survey(const Rules& rules, const NavGrid& grid, std::span<const Target> targets) {
  Rooms rooms;
  rooms.gales_ = draughts_of(rules);
  std::erase_if(rooms.gales_,
                [](const Draught& draught) { return !draught.is_gale() || !draught.presence.changes(); });
  const Fittings fittings(rules, rooms.gales_, targets);
  const double least = least_clearance_for(rules);
  std::vector<Contents> contents(grid.size());
  for (std::size_t node = 0; node < grid.size(); ++node) {
    if (grid.clearance(node) >= least) contents[node] = fittings.at(grid.position(node), grid.spacing(node));
    if (node % 256 == 0) co_yield 512;
  }
  rooms.room_of_.resize(grid.size(), none);
  for (std::size_t node = 0; node < grid.size(); ++node) {
    if (grid.clearance(node) >= least && rooms.room_of_[node] == none)
      rooms.fill_from(node, grid, contents, least);
    if (node % 256 == 0) co_yield 256;
  }
  co_return rooms;
}

/// Makes a room of all the like nodes that join `first` within its tile.
void Rooms::fill_from(std::size_t first, const NavGrid& grid, std::span<const Contents> contents,
                      double least_clearance) {
  const auto tile_of = [&](std::size_t node) {
    return std::pair(node % grid.column_count() / tile, node / grid.column_count() / tile);
  };
  const auto index = static_cast<Index>(rooms_.size());
  Room room{contents[first]};
  std::vector<std::size_t> nodes{first};
  room_of_[first] = index;
  for (std::size_t next = 0; next < nodes.size(); ++next) {
    room.centre += grid.position(nodes[next]);
    for (const NavGrid::Link& link : grid.links(nodes[next])) {
      if (link.length == 0 || grid.clearance(link.node) < least_clearance) continue;
      Index& other = room_of_[link.node];
      if (other == none && tile_of(link.node) == tile_of(first) && contents[link.node] == contents[first]) {
        other = index;
        nodes.push_back(link.node);
      } else if (other < index && std::ranges::count(room.neighbours, other) == 0) {
        room.neighbours.push_back(other);
        rooms_[other].neighbours.push_back(index);
      }
    }
  }
  room.centre /= static_cast<double>(nodes.size());
  rooms_.push_back(std::move(room));
}

std::optional<Rooms::Index> Rooms::room_at(const NavGrid& grid, Vec2 point) const {
  // It climbs away from what is solid, which keeps it on the point's own side of a wall.
  const NavGrid::Patch patch = grid.patch_at(point);
  std::size_t node =
      patch.nodes[static_cast<std::size_t>(std::ranges::max_element(patch.weights) - patch.weights.begin())];
  if (room_of_[node] == none)
    node = std::ranges::max(patch.nodes, {}, [&](std::size_t each) { return grid.clearance(each); });
  for (int steps = 0; steps < 4 && room_of_[node] == none; ++steps) {
    for (const NavGrid::Link& link : grid.links(node)) {
      if (link.length > 0 && grid.clearance(link.node) > grid.clearance(node)) node = link.node;
    }
  }
  return room_of_[node] == none ? std::nullopt : std::optional(room_of_[node]);
}

Ways::Ways(const Rules& rules, const Rooms& rooms, const Timeline& timeline, const State& state,
           Rooms::Index start, Pace pace)
    : rules_(rules),
      rooms_(rooms),
      timeline_(timeline),
      state_(state),
      pace_(pace),
      arrivals_(rooms.all().size()) {
  using Entry = std::pair<std::uint32_t, Rooms::Index>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> front;
  arrivals_[start] = {state.tick, state.tick, 0, start};
  front.emplace(state.tick, start);
  while (!front.empty()) {
    const auto [tick, index] = front.top();
    front.pop();
    const Rooms::Room& room = rooms.all()[index];
    if (tick != arrivals_[index].tick || (index != start && sets_off_trigger(room, tick))) continue;
    for (const Rooms::Index next : room.neighbours) {
      Arrival& arrival = arrivals_[next];
      if (arrival.tick <= tick) continue;
      const double distance =
          engine::length(offset_between(rules.world, room.centre, rooms.all()[next].centre));
      const auto reached =
          static_cast<std::uint32_t>(std::min(tick + 1 + distance / pace.speed * ticks_per_second, 1e9));
      if (reached >= arrival.near_tick) continue;
      arrival.near_tick = reached;
      const std::uint32_t open = next_open(rooms.all()[next], reached);
      if (open >= arrival.tick) continue;
      arrival = {open, reached, arrivals_[index].waited + open - reached, index};
      front.emplace(open, next);
    }
  }
}

std::optional<Rooms::Index> Ways::into(std::size_t trigger) const {
  std::optional<Rooms::Index> first;
  for (Rooms::Index i = 0; i < arrivals_.size(); ++i) {
    if (arrivals_[i].tick < (first ? arrivals_[*first].tick : never_tick) &&
        std::ranges::count(rooms_.all()[i].triggers, trigger) > 0)
      first = i;
  }
  return first;
}

std::uint32_t Ways::open_since(Rooms::Index room) const {
  std::uint32_t tick = std::min(arrivals_[room].tick, timeline_.settles_at() + ticks_between_looks);
  while (tick > state_.tick + ticks_between_looks && !is_shut(rooms_.all()[room], tick - ticks_between_looks))
    tick -= ticks_between_looks;
  return is_shut(rooms_.all()[room], std::max(tick, state_.tick + ticks_between_looks) - ticks_between_looks)
             ? tick
             : 0;
}

bool Ways::is_shut(const Rooms::Room& room, std::uint32_t tick) const {
  const auto shuts = [&](const Rooms::Door& door) {
    const Mover& mover = rules_.ground.movers().all()[door.mover];
    const double going = mover.motion.ticks_going(tick, timeline_.events());
    const double share =
        mover.motion.pattern == Pattern::once ? going / (mover.motion.period * ticks_per_second) : going;
    const auto moment = static_cast<unsigned>(std::round(std::min(share, 1.0) * Rooms::moments));
    return (door.shut_at >> moment & 1) != 0 && timeline_.period_of(mover.presence).contains(tick);
  };
  const auto blows = [&](std::size_t gale) {
    return !pace_.braves_gales && timeline_.period_of(rooms_.gales()[gale].presence).contains(tick);
  };
  return std::ranges::any_of(room.doors, shuts) || std::ranges::any_of(room.gales, blows);
}

std::uint32_t Ways::next_open(const Rooms::Room& room, std::uint32_t tick) const {
  constexpr std::uint32_t most_looks = 200;
  const std::uint32_t last = timeline_.settles_at();
  const std::uint32_t stride = std::max((last - std::min(tick, last)) / most_looks, ticks_between_looks);
  for (; is_shut(room, tick); tick += stride) {
    if (tick > last) return never_tick;
  }
  return tick;
}

bool Ways::sets_off_trigger(const Rooms::Room& room, std::uint32_t tick) const {
  return std::ranges::any_of(room.triggers, [&](std::size_t index) {
    const Trigger& trigger = rules_.triggers[index];
    return trigger.event.number && !state_.events.tick_of(*trigger.event.number) &&
           timeline_.period_of(trigger.presence).contains(tick) &&
           timeline_.tick_of(trigger.event.bit()) > tick;
  });
}

}  // namespace lander
