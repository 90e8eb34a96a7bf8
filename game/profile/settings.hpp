#pragma once

#include <vector>

#include "engine/data/key_file.hpp"
#include "game/profile/actions.hpp"

namespace lander {

/// For each `Act`, the names of its controls.
using ControlLists = std::array<std::vector<std::string>, acts.size()>;

ControlLists default_controls();

/// The player's choices. None of them reaches the simulation except through the commands flown.
struct Settings {
  std::int64_t format = 1;
  bool full_screen = false;
  bool vsync = true;
  double ui_scale = 1;
  bool reduced_motion = false;
  bool high_contrast = false;
  double volume = 0.7;
  bool muted = false;
  double game_speed = 1;
  bool self_levelling = false;
  bool path = true;
  bool ghost = true;
  ControlLists controls = default_controls();

  bool operator==(const Settings&) const = default;
};

using SettingKey = engine::Key<Settings>;

const engine::KeyFile<Settings>& settings_format();

/// Reads the file, and warns of a control that two actions share.
std::optional<Settings> read_settings(const engine::FileContent& content, engine::Diagnostics& diagnostics);

/// A shortcut on a letter follows that letter round the keyboard. Flight keys stay in place, and so does
/// punctuation, which some layouts have on no key of its own.
constexpr bool goes_by_label(Act act, engine::Control control) {
  return !is_flight(act) && control <= engine::control("z");
}

std::vector<engine::Binding> bindings_of(const Settings& settings);

/// Makes `control` the action's only one on its device, and takes it from any other action.
/// It refuses to take the menu's last one, since the menu is the way to mend a binding.
bool rebind(Settings& settings, Act act, engine::Control control);

/// The same for a key as it was pressed, whose place and letter may differ. It also refuses a shortcut a key
/// that has punctuation in a letter's place, for which the settings have no name.
bool rebind_to_key(Settings& settings, Act act, const engine::ControlChanged& key);

}  // namespace lander
