#include "game/profile/settings.hpp"

#include <fmt/format.h>

#include "engine/core/utf8.hpp"

namespace lander {
namespace {

using engine::KeyType;

template <auto Member>
constexpr SettingKey switch_key(std::string_view table, std::string_view name, std::string_view help) {
  return engine::bind_key<Settings, Member>(
      {.table = table, .name = name, .type = KeyType::flag, .help = help});
}

template <auto Member>
constexpr SettingKey slider_key(std::string_view table, std::string_view name, engine::Range range,
                                std::string_view help) {
  return engine::bind_key<Settings, Member>(
      {.table = table, .name = name, .range = range, .usual = range, .help = help});
}

std::size_t act_named(std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(acts, name, &ActInfo::name) - acts.begin());
}

constexpr SettingKey control_key(const ActInfo& act) {
  return {{.table = "controls",
           .name = act.name,
           .type = KeyType::keywords,
           .help = act.title,
           .keywords = engine::control_names},
          [](const engine::KeyInfo& key, const Settings& settings, std::size_t) -> engine::Value {
            return settings.controls[act_named(key.name)];
          },
          [](const engine::KeyInfo& key, Settings& settings, std::size_t, engine::Value value) {
            settings.controls[act_named(key.name)] = std::get<std::vector<std::string>>(std::move(value));
          }};
}

constexpr std::array choice_keys{
    engine::bind_key<Settings, &Settings::format>(
        {.name = "format", .type = KeyType::whole, .range = {1, 1}}),
    switch_key<&Settings::full_screen>("display", "full_screen", "Fill the screen."),
    switch_key<&Settings::vsync>("display", "vsync",
                                 "Wait for the display, so that the picture does not tear."),
    slider_key<&Settings::ui_scale>("display", "ui_scale", {0.8, 2},
                                    "The size of text and instruments, as far as the window has room."),
    switch_key<&Settings::reduced_motion>("display", "reduced_motion",
                                          "No shake, flicker, zoom or flying dust."),
    switch_key<&Settings::high_contrast>("display", "high_contrast", "Bright lines on a plain black sky."),
    switch_key<&Settings::effects>("display", "effects",
                                   "Glow, weather and other extras. Turn it off on a slow computer."),
    slider_key<&Settings::volume>("sound", "volume", {0, 1}, "How loud the game is."),
    slider_key<&Settings::music>("sound", "music", {0, 1}, "How loud the music is beside the other sounds."),
    switch_key<&Settings::muted>("sound", "muted", "No sound at all."),
    slider_key<&Settings::game_speed>("assists", "game_speed", {0.5, 1},
                                      "Slows the game. A landing counts, and is marked as assisted."),
    switch_key<&Settings::self_levelling>(
        "assists", "self_levelling",
        "Turns upright when you let go. A landing counts, and is marked as assisted."),
    switch_key<&Settings::path>("assists", "path", "Show the coasting path, and the last moment to brake."),
    switch_key<&Settings::ghost>("assists", "ghost", "Your best flight, or a rival, flies along."),
    engine::bind_key<Settings, &Settings::rival>({.table = "campaign",
                                                  .name = "rival",
                                                  .type = KeyType::keyword,
                                                  .help = "Which ghost flies along.",
                                                  .keywords = ghost_names}),
    engine::bind_key<Settings, &Settings::ship>({.table = "campaign",
                                                 .name = "ship",
                                                 .type = KeyType::keyword,
                                                 .help = "The ship from the hangar.",
                                                 .keywords = ship_names}),
};

constexpr auto setting_keys = [] {
  std::array<SettingKey, choice_keys.size() + acts.size()> keys{};
  std::transform(acts.begin(), acts.end(), std::copy(choice_keys.begin(), choice_keys.end(), keys.begin()),
                 control_key);
  return keys;
}();

constexpr std::array<engine::TableInfo, 5> setting_tables{
    {{"display"}, {"sound"}, {"assists"}, {"campaign"}, {"controls"}}};

/// An older file may have bound a newer action's default key to something else. The older binding wins.
void yield_taken_controls(ControlLists& controls, Act act) {
  std::vector<std::string>& own = controls[action_of(act)];
  if (own != default_controls()[action_of(act)]) return;
  std::erase_if(own, [&](const std::string& name) {
    return std::ranges::any_of(controls, [&](const std::vector<std::string>& others) {
      return &others != &own && std::ranges::count(others, name) > 0;
    });
  });
}

}  // namespace

