#include "engine/gl/host.hpp"

#include <cassert>

namespace engine {

Host::Host(Surface& surface, Loop& loop, Jobs& jobs, Shaders& shaders, Panels* panels)
    : surface_(surface), loop_(loop), jobs_(jobs), shaders_(shaders), painter_(shaders, panels, &surface) {
  assert(shaders.usable());
  surface_.read_key_labels(loop_.labels());
}

bool Host::frame(Instant now) {
  // The first frame is slow, as the driver compiles its shaders. The game's time starts after it.
  if (last_drawn_) {
    update(now - last_frame_.value_or(now));
    last_frame_ = now;
  }
  const Wishes wishes = loop_.module().wishes();
  surface_.follow(wishes);
  // A picture that has just stopped moving needs one more frame, to show where it stopped.
  // ImGui takes queued keys one to a frame, so a field that is being typed in needs frames too.
  if (!wishes.still || painter_.typing()) frames_owed_ = std::max(frames_owed_, 2);
  if (frames_owed_ == 0 && !loop_.closed()) return false;
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  if (!minimised()) draw(now);
  last_drawn_ = now;
  return true;
}

void Host::update(Duration elapsed) {
  // Ticks that are still due after this long are dropped, so that the window always answers.
  const Instant deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
  const auto advance = [&] {
    loop_.advance(elapsed, [deadline] { return std::chrono::steady_clock::now() < deadline; });
  };
  // Time spent idle comes before the event that ends it, so that a game does not jump as it resumes.
  const bool was_idle = idle();
  if (was_idle) advance();
  collect_news();
  if (!was_idle) advance();
}

void Host::collect_news() {
  for (const Surface::News& news : surface_.take_news()) {
    frames_owed_ = frames_per_change;
    if (const auto* event = std::get_if<Event>(&news)) deliver(*event);
    if (const auto* notice = std::get_if<Surface::Notice>(&news))
      loop_.module().show_host_notice(notice->text);
    if (const auto* pasted = std::get_if<Surface::Pasted>(&news)) loop_.module().paste(pasted->text);
  }
  surface_.use_clipboard(loop_.module().take_clipboard_request());
  if (auto reloaded = shaders_.reload()) deliver(*reloaded);
  if (auto saved = screenshots_->take()) deliver(*saved);
  if (loop_.module().take_news()) frames_owed_ = frames_per_change;
}

void Host::deliver(const Event& event) {
  frames_owed_ = frames_per_change;
  // No event says that the layout has been switched.
  const auto* const change = std::get_if<ControlChanged>(&event);
  const bool relabelled =
      change && change->label.value_or(change->control) != loop_.labels().label_at(change->control);
  if (relabelled || std::holds_alternative<FocusChanged>(event)) surface_.read_key_labels(loop_.labels());
  if (!painter_.panels_take(event)) loop_.handle(event);
}

void Host::draw(Instant now) {
  painter_.paint(loop_, surface_.shape());
  if (const std::optional<Path> path = loop_.module().take_screenshot_request()) save_screenshot(*path);
  surface_.present();
  painter_.cost().work = std::chrono::steady_clock::now() - now;
  painter_.cost().interval = now - last_drawn_.value_or(now);
}

void Host::save_screenshot(const Path& path) {
  jobs_.post(Queue::saving, [box = screenshots_, path, image = read_picture(surface_.shape().pixels)] {
    const Result<> folder = make_folders(path.parent_path());
    box->put({path, folder ? save_png(image, path) : folder});
  });
}

}  // namespace engine
