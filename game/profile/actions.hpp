#pragma once

#include <array>
#include <span>

#include "engine/input/script.hpp"

namespace lander {

/// All that a player can bind. The flight keys come first.
enum class Act : engine::Action {
  left,
  right,
  thrust,
  retro,
  rewind,
  pause,
  restart,
  next,
  menu,
  quit,
  autopilot,
  route,
  slower,
  faster,
  back,
  forward,
  mute,
  help,
  editor,
  inspector,
  full_screen,
  screenshot,
  share,
  new_site,
  rival,
  hangar,
};

constexpr engine::Action action_of(Act act) {
  return static_cast<engine::Action>(act);
}
constexpr bool is_flight(Act act) {
  return act <= Act::retro;
}

struct ActInfo {
  std::string_view name;      ///< In the settings file.
  std::string_view title;     ///< On screen.
  std::string_view defaults;  ///< Controls, with spaces between them.
  std::string_view button{};  ///< What is written on the page's button for it, if the thumbs have one.
};

inline constexpr auto acts = std::to_array<ActInfo>({
    {"left", "Turn anticlockwise", "left a pad_stick_left pad_left", "←"},
    {"right", "Turn clockwise", "right d pad_stick_right pad_right", "→"},
    {"thrust", "Thrust", "up w space pad_right_trigger pad_a", "Thrust"},
    {"retro", "Retro-thrust", "down s pad_left_trigger", "Retro"},
    {"rewind", "Rewind, while held", "backspace pad_left_bumper", "Rewind"},
    {"pause", "Pause, resume", "p pad_start", "Pause"},
    {"restart", "Restart", "r pad_y", "Restart"},
    {"next", "Next, checkpoint, race", "enter keypad_enter pad_x"},
    {"menu", "Menu", "tab pad_back", "Menu"},
    {"quit", "Close menu or game", "escape"},
    {"autopilot", "Autopilot, show me", "o"},
    {"route", "Autopilot's route", "t"},
    {"slower", "Replay slower", "["},
    {"faster", "Replay faster", "]"},
    {"back", "Replay back 1 s", ","},
    {"forward", "Replay on 1 s", "."},
    {"mute", "Mute", "m"},
    {"help", "Help", "f1"},
    {"editor", "Editor", "f2"},
    {"inspector", "Inspector", "f3"},
    {"full_screen", "Full screen", "f11"},
    {"screenshot", "Screenshot", "f12"},
    {"share", "Share the flight", "c pad_right_bumper"},
    {"new_site", "Another site", "n"},
    {"rival", "Choose the ghost", "v pad_up"},
    {"hangar", "Hangar", "h pad_down"},
});
static_assert(acts.size() == action_of(Act::hangar) + 1 && acts.size() <= engine::most_actions);

/// What `--input` may name.
inline constexpr auto script_words = std::to_array<engine::ScriptWord>({
    {"left", action_of(Act::left), true},
    {"right", action_of(Act::right), true},
    {"thrust", action_of(Act::thrust), true},
    {"retro", action_of(Act::retro), true},
    {"pause", action_of(Act::pause), false},
    {"restart", action_of(Act::restart), false},
    {"quit", action_of(Act::quit), false},
});

}  // namespace lander