ControlLists default_controls() {
  ControlLists lists;
  for (std::size_t i = 0; i < acts.size(); ++i) {
    for (const std::string_view name : engine::pieces_between(acts[i].defaults, " "))
      lists[i].emplace_back(name);
  }
  return lists;
}

const engine::KeyFile<Settings>& settings_format() {
  static constexpr engine::KeyFile<Settings> format{setting_keys, setting_tables};
  return format;
}

std::optional<Settings> read_settings(const engine::FileContent& content, engine::Diagnostics& diagnostics) {
  std::optional<Settings> settings = settings_format().read_valid_keys(content, diagnostics);
  if (!settings) return settings;
  for (const Act act : {Act::share, Act::new_site, Act::rival, Act::hangar})
    yield_taken_controls(settings->controls, act);
  std::map<engine::Control, engine::Action> owners;
  for (const engine::Binding& binding : bindings_of(*settings)) {
    const engine::Action owner = owners.emplace(binding.control, binding.action).first->second;
    if (owner == binding.action) continue;
    diagnostics.push_back({engine::Severity::warning,
                           engine::Fault::content,
                           {},
                           fmt::format(R"("{}" is bound to both `{}` and `{}`, and only the first will work)",
                                       name_of(binding.control), acts[owner].name, acts[binding.action].name),
                           "take it from one of them in [controls]"});
  }
  return settings;
}

std::vector<engine::Binding> bindings_of(const Settings& settings) {
  std::vector<engine::Binding> bindings;
  for (std::size_t i = 0; i < acts.size(); ++i) {
    const auto act = static_cast<Act>(i);
    for (const std::string& name : settings.controls[i]) {
      const engine::Control control = engine::find_control(name).value();
      bindings.push_back(
          {action_of(act), control,
           goes_by_label(act, control) ? engine::Binding::By::label : engine::Binding::By::place});
    }
  }
  return bindings;
}

bool rebind(Settings& settings, Act act, engine::Control control) {
  const auto on_same_device = [&](const std::string& name) {
    return is_gamepad(engine::find_control(name).value()) == is_gamepad(control);
  };
  const std::vector<std::string>& menu = settings.controls[action_of(Act::menu)];
  const bool is_last_for_menu =
      std::ranges::count_if(menu, on_same_device) == 1 && std::ranges::count(menu, name_of(control)) == 1;
  if (is_last_for_menu && act != Act::menu) return false;

  for (std::vector<std::string>& names : settings.controls) std::erase(names, name_of(control));
  std::vector<std::string>& names = settings.controls[action_of(act)];
  std::erase_if(names, on_same_device);
  names.emplace(is_gamepad(control) ? names.end() : names.begin(), name_of(control));
  return true;
}

bool rebind_to_key(Settings& settings, Act act, const engine::ControlChanged& key) {
  const engine::Control label = key.label.value_or(key.control);
  if (label == key.control) return rebind(settings, act, label);
  if (!goes_by_label(act, label))
    return !goes_by_label(act, key.control) && rebind(settings, act, key.control);
  // A flight key in the same place would win over the shortcut, so that binding is removed first.
  const bool place_is_bound = std::ranges::any_of(bindings_of(settings), [&](const engine::Binding& binding) {
    return binding.by == engine::Binding::By::place && binding.control == key.control;
  });
  Settings changed = settings;
  if ((place_is_bound && !rebind(changed, act, key.control)) || !rebind(changed, act, label)) return false;
  settings = changed;
  return true;
}

}  // namespace lander
