#include <emscripten/bind.h>

#include "game/screens/editor/save_dialogs.hpp"
#include "game/screens/flight/flight_screen.hpp"
#include "game/web/values.hpp"
#include "game/web/web_game.hpp"

namespace lander {
namespace {

using emscripten::val;

/// The open level's document, as the page's text pane sees it. Each change is saved, and gives why that
/// failed.
class LevelPane {
 public:
  explicit LevelPane(WebGame& page) : context_(page.game.context()) {}

  std::string text() const { return context_.session.document().text().utf8(); }

  std::string type(const std::string& typed) {
    return change([&](LevelText& level) { level.type(typed); });
  }
  std::string undo() { return change(&LevelText::undo); }
  std::string redo() { return change(&LevelText::redo); }

  std::string save() {
    const engine::Result<> saved = save_as_typed(context_);
    context_.session.follow_document();
    return saved ? "" : context_.notices.shortened(saved.message());
  }

  val problems() const {
    const LevelText& level = context_.session.document().text();
    const LevelVersion& file = context_.session.file().latest();
    const engine::FileContent bytes = level.bytes();
    const engine::Diagnostics diagnostics =
        bytes == file.content ? file.diagnostics : read_level(bytes, level.options()).diagnostics;
    return array_of(diagnostics, [](const engine::Diagnostic& diagnostic) {
      const engine::Place place = diagnostic.place.value_or(engine::Place{});
      const std::string severity = diagnostic.severity == engine::Severity::error ? "error" : "warning";
      return object_of({{"line", place.line},
                        {"column", place.column},
                        {"length", place.length},
                        {"severity", severity},
                        {"message", diagnostic.sentence()}});
    });
  }

  /// Asking starts a search, where the autopilot has failed.
  val verdict() {
    LevelSession& session = context_.session;
    session.follow_document();
    if (!session.has_flight()) return said("The level has errors.", "bad");
    if (!session.plays_the_document())
      return said("The level has errors, so its last good version is in play.", "bad");
    Planner& planner = session.flight().planner();
    planner.want_proof();
    if (const std::optional<Proof>& proof = planner.proof())
      return said(proof_sentence(*proof), proof->landed() ? "good" : "bad");
    if (const std::optional<int> percent = planner.searching())
      return said(fmt::format("Searching for a landing: {}%", *percent), "plain");
    return said("The autopilot is trying it…", "plain");
  }

 private:
  static val said(const std::string& words, const std::string& tone) {
    return object_of({{"words", words}, {"tone", tone}});
  }

  std::string change(const std::function<void(LevelText&)>& how) {
    if (context_.session.arcade()) return "an arcade run's site cannot be changed";
    how(context_.session.document().text());
    return save();
  }

  GameContext& context_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(level_pane) {
  emscripten::class_<LevelPane>("LevelPane")
      .constructor<WebGame&>()
      .function("text", &LevelPane::text)
      .function("type", &LevelPane::type)
      .function("undo", &LevelPane::undo)
      .function("redo", &LevelPane::redo)
      .function("save", &LevelPane::save)
      .function("problems", &LevelPane::problems)
      .function("verdict", &LevelPane::verdict);
}

}  // namespace lander
