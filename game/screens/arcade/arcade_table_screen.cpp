#include <fmt/chrono.h>

#include "game/screens/arcade/arcade_screen.hpp"
#include "game/screens/sharing.hpp"
#include "game/view/cards/sheet.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

/// Place, score, landings, seed and date, as many of them as have room.
void write_table_row(Sheet& sheet, const std::array<Label, 5>& cells, const TextStyle& style) {
  constexpr std::array<double, 5> right_ends{24, 130, 225, 340, 470};
  const std::optional<Box> row = sheet.row(sheet.fit() == Fit::roomy ? 25 : 21);
  if (!row) return;
  const double ui_scale = sheet.canvas().ui_scale;
  const auto shown = static_cast<std::size_t>(std::max<std::ptrdiff_t>(
      std::ranges::count_if(right_ends, [&](double end) { return end * ui_scale <= sheet.width(); }), 1));
  for (std::size_t i = 0; i < shown; ++i) {
    const double x = engine::mix(row->min.x, row->max.x, right_ends[i] / right_ends[shown - 1]);
    sheet.canvas().write({x, row->centre().y}, cells[i], style.aligned(Align::right));
  }
}

/// The last row goes to the present run, where that is not among the best.
void write_runs(Sheet& sheet, std::span<const ArcadeRun> runs, const ArcadeRun& present) {
  constexpr std::array<std::size_t, 3> rows_by_fit{10, 6, 2};
  const Canvas& canvas = sheet.canvas();
  if (runs.empty()) {
    return sheet.words(
        "No run has ended yet. Land on site after site until the tank is dry, and your score "
        "will stand here.",
        canvas.palette.label);
  }
  write_table_row(sheet, {Label(), Label("SCORE"), Label("LANDINGS"), Label("SEED"), Label("DATE")},
                  canvas.caption());
  const auto own = static_cast<std::size_t>(
      std::ranges::find_if(runs, [&](const ArcadeRun& run) { return run.is_same_run(present); }) -
      runs.begin());
  const std::size_t rows = std::min(runs.size(), rows_by_fit[static_cast<std::size_t>(sheet.fit())]);
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t place = row + 1 == rows && own < runs.size() ? std::max(row, own) : row;
    const ArcadeRun& run = runs[place];
    write_table_row(
        sheet,
        {Label("{}", place + 1), Label("{}{}", run.assisted ? "*" : "", with_commas(run.score).view()),
         Label("{}", run.landings), Label("{}", run.seed),
         Label("{:%Y-%m-%d}", fmt::gmtime(static_cast<std::time_t>(run.started / 1000)))},
        canvas.text(15, place == own ? ink::amber : ink::text));
  }
}

Label run_in_words(const ArcadeRun& run, std::span<const ArcadeRun> runs) {
  if (!run.over()) return Label("This run has seed {}.", run.seed);
  const bool best = runs.size() > 1 && runs.front().is_same_run(run);
  return Label("{} points.{}{}", with_commas(run.score).view(), best ? " Your best run yet!" : "",
               run.practice ? " Practice has no place in the table." : "");
}

class ArcadeTableScreen final : public Dialog {
 public:
  ArcadeTableScreen(GameContext& context, const ArcadeRun& run, const ArcadeTable& table)
      : context_(context), run_(run), table_(table) {}

  bool press(Act act) override {
    if (act == Act::share) share_arcade(context_, run_);
    if (act == Act::next && run_.over()) open_arcade(context_, ArcadeRun::begin(std::nullopt, run_.kind));
    if (act == Act::restart && run_.over()) open_arcade(context_, ArcadeRun::begin(run_.seed, run_.kind));
    if (act == Act::quit || (!run_.over() && (act == Act::next || is_flight(act)))) close();
    return closed();
  }

  bool can(Act act) const override {
    return act == Act::share || act == Act::next || (act == Act::restart && run_.over()) || Screen::can(act);
  }

  void draw(Canvas canvas) override {
    const bool over = run_.over();
    draw_card(CardRoom::for_dialog(canvas), {.units = 560, .opacity = 1}, [&](Sheet& sheet) {
      sheet.line(over ? "OUT OF FUEL" : "BEST RUNS",
                 canvas.heading(sheet.fit() == Fit::roomy ? 26 : 20, over ? ink::amber : ink::text));
      sheet.words(run_in_words(run_, table_.runs));
      sheet.gap(12);
      write_runs(sheet, table_.runs, run_);
      sheet.gap(6);
      sheet.hints({{Act::next, over ? "new run" : "close"},
                   {Act::restart, over ? "same sites again" : ""},
                   {Act::share, over ? "share" : ""},
                   {Act::menu, "menu"}});
    });
    context_.notices.draw_message(canvas, canvas.stage().max.y);
  }

 private:
  GameContext& context_;
  const ArcadeRun& run_;
  const ArcadeTable& table_;
};

}  // namespace

void show_best_runs(GameContext& context, const ArcadeRun& run, const ArcadeTable& table) {
  context.screens.push<ArcadeTableScreen>(context, run, table);
}

}  // namespace lander
