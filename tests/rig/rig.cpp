#include "tests/rig/rig.hpp"

namespace lander::test {

Rig::Rig(const std::string& level, GameOptions options, std::string_view script)
    : Rig(OpenedLevel::of_level({.file = "test.toml", .text = level}), std::move(options), script) {}

Rig::Rig(const OpenedLevel& opened, GameOptions options, std::string_view script,
         std::unique_ptr<engine::Jobs> its_jobs)
    : jobs(std::move(its_jobs)),
      game(opened, std::move(options), *jobs),
      loop(game, {.script = *engine::parse_script(script, script_words)}) {}

GameOptions Rig::player_in(const ScratchFolder& home) {
  return {
      .windowed = true, .settings_file = home / "config/settings.toml", .data = DataFolder(home / "data")};
}

void Rig::set(std::string_view control, double level) {
  loop.handle(engine::ControlChanged{engine::find_control(control).value(), level});
}

void Rig::tap(std::string_view control) {
  hold(control);
  release(control);
}

void Rig::click(Vec2 at) {
  loop.handle(engine::PointerMoved{at});
  tap("mouse_left");
}

void Rig::run(int frames) {
  for (int i = 0; i < frames; ++i) loop.step();
}

void Rig::run_to_the_end() {
  for (int i = 0; i < 72'000 && !flight().finished(); ++i) loop.step();
}

void Rig::wait_until(const std::function<bool()>& done) {
  test::wait_until([&] {
    game.take_news();
    return done();
  });
}

void Rig::save(const std::string& text) {
  session().reload(LevelVersion::of(text, session().file().read_options()));
}

std::vector<std::string> Rig::texts(Vec2 size) {
  loop.draw(renderer, size);
  return renderer.texts();
}

std::string Rig::screen() {
  std::string all;
  for (const std::string& text : texts()) all += text + '\n';
  return all;
}

std::vector<std::string> Rig::events() {
  std::vector<std::string> names;
  for (const LogEntry& entry : game.take_log()) names.emplace_back(entry.event);
  return names;
}

}  // namespace lander::test
