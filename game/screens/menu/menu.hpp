#pragma once

#include <variant>

#include "engine/host/event.hpp"
#include "game/profile/settings.hpp"
#include "game/screens/menu/cards_in_view.hpp"
#include "game/screens/menu/menu_contents.hpp"
#include "game/screens/menu/menu_layout.hpp"
#include "game/screens/menu/menu_rows.hpp"

namespace lander {

/// What came of an event in the menu.
namespace menu_outcome {
struct Unused {};
struct Used {};
struct Moved {};
struct Close {};
struct OpenReplay {
  engine::Path path;
};
}  // namespace menu_outcome

/// A `LevelSource` is a level to open, and `Settings` are to be put in force.
using MenuOutcome = std::variant<menu_outcome::Unused, menu_outcome::Used, menu_outcome::Moved,
                                 menu_outcome::Close, menu_outcome::OpenReplay, LevelSource, Settings>;

/// The settings that have a row in the menu.
std::span<const SettingKey> setting_rows();

/// What the menu shows and where its focus is. Its own keys are fixed, so no rebinding can lock a player out.
class Menu {
 public:
  /// The focus goes to the level with that id, once the contents has it.
  explicit Menu(std::string current_level) : current_level_(std::move(current_level)) {}

  /// Returns the presses that came before it, which an empty page would have lost, to be handled now.
  std::vector<engine::ControlChanged> set_contents(MenuContents contents);
  /// Once a frame: has the cards that are in view read. True where one has come.
  bool follow_cards(engine::Jobs& jobs, const std::optional<DataFolder>& folder);

  void lay_out(Vec2 size, double ui_scale, double margin);

  MenuOutcome handle(const engine::Event& event, const Settings& settings);

  const MenuContents& contents() const { return contents_; }
  const LevelCard* level_card(std::size_t item) const { return level_cards_.find(item); }
  const ReplayCard* replay_card(std::size_t item) const { return replay_cards_.find(item); }
  const MenuLayout& layout() const { return layout_; }
  Page page() const { return page_; }
  std::size_t item_count() const;
  const MenuRows& rows() const { return rows_; }
  std::size_t first_in_view() const { return rows_.first_of(first_row_); }
  std::size_t end_of_view() const { return rows_.first_of(first_row_ + layout_.rows); }

  /// The place of an item that is in view.
  engine::Box cell(std::size_t item) const {
    return layout_.cell(rows_.row_of(item) - first_row_, rows_.column_of(item));
  }

  /// Nothing while the focus is on the tabs.
  std::optional<std::size_t> focus() const { return focus_; }

  /// Whether the next control that is pressed will be bound to the focused action.
  bool listening() const { return listening_; }

 private:
  MenuOutcome press(const engine::ControlChanged& change, const Settings& settings);
  MenuOutcome listen(const engine::ControlChanged& change, Settings settings);
  MenuOutcome click(const Settings& settings);
  MenuOutcome choose(Settings settings);
  MenuOutcome move_across(int way, Settings settings);
  MenuOutcome move_down(int way);
  MenuOutcome focus_on(std::optional<std::size_t> item);
  MenuOutcome turn_to(std::size_t page);
  MenuOutcome turn_page(int way);
  std::optional<std::size_t> item_at(Vec2 point) const;

  std::string current_level_;
  MenuContents contents_;
  CardsInView<LevelCard> level_cards_;
  CardsInView<ReplayCard> replay_cards_;
  bool has_contents_ = false;
  std::vector<engine::ControlChanged> early_presses_;
  MenuLayout layout_ = MenuLayout::of(Page::levels, {1280, 720}, 1, 0);  ///< Keys can beat the first frame.
  Page page_ = Page::levels;
  std::optional<std::size_t> focus_ = 0;
  MenuRows rows_;
  std::size_t first_row_ = 0;
  Vec2 pointer_{-1, -1};
  bool listening_ = false;
};

}  // namespace lander
