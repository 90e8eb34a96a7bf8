#pragma once

#include "game/screens/game_context.hpp"
#include "game/screens/menu/cards_in_view.hpp"
#include "game/screens/menu/menu_contents.hpp"
#include "game/screens/menu/menu_layout.hpp"
#include "game/screens/menu/scroller.hpp"

namespace lander {

/// The settings that have a row in the menu.
std::span<const SettingKey> setting_rows();

/// The levels, the replays, the settings and the controls. Its own keys are fixed, so no rebinding can lock a
/// player out.
class MenuScreen final : public Screen {
 public:
  explicit MenuScreen(GameContext& context);

  Kind kind() const override { return Kind::menu; }
  bool handle(const engine::Event& event) override;
  bool press(Act act) override;
  void choose(std::size_t page) override;
  void tick(const engine::ActionLevels&, double seconds) override { scroller_.tick(seconds); }
  bool animating() const override { return scroller_.moving(); }
  bool take_news() override;
  void draw(Canvas canvas) override;
  SoundCues sounds() const override { return {.music = MusicCue{Music::overture}}; }

  const Settings& settings() const { return context_.settings(); }
  const MenuContents& contents() const { return contents_; }
  const LevelCard* level_card(std::size_t item) const { return level_cards_.find(item); }
  const ReplayCard* replay_card(std::size_t item) const { return replay_cards_.find(item); }
  const MenuLayout& layout() const { return layout_; }
  const Scroller& scroller() const { return scroller_; }
  Page page() const { return page_; }
  std::size_t item_count() const;
  std::size_t first_in_view() const;
  std::size_t end_of_view() const;
  /// It is 0 for the end of the list too.
  std::size_t column_of(std::size_t item) const { return item - first_of_row(row_of(item)); }

  engine::Box cell(std::size_t item) const {
    return layout_.cell(row_of(item), column_of(item), scroller_.offset());
  }

  /// Nothing while the focus is on the tabs.
  std::optional<std::size_t> focus() const { return focus_; }

  /// Whether the next control that is pressed will be bound to the focused action.
  bool listening() const { return listening_; }

 private:
  void show(MenuContents contents);
  void lay_out(const MenuShape& shape);

  bool press_key(const engine::ControlChanged& change);
  void move_across(int way);
  void move_down(int way);
  void focus_on(std::optional<std::size_t> item);
  void reveal_focus();
  void turn_page(int way);

  void point(const engine::Event& event);
  void click();
  void slide(const Box& slider);
  /// The bar of the setting at that point, if the point is on it.
  std::optional<Box> slider_at(Vec2 point) const;

  void use_focused_item();
  void open(const LevelSource& source);
  void rebind_to(const engine::ControlChanged& change);
  void tell_of_taken_control(const Settings& changed);
  void put_in_force(const Settings& changed);

  std::optional<std::size_t> item_at(Vec2 point) const;
  std::size_t row_count() const { return row_starts_.size() - 1; }
  std::size_t first_of_row(std::size_t row) const { return row_starts_[std::min(row, row_count())]; }
  std::size_t row_of(std::size_t item) const;

  GameContext& context_;
  MenuContents contents_;
  CardsInView<LevelCard> level_cards_;
  CardsInView<ReplayCard> replay_cards_;
  bool has_contents_ = false;
  std::vector<engine::ControlChanged> early_presses_;  ///< Those made before the contents came.
  MenuLayout layout_ = MenuLayout::of(Page::levels, {});
  Page page_ = Page::levels;
  std::optional<std::size_t> focus_ = 0;
  std::vector<std::size_t> row_starts_{0};  ///< The first item of each row, and then the number of items.
  Scroller scroller_;
  /// The slider that is being dragged, as it was then: the UI's scale moves its own.
  std::optional<Box> sliding_;
  bool listening_ = false;
};

}  // namespace lander
