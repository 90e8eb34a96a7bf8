#pragma once

#include "game/screens/game.hpp"

namespace lander {

/// The open level's TOML, for a text pane. The pane is one more text editor: it writes the level's file, and
/// the game reloads that.
class LevelText {
 public:
  struct Verdict {
    std::string words;
    Notices::Tone tone = Notices::Tone::plain;
  };

  explicit LevelText(Game& game) : game_(game) {}

  /// The file as it is now.
  std::string bytes() const;
  /// The same in UTF-8. Empty where it is not text.
  std::string text() const;
  std::string file_name() const;

  /// Saves. A level that has no file is first copied among the player's own.
  engine::Result<> write(const std::string& text);

  /// Call it when another level has opened.
  void forget_copy() { copy_.reset(); }

  /// Asking starts a search, where the autopilot has failed.
  Verdict verdict();

 private:
  engine::Result<engine::Path> own_file();

  Game& game_;
  /// The copy opens only once the editor's question about unsaved work is answered.
  std::optional<engine::Path> copy_;
};

}  // namespace lander
