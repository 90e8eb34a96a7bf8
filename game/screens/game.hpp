#pragma once

#include "game/screens/game_context.hpp"
#include "game/session/report.hpp"

namespace lander {

/// Lunar Lander as the engine hosts it: a stack of screens over one level session. It passes the engine's
/// calls on to the screens, and does what is the same on all of them. It links no window, ImGui or sound
/// device.
class Game final : public engine::Module {
 public:
  /// `jobs` outlives it.
  Game(const OpenedLevel& opened, GameOptions options, engine::Jobs& jobs);

  std::span<const engine::Binding> bindings() const override { return context_.settings_file().bindings(); }
  engine::Wishes wishes() const override;
  bool intercept(const engine::Event& event) override;
  void press(engine::Action action) override;
  bool take_news() override;
  void tick(const engine::ActionLevels& levels) override;
  void draw(engine::DrawList& list, const engine::Frame& frame) override;
  void show_host_notice(const std::string& notice) override { context_.complain(notice); }
  std::optional<engine::Path> take_screenshot_request() override {
    return std::exchange(screenshot_, std::nullopt);
  }
  engine::ClipboardRequest take_clipboard_request() override {
    return std::exchange(context_.clipboard_, {});
  }
  void paste(std::string_view text) override { context_.screens.top().paste(text); }

  std::optional<std::uint64_t> take_script_jump() override {
    return session().has_flight() ? session().debugger().take_script_jump() : std::nullopt;
  }

  /// Opens a level. If the editor has unsaved work, it asks first.
  void open(const OpenedLevel& opened);

  /// Blocks until every job is done and collected. It is for tools and tests.
  void catch_up();

  /// Keeps an attempt that is still in flight and any unsaved work, and waits until all is on the disk.
  void close();

  /// The events since the last call, oldest first.
  std::vector<LogEntry> take_log() { return std::exchange(log_, {}); }

  /// The pixels in a point of the page that the game is on.
  void set_density(double density) { context_.host_.density = density; }
  /// Whether fingers are in use, and not keys or a mouse.
  void set_touch(bool touch);

  /// Whether the action would do anything just now.
  bool can(Act act) const { return context_.screens.top().can(act); }
  /// The buttons of the last picture.
  const Targets& targets() const { return targets_; }

  GameContext& context() { return context_; }
  LevelSession& session() { return context_.session; }
  const LevelSession& session() const { return context_.session; }

 private:
  bool work_targets(const engine::Event& event);
  void settle_after_input();
  void press_anywhere(Act act);
  void ask_for_screenshot();

  void note(SessionEvent event);
  void show_flight();
  void show_file();
  void note_opening(std::string_view event);
  void log(std::string_view event, std::optional<std::string> file = std::nullopt,
           engine::Diagnostics diagnostics = {});

  void follow_settings_file();
  void tell_failures();

  GameContext context_;
  Targets targets_;
  std::weak_ptr<Screen> targets_owner_;
  std::string title_;
  std::vector<LogEntry> log_;
  std::optional<engine::Path> screenshot_;
  bool backing_out_ = false;  ///< The last press was of the key that quits.
  double double_tap_seconds_ = 0;
  bool picture_changed_ = false;
};

}  // namespace lander
