#include <fmt/core.h>

#include "game/module/game.hpp"
#include "game/view/readings.hpp"

// How levels come into play: opened, reloaded or tuned.
namespace lander {
namespace {

/// Something for a mission to wait on while the level's own file is broken. It is never drawn or flown.
SceneryPtr stand_in(std::string name) {
  return scenery_of(build_level({.name = std::move(name), .generator = Generator{}}).level);
}

std::string proof_sentence(const Proof& proof) {
  if (!proof.landed()) return "Not proven: the autopilot " + proof.nearest + ".";
  return fmt::format("Landable: the autopilot scores {}, with {} fuel to spare.",
                     with_commas(proof.score).view(), fuel_reading(proof.end.fuel).view());
}

}  // namespace

void Game::open(const Opening& opening) {
  const bool first = !mission_;
  if (!first) leave_attempt();
  slot_ = std::make_unique<LevelSlot>(opening, options_.windowed);
  begin_on_the_file(opening.replay);
  if (has_level() && !opening.replay) logbook_.remember_level(opening.source.id);
  notices_.level.show(opening.version.diagnostics, opening.source.file);
  log(first ? "ready" : "opened");
  if (!has_level()) log("reload_failed", opening.source.file, opening.version.diagnostics);
}

void Game::begin_on_the_file(std::optional<Replay> replay) {
  begin_mission(has_level() ? slot_->last_good() : stand_in(slot_->read_options().default_name),
                std::move(replay));
}

void Game::begin_mission(SceneryPtr scenery, std::optional<Replay> replay) {
  MissionOptions wanted{options_.flyer, options_.swarm, options_.windowed && !options_.scripted,
                        std::nullopt};
  if (replay) wanted = {Flyer::playback, 0, wanted.honours_hold, std::move(replay)};
  if (!has_level()) wanted = {.honours_hold = true};
  // Ending a mission waits for its planner, which a frame must not.
  if (mission_) logbook_.disk().post([old = std::shared_ptr(std::move(mission_))] {});
  mission_ = std::make_unique<Mission>(scenery->level, std::move(wanted),
                                       [this](MissionEvent event) { note(event); });
  view_.reset(*mission_);
  paused_for_overlay_ = scrubbing_ = proof_awaited_ = false;
  play_on(std::move(scenery));
}

void Game::play_on(SceneryPtr scenery) {
  scenery_ = std::move(scenery);
  title_ = "Lunar Lander: " + engine::printable(scenery_->level->design.name);
  if (has_level()) logbook_.turn_to(scenery_->level);
}

void Game::open_soon(std::function<engine::Result<Opening>()> read) {
  coming_level_.ask(logbook_.disk(), std::move(read));
}

void Game::open_level_soon(const LevelSource& source) {
  open_soon([source] { return Opening::of_level(source); });
}

void Game::reload(const LevelVersion& version) {
  const bool had_level = has_level();
  const std::string& file = slot_->source().file;
  notices_.level.show(version.diagnostics, file);
  if (slot_->accept(version)) {
    if (had_level) {
      back_to_the_file();
    } else {
      begin_mission(version.scenery, std::nullopt);
    }
    if (!editor_) notices_.say("Reloaded.");
    proof_awaited_ = !editor_;
  }
  if (editor_) editor_->workshop.look_at_disk();
  if (version.scenery) return log("reloaded", file, version.diagnostics);
  log("reload_failed", file, version.diagnostics);
}

std::vector<Problem> Game::tune(Design design) {
  if (!has_level() || design == mission_->level()->design) return {};
  BuiltLevel built = build_level(std::move(design));
  if (built.level) {
    mission_->reload(built.level, true);
    play_on(scenery_of(built.level));
  }
  return std::move(built.problems);
}

void Game::back_to_the_file() {
  if (!tuned()) return;
  mission_->reload(slot_->last_good()->level);
  play_on(slot_->last_good());
}

bool Game::take_level_news() {
  if (const std::optional<LevelVersion> saved = slot_->take_save()) reload(*saved);
  if (const auto opening = coming_level_.take()) {
    if (*opening && editor_) {
      open_from_editor(**opening);
    } else if (*opening) {
      menu_.reset();
      helping_ = false;
      open(**opening);
    } else {
      complain(opening->message());
    }
  }
  const bool planned = has_level() && mission_->planner().take_news();
  const std::optional<Proof>& proof = mission_->planner().proof();
  if (proof && std::exchange(proof_awaited_, false)) {
    const engine::ControlLabels labels;
    const std::string_view key = KeyNames{bindings(), labels}.first(Act::route);
    const std::string offer = key.empty() || overlays_.route ? "" : fmt::format(" {} shows its route.", key);
    notices_.say(proof_sentence(*proof) + offer, proof->landed() ? Notices::Tone::good : Notices::Tone::bad);
  }
  return planned;
}

}  // namespace lander
