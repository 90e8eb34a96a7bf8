#include "game/app/json_reports.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "game/sim/mission.hpp"
#include "game/sim/sling.hpp"
#include "game/sim/verdict.hpp"
#include "game/sim/words.hpp"

namespace lander {
namespace {

using Json = nlohmann::ordered_json;

/// ASCII alone, so that no text of a level's can steer a terminal, and a path need not be UTF-8.
std::string one_line(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

/// Adding zero turns -0 into 0.
Json pair_json(Vec2 pair) {
  return Json::array({pair.x + 0.0, pair.y + 0.0});
}

std::string hash_text(const State& state) {
  return fmt::format("{:016x}", hash_of(state));
}

Json load_json(const Rules& rules, const State& state) {
  const Load* const load = hooked_load(rules, state);
  if (!load) return {};
  return {{"name", load->event.name},
          {"position", pair_json(state.sling.position)},
          {"velocity", pair_json(state.sling.velocity)}};
}

void add_report(Json& json, const Report& report, const engine::Loop& loop) {
  const Rules& rules = report.level->rules;
  const State& state = report.state;
  const Score score = score_of(rules, state);
  const bool landed = state.phase == Phase::landed;
  json["level"] = report.level->design.name;
  json["seed"] = rules.seed;
  json["frames"] = loop.frames();
  json["inputs"] = loop.inputs_begun();
  json["attempt"] = report.attempt;
  json["ticks"] = state.tick;
  json["time"] = state.time();
  json["paused"] = report.paused;
  json["state"] = report.held && !state.ended() ? "ready" : word_for(state.phase);
  json["position"] = pair_json(state.position);
  json["velocity"] = pair_json(state.velocity);
  json["angle"] = state.angle + 0.0;
  json["spin"] = state.spin + 0.0;
  json["fuel"] = state.fuel;
  json["altitude"] = altitude_of(rules, state);
  json["thrusting"] = report.thrusting;
  json["score"] = score.total();
  json["score_parts"] = landed ? Json{{"base", score.base},         {"fuel", score.fuel},
                                      {"softness", score.softness}, {"multiplier", score.multiplier},
                                      {"pickups", score.pickups},   {"time", score.time}}
                               : Json();
  if (landed && !rules.loads.empty()) json["score_parts"]["loads"] = score.loads;
  json["pad"] = landed ? Json(int{state.pad}) : Json();
  json["medal"] = landed ? Json(name_of(medal_for(report.level->design, score.total()))) : Json();
  json["ace"] = landed && is_ace(report.level->design, score.total());
  json["stops_made"] = int{state.stops_made};
  json["resting"] = state.resting();
  json["cargo"] = cargo_of(rules, state);
  json["pickups"] = state.pickups_taken();
  json["events"] = names_of_fired(rules, state);
  json["armour"] = armour_left(rules, state);
  json["load"] = load_json(rules, state);
  json["crash_reasons"] = crash_reasons_of(rules, state);
  json["practice"] = report.marks.practice;
  json["assisted"] = report.marks.assisted;
  json["hash"] = hash_text(state);
  if (!report.swarm) return;
  const SwarmCount& count = *report.swarm;
  json["swarm"] = {{"landers", count.landers()},
                   {"landed", count.landed},
                   {"crashed", count.crashed},
                   {"flying", count.flying},
                   {"steps", count.steps}};
}

std::string_view close_reason(const engine::Loop& loop) {
  constexpr std::array<std::string_view, 5> words{"flight_ended", "frame_limit", "quit", "window_closed",
                                                  "signal"};
  return words[static_cast<std::size_t>(loop.closed().value())];
}

Json diagnostics_json(std::span<const engine::Diagnostic> diagnostics) {
  constexpr std::array<std::string_view, 3> kinds{"file", "syntax", "level"};
  Json list = Json::array();
  for (const engine::Diagnostic& diagnostic : diagnostics) {
    list.push_back({{"severity", diagnostic.severity == engine::Severity::error ? "error" : "warning"},
                    {"kind", kinds[static_cast<std::size_t>(diagnostic.fault)]},
                    {"line", diagnostic.place ? Json(diagnostic.place->line) : Json()},
                    {"column", diagnostic.place ? Json(diagnostic.place->column) : Json()},
                    {"message", diagnostic.sentence()}});
  }
  return list;
}

Json proof_json(const Proof& proof, const Reach& reach) {
  Json pads = Json::array();
  for (const Reached pad : reach.pads) pads.push_back({{"landed", pad == Reached::yes}});
  return {{"landed", proof.landed()},
          {"score", proof.score},
          {"fuel", proof.end.fuel},
          {"time", proof.end.time()},
          {"pad", proof.landed() ? Json(int{proof.end.pad}) : Json()},
          {"pads", pads}};
}

}  // namespace

std::string run_json(const Report& report, const engine::Loop& loop, const std::optional<Hud>& hud) {
  Json json;
  add_report(json, report, loop);
  if (hud) json["hud"] = *hud;
  if (loop.closed()) json["close_reason"] = close_reason(loop);
  return one_line(json);
}

std::string log_json(const LogEntry& entry, const engine::Loop& loop) {
  Json json{{"event", entry.event}};
  add_report(json, entry.report, loop);
  if (entry.file) json["file"] = *entry.file;
  if (entry.event == "reload_failed") json["diagnostics"] = diagnostics_json(entry.diagnostics);
  if (entry.event == "closed") json["close_reason"] = close_reason(loop);
  return one_line(json);
}

std::string check_json(std::span<const CheckedLevel> levels, bool with_proofs) {
  Json list = Json::array();
  for (const auto& [file, diagnostics, proof, reach] : levels) {
    Json json{{"file", file},
              {"ok", !engine::has_errors(diagnostics)},
              {"diagnostics", diagnostics_json(diagnostics)}};
    if (with_proofs) json["proof"] = proof ? proof_json(*proof, reach) : Json();
    list.push_back(json);
  }
  return one_line(list);
}

std::string verify_json(std::span<const CheckedReplay> replays) {
  Json list = Json::array();
  for (const auto& [file, reading] : replays) {
    Json json{{"file", file}, {"ok", static_cast<bool>(reading.verified)}};
    if (reading.verified) {
      const auto& [replay, end, score] = *reading.verified;
      json.update(Json{{"level", replay.level->design.name},
                       {"seed", replay.level->rules.seed},
                       {"ticks", end.tick},
                       {"state", word_for(end.phase)},
                       {"score", score},
                       {"practice", replay.marks.practice},
                       {"assisted", replay.marks.assisted},
                       {"hash", hash_text(end)}});
    } else {
      json["message"] = reading.verified.message();
      json["diverges"] =
          reading.divergence ? Json::array({reading.divergence->after, reading.divergence->by}) : Json();
    }
    list.push_back(json);
  }
  return one_line(list);
}

std::string levels_json(std::span<const ListedLevel> levels) {
  Json list = Json::array();
  for (const auto& [source, title, briefing] : levels) {
    list.push_back(
        {{"name", source.id}, {"number", source.number}, {"title", title}, {"briefing", briefing}});
  }
  return one_line(list);
}

}  // namespace lander
