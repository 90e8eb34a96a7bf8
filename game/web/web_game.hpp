#pragma once

#include "engine/core/pumped_jobs.hpp"
#include "engine/web/browser.hpp"
#include "engine/web/web_speaker.hpp"
#include "game/imgui/inspector.hpp"
#include "game/screens/game.hpp"

namespace lander {

/// The game in a page. page/bindings.ts lists what the page's script can ask of it.
struct WebGame {
  /// `folder` is for all that is stored. `links` is told of what the player shares.
  WebGame(const std::string& folder, emscripten::val stage, emscripten::val sound,
          const emscripten::val& links);

  /// Why something failed, as the script takes it: empty where it did not.
  template <class Value>
  std::string words_for(const engine::Result<Value>& result) {
    return result ? "" : game.context().notices.shortened(result.message());
  }

  /// Gives why it cannot be opened.
  std::string open(const engine::Result<OpenedLevel>& opened) {
    if (opened) game.open(*opened);
    return words_for(opened);
  }

  engine::PumpedJobs jobs;
  engine::WebSpeaker speaker;
  Game game;
  GamePanels panels{game.context()};
  engine::Browser browser;
  std::uint64_t text_revision = 0;
  unsigned revision = 0;
};

/// The `LinkedLevel` of page/bindings.ts for a flight's level: the built-in level with its name and its
/// rules, or else its text.
emscripten::val link_to(const Catalogue& catalogue, const Level& level);

}  // namespace lander
