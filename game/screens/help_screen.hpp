#pragma once

#include "game/screens/menu/scroller.hpp"
#include "game/screens/screen.hpp"

namespace lander {

struct HelpPage {
  std::string_view title;
  /// Draws down from the top of the box, and returns the height that it took.
  double (*draw)(const Canvas&, const Box&);
};

/// Pages under tabs, which scroll where they are too long.
class HelpScreen : public Dialog {
 public:
  /// Every control as it is bound now, the instruments, and what missions hold.
  HelpScreen();
  explicit HelpScreen(std::span<const HelpPage> pages) : pages_(pages) {}

  bool handle(const engine::Event& event) override;
  bool press(Act act) override;
  void choose(std::size_t page) override;
  void tick(const engine::ActionLevels&, double seconds) override { scroller_.tick(seconds); }
  void draw(Canvas canvas) override;
  bool animating() const override { return scroller_.moving(); }

 private:
  std::span<const HelpPage> pages_;
  std::size_t page_ = 0;
  Scroller scroller_;
};

}  // namespace lander
