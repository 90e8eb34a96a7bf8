#include "engine/web/browser.hpp"

#include <emscripten/bind.h>
#include <emscripten/html5.h>

namespace engine {

bool Browser::open_context(const std::string& selector) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  if (context_ == 0) context_ = emscripten_webgl_create_context(selector.c_str(), &attributes);
  if (context_ == 0) return false;
  emscripten_webgl_make_context_current(context_);
  if (!shaders_.emplace().usable()) return false;
  host_.emplace(canvas_, loop_, jobs_, *shaders_, panels_);
  return true;
}

void Browser::close_context() {
  suspend();
  host_.reset();
  shaders_.reset();
}

void Browser::frame(double milliseconds) {
  const std::chrono::duration<double, std::milli> now(milliseconds);
  if (host_) host_->frame(Instant(std::chrono::round<Duration>(now)));
}

void Browser::suspend() {
  canvas_.set_focus(false);
  loop_.handle(FocusChanged{false});
  for (const Queue queue : {Queue::urgent, Queue::saving}) jobs_.finish(queue);
}

void Browser::hold(Action action, bool down) {
  const std::span<const Binding> bindings = loop_.module().bindings();
  const auto binding = std::ranges::find(bindings, action, &Binding::action);
  if (binding != bindings.end()) canvas_.enqueue(ControlChanged{binding->control, down ? 1.0 : 0.0});
}

// bindings.ts has the types of these.
EMSCRIPTEN_BINDINGS(engine) {
  emscripten::class_<Canvas>("Canvas")
      .function("resize", &Canvas::resize)
      .function("setFocus", &Canvas::set_focus)
      .function("press", &Canvas::press)
      .function("point", &Canvas::point)
      .function("scroll", &Canvas::scroll)
      .function("type", &Canvas::type)
      .function("typing", &Canvas::typing)
      .function("paste", &Canvas::paste);
  emscripten::class_<Browser>("Browser")
      .function("canvas", &Browser::canvas, emscripten::return_value_policy::reference())
      .function("openContext", &Browser::open_context)
      .function("closeContext", &Browser::close_context)
      .function("frame", &Browser::frame)
      .function("suspend", &Browser::suspend);
}

}  // namespace engine
