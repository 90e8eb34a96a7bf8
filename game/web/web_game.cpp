#include "game/web/web_game.hpp"

#include <emscripten/bind.h>

#include "engine/gl/embedded_assets.hpp"
#include "game/editor/ui/toolbar.hpp"
#include "game/profile/shared_flights.hpp"
#include "game/replay/packed_flight.hpp"
#include "game/sim/verdict.hpp"
#include "game/web/imports.hpp"
#include "game/web/values.hpp"

namespace lander {
namespace {

using emscripten::val;

GameOptions options_for_page(const engine::Path& folder, engine::Speaker& speaker, const val& links) {
  GameOptions options{.windowed = true,
                      .settings_file = folder / "settings.toml",
                      .data = DataFolder(folder),
                      .speaker = &speaker,
                      .can_quit = false};
  options.share = [links, catalogue = options.catalogue](const Replay& replay, const std::string& name,
                                                         const std::string& result) {
    links.call<void>("shareFlight", link_to(catalogue, *replay.level), byte_array(pack_flight(replay)),
                     named_file(name + ".replay", write_replay(replay)), result);
  };
  options.share_run = [links](const ArcadeRun& run, const std::string& result) {
    links.call<void>("shareRun", run.seed, run.kind == ArcadeKind::caves, result);
  };
  return options;
}

Act act_named(std::string_view name) {
  const auto found = std::ranges::find(acts, name, &ActInfo::name);
  assert(found != acts.end());
  return static_cast<Act>(found - acts.begin());
}

std::string kind_of(const Screen& screen) {
  if (screen.kind() == Screen::Kind::flight) return "flight";
  if (screen.kind() == Screen::Kind::menu) return "menu";
  return screen.kind() == Screen::Kind::editor ? "editor" : "other";
}

std::string doing(const FlightSession& flight) {
  const State& state = flight.state();
  if (state.phase == Phase::landed)
    return fmt::format("landed, scoring {}", score_of(flight.rules(), state).total());
  if (state.phase == Phase::crashed) return "crashed";
  if (flight.paused()) return "paused";
  if (flight.held()) return "ready";
  return flight.replay() ? "replaying" : "flying";
}

std::string summary_of(const GameContext& context) {
  const LevelSession& session = context.session;
  std::string words = fmt::format("{}: {}.", engine::printable(session.name()),
                                  session.has_flight() ? doing(session.flight()) : "it has errors");
  if (const Rival* const rival = session.rival())
    words += fmt::format(" The ghost scores {}.", rival->score());
  if (const auto best = context.logbook.record().best_score; best && session.has_flight())
    words += fmt::format(" Your best is {}.", *best);
  return words;
}

std::string usable_actions(const Game& game) {
  std::string names;
  for (std::size_t i = 0; i < acts.size(); ++i) {
    const auto act = static_cast<Act>(i);
    if (game.can(act) && !(act == Act::editor && game.session().arcade())) names.append(acts[i].name) += ' ';
  }
  return names;
}

/// What the page round the game needs to know in each frame: the `Status` of page/bindings.ts.
val status(WebGame& page) {
  page.game.set_density(page.browser.canvas()->shape().density);
  for (const LogEntry& entry : page.game.take_log()) {
    if (entry.event == "opened" || entry.file) ++page.revision;
  }
  const std::uint64_t text_revision = page.game.session().document().text().revision();
  if (std::exchange(page.text_revision, text_revision) != text_revision) ++page.revision;

  const GameContext& context = page.game.context();
  const LevelSession& session = context.session;
  return object_of(
      {{"screen", kind_of(context.screens.top())},
       {"summary", summary_of(context)},
       {"name", engine::printable(session.name())},
       {"usable", usable_actions(page.game)},
       {"flying", session.has_flight() && session.flight().moving() && !session.flight().paused()},
       {"arcade", session.arcade().has_value()},
       {"retro", session.has_flight() && session.flight().rules().craft.retro > 0},
       {"own", session.file().source().path.has_value()},
       {"unsaved", session.document().unsaved()},
       {"muted", context.settings().muted},
       {"inspecting", context.inspection.open},
       {"revision", page.revision}});
}

engine::Browser* browser_of(WebGame& page) {
  return &page.browser;
}

void press(WebGame& page, const std::string& action) {
  page.game.press(action_of(act_named(action)));
}

void hold(WebGame& page, const std::string& action, bool down) {
  page.browser.hold(action_of(act_named(action)), down);
}

std::string key_of(WebGame& page, const std::string& action) {
  const engine::ControlLabels labels;
  return std::string(KeyNames{page.game.bindings(), labels}.first(act_named(action)));
}

bool takes_key(WebGame& page, const std::string& name, bool ctrl, bool shift) {
  const std::optional<engine::Control> key = engine::find_control(name);
  // A test flight has the editor's keys too.
  return key && page.game.context().editor.get() &&
         button_for({.control = *key, .level = 1, .ctrl = ctrl, .shift = shift});
}

void set_touch(WebGame& page, bool touch) {
  page.game.set_touch(touch);
}

val drawn_buttons(WebGame& page) {
  return array_of(page.game.targets().all(), [](const auto& target) {
    return object_of({{"label", std::string(target.label.view())},
                      {"x", target.box.min.x},
                      {"y", target.box.min.y},
                      {"width", target.box.size().x},
                      {"height", target.box.size().y}});
  });
}

void follow_full_screen(WebGame& page, bool full_screen) {
  Settings settings = page.game.context().settings();
  if (std::exchange(settings.full_screen, full_screen) != full_screen)
    page.game.context().change_settings(settings);
}

std::string open_file(WebGame& page, const std::string& name, const std::string& bytes) {
  return page.open(import_file(*page.game.context().options.data, name, bytes));
}

bool has_unsaved_work(WebGame& page) {
  return page.game.session().documents().any_unsaved();
}

/// Closing leaves the game as it is, so it can go on if the page does.
void keep_work(WebGame& page) {
  page.game.close();
}

val level_file(WebGame& page) {
  const LevelDocument& document = page.game.session().document();
  return named_file(document.file_name(), document.text().bytes());
}

/// The replay that is being watched, or else the last attempt.
val flight_file(WebGame& page) {
  if (!page.game.session().has_flight()) return val::undefined();
  const FlightSession& flight = page.game.session().flight();
  const Attempt attempt = flight.replay() ? Attempt(*flight.replay()) : page.game.session().last_attempt();
  if (attempt.commands().empty() || !attempt.replays_whole()) return val::undefined();
  return named_file(name_for_flight(attempt) + ".replay", write_replay(attempt.replay()));
}

val regular_font() {
  return byte_array(engine::embedded_fonts().front().bytes);
}

}  // namespace

WebGame::WebGame(const std::string& folder, val stage, val sound, const val& links)
    : speaker(std::move(sound)),
      game(OpenedLevel::of_level(level_to_resume({}, DataFolder(folder))),
           options_for_page(folder, speaker, links), jobs),
      browser(std::move(stage), game, jobs, &panels) {
  game.context().notices.hide_folder(folder);
  // No page may open in full screen.
  follow_full_screen(*this, false);
}

EMSCRIPTEN_BINDINGS(game) {
  emscripten::constant("levelSizeLimit", level_size_limit);
  emscripten::constant("replaySizeLimit", replay_size_limit);
  emscripten::function("font", regular_font);
  emscripten::class_<WebGame>("Game")
      .constructor<const std::string&, val, val, const val&>()
      .function("browser", browser_of, emscripten::return_value_policy::reference())
      .function("status", status)
      .function("press", press)
      .function("hold", hold)
      .function("keyOf", key_of)
      .function("takesKey", takes_key)
      .function("setTouch", set_touch)
      .function("buttons", drawn_buttons)
      .function("followFullScreen", follow_full_screen)
      .function("openFile", open_file)
      .function("hasUnsavedWork", has_unsaved_work)
      .function("keepWork", keep_work)
      .function("levelFile", level_file)
      .function("flightFile", flight_file);
}

}  // namespace lander
