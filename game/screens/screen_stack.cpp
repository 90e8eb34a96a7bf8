#include "game/screens/screen_stack.hpp"

#include <algorithm>
#include <cassert>

namespace lander {

void ScreenStack::set_bottom(std::shared_ptr<Screen> screen) {
  if (screens_.empty()) screens_.emplace_back();
  forget(screens_.front().get());
  screens_.front() = std::move(screen);
}

void ScreenStack::close_above(const Screen& screen) {
  for (auto above = screens_.rbegin(); above->get() != &screen; ++above) (*above)->close();
}

Screen& ScreenStack::top() const {
  assert(!screens_.empty() && !bottom().closed());
  return **std::find_if(screens_.rbegin(), screens_.rend(),
                        [](const auto& screen) { return !screen->closed(); });
}

bool ScreenStack::handle(const engine::Event& event) {
  if (const auto* change = std::get_if<engine::ControlChanged>(&event)) return handle_control(*change);
  const auto* const moved = std::get_if<engine::PointerMoved>(&event);
  if (moved) pointer_ = *moved;
  if (moved || std::holds_alternative<engine::Scrolled>(event)) return top().handle(event);

  for (std::size_t i = screens_.size(); i-- > 0;) {
    if (!screens_[i]->closed() && screens_[i]->handle(event)) return true;
  }
  return false;
}

bool ScreenStack::handle_control(const engine::ControlChanged& change) {
  Screen*& owner = pressed_on_[index_of(change.control)];
  if (change.pressed) owner = &top();
  Screen* const receiver = change.level == 0 && owner ? owner : &top();
  if (change.level == 0) owner = nullptr;
  return receiver->handle(change);
}

bool ScreenStack::take_news() {
  bool changed = false;
  // NOLINTNEXTLINE(modernize-loop-convert): a screen may push another.
  for (std::size_t i = 0; i < screens_.size(); ++i) {
    if (!screens_[i]->closed() && screens_[i]->take_results()) changed = true;
    if (!screens_[i]->closed() && screens_[i]->take_news()) changed = true;
  }
  return changed;
}

std::span<const std::shared_ptr<Screen>> ScreenStack::in_view() const {
  std::size_t first = screens_.size() - 1;
  while (first > 0 && screens_[first]->see_through()) --first;
  return std::span(screens_).subspan(first);
}

bool ScreenStack::settle() {
  for (const std::shared_ptr<Screen>& screen : screens_) {
    if (screen->closed()) forget(screen.get());
  }
  const bool dropped = std::erase_if(screens_, [](const auto& screen) { return screen->closed(); }) > 0;
  if (settled_top_ == &top()) return dropped;

  if (settled_top_) settled_top_->on_covered();
  settled_top_ = &top();
  top().on_uncovered();
  if (pointer_) top().handle(*pointer_);
  return dropped;
}

void ScreenStack::forget(const Screen* screen) {
  if (settled_top_ == screen) settled_top_ = nullptr;
  std::ranges::replace(pressed_on_, screen, nullptr);
}

}  // namespace lander
