#include "tests/rig/author.hpp"

namespace lander::test {

std::string with(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

Author::Author(const ScratchFolder& home, const LevelSource& source, Vec2 size)
    : Rig(OpenedLevel::of_level(source), player_in(home)), size_(size) {
  type("f2");
}

void Author::frame() {
  jobs->finish(engine::Queue::urgent);
  game.take_news();
  loop.draw(renderer, size_);
}

std::string Author::words() {
  frame();
  std::string all;
  for (const std::string& text : renderer.texts()) all += text + ' ';
  return all;
}

void Author::type(std::string_view key, Held held) {
  loop.handle(engine::ControlChanged{.control = engine::find_control(key).value(),
                                     .level = 1,
                                     .ctrl = held == Held::ctrl,
                                     .shift = held == Held::shift});
  release(key);
  frame();
}

void Author::choose(std::string_view label) {
  const engine::DrawList& picture = renderer.picture();
  std::optional<Vec2> topmost;
  for (const engine::DrawList::Text& text : picture.texts()) {
    if (picture.characters_of(text) == label) topmost = text.at;
  }
  ASSERT_TRUE(topmost) << label << " is not on screen";
  ASSERT_TRUE(Box({{0, 0}, size_}).contains(*topmost)) << label;
  click(*topmost);
  frame();
}

void Author::point_at(Vec2 place) {
  loop.handle(engine::PointerMoved{ui().viewport().camera().to_screen(place)});
  frame();
}

void Author::drag(std::initializer_list<Vec2> path) {
  point_at(*path.begin());
  hold("mouse_left");
  for (const Vec2 place : path) point_at(place);
  release("mouse_left");
  frame();
}

}  // namespace lander::test
