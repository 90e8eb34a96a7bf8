#include "engine/gl/font.hpp"
#include "game/app/console.hpp"
#include "game/app/flight_setup.hpp"
#include "game/app/json_reports.hpp"
#include "game/levels/font_warnings.hpp"
#include "game/search/search.hpp"
#include "game/session/reach_problems.hpp"

namespace lander {
namespace {

std::vector<Problem> problems_of(const Design& design, const Proof& proof) {
  if (!proof.landed()) {
    return {{engine::Severity::error, "", "not proven: the best try " + proof.nearest,
             proof.is_barred
                 ? "no order of its events seems to work, so first change what stood in the way"
                 : "a person may still land it; more `fuel` or `thrust`, or a wider way in, would help"}};
  }
  if (design.gold.value_or(0) <= proof.score) return {};
  return {{engine::Severity::warning, "scoring.gold",
           fmt::format("`gold` is above {} score of {}", proof.searched ? "the proof's" : "the autopilot's",
                       proof.score),
           "lower it, unless you have scored that yourself"}};
}

/// Only a search reports its progress, so an easy level shows none.
template <class T>
T finish_with_progress(std::string_view task, engine::Steps<T> steps) {
  for (ProgressLine progress(task); !steps.done(); steps.advance(cost_between_reports)) {
    if (const std::optional<int> percent = steps.percent()) progress.show(*percent);
  }
  return steps.finish();
}

std::vector<Problem> prove_level(const Level& level, CheckedLevel& checked) {
  const LevelPlanPtr plan = make_level_plan(level.rules);
  const Proof& proof = checked.proof.emplace(
      finish_with_progress("Searching for a landing", prove_or_search(level.rules, plan)));
  checked.reach = finish_with_progress("Searching for a way to each pad and pickup",
                                       find_reach(level.rules, plan, proof));
  std::vector<Problem> problems = problems_of(level.design, proof);
  if (proof.landed())
    std::ranges::move(problems_of(level.rules, checked.reach), std::back_inserter(problems));
  return problems;
}

CheckedLevel check_level(const Arguments& arguments, const Catalogue& catalogue, const LevelSource& source) {
  CheckedLevel checked{.file = source.file};
  ReadOptions options = source.read_options(arguments.seed);
  options.review = [&](const Level& level) {
    std::vector<Problem> problems = find_font_warnings(level.design, engine::font_has);
    if (arguments.prove) std::ranges::move(prove_level(level, checked), std::back_inserter(problems));
    return problems;
  };
  const engine::FileContent content = source.read();
  checked.diagnostics = read_level(content, options).diagnostics;
  explain_mix_up(catalogue, source, content, checked.diagnostics);
  return checked;
}

std::string outcome_line(const CheckedLevel& checked) {
  const std::string file = engine::printable(checked.file);
  if (checked.proof && !checked.proof->landed()) return file + ": not proven\n";
  if (engine::has_errors(checked.diagnostics)) return file + ": has errors\n";
  if (!checked.proof) return file + ": ok\n";
  const Proof& proof = *checked.proof;
  return fmt::format("{}: landable: score {}, {:.1f} fuel to spare, {:.1f} s\n", file, proof.score,
                     proof.end.fuel, proof.end.time());
}

}  // namespace

Exit check_command(const Arguments& arguments) {
  const Catalogue catalogue = arguments.catalogue();
  std::vector<CheckedLevel> all;
  Exit exit = Exit::done;
  const auto add = [&](CheckedLevel checked) {
    if (!arguments.json) {
      show_diagnostics(checked.diagnostics, checked.file);
      exit = first_failure(exit, print(outcome_line(checked)));
    }
    if (engine::has_errors(checked.diagnostics)) exit = Exit::failed;
    all.push_back(std::move(checked));
  };
  for (const std::string& target : arguments.targets) {
    const LevelSource source = catalogue.find(target);
    if (!source.path || !engine::is_folder(*source.path)) {
      add(check_level(arguments, catalogue, source));
      continue;
    }
    std::vector<engine::Path> files = Pack::in(*source.path)->files;
    std::ranges::sort(files);
    for (const engine::Path& file : files) add(check_level(arguments, catalogue, LevelSource::at(file)));
    if (files.empty())
      add({target,
           {{engine::Severity::error,
             engine::Fault::file,
             {},
             "this folder has no levels",
             "their names end in .toml"}}});
  }
  return arguments.json ? first_failure(exit, print(check_json(all, arguments.prove))) : exit;
}

}  // namespace lander
