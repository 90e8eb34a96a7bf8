#pragma once

#include "game/play/mission.hpp"

namespace lander {

/// A mission at one moment, as a value that outlives it.
struct Report {
  LevelPtr level;
  State state;
  Marks marks;
  std::uint64_t attempt = 0;
  bool paused = false;
  bool held = false;
  bool thrusting = false;
  std::optional<SwarmCount> swarm;
};

inline Report report_of(const Mission& mission) {
  return {
      mission.level(),         mission.state(),
      mission.attempt().marks, mission.attempt_number(),
      mission.paused(),        mission.held(),
      mission.thrusting(),     mission.options().swarm > 0 ? std::optional(mission.count()) : std::nullopt};
}

/// Something that happened in the window, for its log.
struct LogEntry {
  std::string_view event;
  Report report;
  std::optional<std::string> file;
  engine::Diagnostics diagnostics;
};

}  // namespace lander
