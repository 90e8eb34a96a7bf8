#include "engine/desktop/window.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <stb_image.h>

#include "engine/desktop/glfw_input.hpp"

namespace engine {
namespace {

bool start_glfw() {
#ifdef GLFW_PLATFORM  // Since 3.4 it tries Wayland first, which prints an error where there is none.
  const char* const wayland = std::getenv("WAYLAND_DISPLAY");
  if ((!wayland || *wayland == '\0') && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE)
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
  return glfwInit() == GLFW_TRUE;
}

std::string last_glfw_error() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description ? description : "no reason was given";
}

void set_icon(GLFWwindow* window, std::string_view png) {
  GLFWimage icon{};
  icon.pixels =
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()),
                            &icon.width, &icon.height, nullptr, STBI_rgb_alpha);
  if (icon.pixels) glfwSetWindowIcon(window, 1, &icon);
  stbi_image_free(icon.pixels);
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const DesktopOptions& options, std::string_view title) {
  constexpr PixelSize smallest{640, 360};
  const PixelSize size = options.size;
  if (!start_glfw())
    return Failure{fmt::format("there is no display to open a window on ({})", last_glfw_error())};
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  // A full-screen game stays up without the focus, because an author may be editing on another monitor.
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, options.program.c_str());
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, options.program.c_str());
#ifdef GLFW_WAYLAND_APP_ID  // Since 3.4.
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, options.program.c_str());
#endif
  GLFWwindow* const handle =
      glfwCreateWindow(size.width, size.height, std::string(title).c_str(), nullptr, nullptr);
  if (handle) glfwMakeContextCurrent(handle);
  if (!handle || gladLoadGL(glfwGetProcAddress) == 0) {
    const Failure failure{
        fmt::format("the graphics driver does not offer OpenGL 3.3 ({})", last_glfw_error())};
    glfwTerminate();
    return failure;
  }
  glfwSetWindowSizeLimits(handle, std::min(size.width, smallest.width),
                          std::min(size.height, smallest.height), GLFW_DONT_CARE, GLFW_DONT_CARE);
  if (!options.icon.empty()) set_icon(handle, options.icon);
  return std::make_unique<Window>(handle, options);
}

Window::Window(GLFWwindow* handle, const DesktopOptions& options)
    : handle_(handle),
      joysticks_(options.gamepad_mappings, [this](std::string text) { add(Notice{std::move(text)}); }),
      focused_(!has_keyboard_ || glfwGetWindowAttrib(handle, GLFW_FOCUSED) == GLFW_TRUE) {
  glfwSetWindowUserPointer(handle_, this);
  glfwGetFramebufferSize(handle_, &pixels_.width, &pixels_.height);
  glfwGetWindowSize(handle_, &units_.width, &units_.height);
  listen_to_input();
  listen_to_window();
  placement_.emplace(handle_).follow_size(units_);
}

Window::~Window() {
  placement_.reset();
  glfwTerminate();
}

Window& Window::of(GLFWwindow* handle) {
  return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

/// Callbacks see every tap, where polling would miss those shorter than a frame.
void Window::listen_to_input() {
  glfwSetKeyCallback(handle_, [](GLFWwindow* w, int key, int, int action, int modifiers) {
    if (const auto change = key_change(key, action, modifiers)) of(w).add(*change);
  });
  glfwSetMouseButtonCallback(handle_, [](GLFWwindow* w, int button, int action, int modifiers) {
    if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
    of(w).add(ControlChanged{.control = control("mouse_left") + static_cast<std::size_t>(button),
                             .level = action == GLFW_PRESS ? 1.0 : 0.0,
                             .ctrl = (modifiers & GLFW_MOD_CONTROL) != 0,
                             .shift = (modifiers & GLFW_MOD_SHIFT) != 0});
  });
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* w, double x, double y) {
    of(w).add(PointerMoved{Vec2{x, y} * of(w).density()});
  });
  glfwSetScrollCallback(handle_, [](GLFWwindow* w, double, double steps) { of(w).add(Scrolled{steps}); });
  glfwSetCharCallback(handle_, [](GLFWwindow* w, unsigned) { of(w).add(Exposed{}); });
  glfwSetDropCallback(handle_, [](GLFWwindow* w, int count, const char** paths) {
    if (count > 0) of(w).add(FileDropped{*paths});
  });
}

void Window::listen_to_window() {
  glfwSetWindowFocusCallback(handle_, [](GLFWwindow* w, int focused) {
    of(w).has_keyboard_ = true;
    of(w).focused_ = focused == GLFW_TRUE;
    of(w).add(FocusChanged{of(w).focused_});
  });
  glfwSetWindowCloseCallback(handle_, [](GLFWwindow* w) { of(w).add(CloseRequested{}); });
  glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* w) { of(w).add(Exposed{}); });
  glfwSetWindowSizeCallback(handle_, [](GLFWwindow* w, int width, int height) {
    of(w).units_ = {width, height};
    if (of(w).placement_) of(w).placement_->follow_size({width, height});
  });
  glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* w, int width, int height) {
    of(w).pixels_ = {width, height};
    of(w).add(Exposed{});
  });
  glfwSetWindowIconifyCallback(handle_, [](GLFWwindow* w, int minimised) {
    of(w).minimised_ = minimised == GLFW_TRUE;
    of(w).add(Exposed{});
  });
}

void Window::poll() {
  glfwPollEvents();
}

void Window::wait(Duration longest) {
  if (!has_news()) glfwWaitEventsTimeout(seconds(longest));
}

void Window::wake() {
  glfwPostEmptyEvent();
}

/// Vsync does nothing on some displays, so there is always a limit. It is a little quicker than the display,
/// so that vsync sets the pace where it works.
Duration Window::shortest_frame() {
  const Duration refresh = Duration(std::chrono::seconds(1)) / placement_->refresh_rate();
  if (vsync_ == false) return refresh / 2;
  return on_wayland() ? refresh : refresh * 19 / 20;
}

void Window::read_devices() {
  gamepads_.update(joysticks_.read(), focused_, [this](const ControlChanged& change) { add(change); });
}

void Window::read_key_labels(ControlLabels& labels) const {
  if (has_keyboard_) engine::read_key_labels(labels);
}

void Window::use_clipboard(const ClipboardRequest& request) {
  if (request.copied) glfwSetClipboardString(handle_, request.copied->c_str());
  if (!request.wants_paste) return;
  const char* const text = glfwGetClipboardString(handle_);
  add(Pasted{text ? text : ""});
}

void Window::follow(const Wishes& wishes) {
  if (wishes.title != title_) {
    title_ = wishes.title;
    glfwSetWindowTitle(handle_, title_.c_str());
  }
  if (wishes.full_screen != placement_->full_screen()) {
    placement_->set_full_screen(wishes.full_screen);
    vsync_.reset();
  }
  // Wayland never tears, and would keep a hidden window waiting in the swap for ever.
  if (wishes.vsync != vsync_) glfwSwapInterval(wishes.vsync && !on_wayland() ? 1 : 0);
  vsync_ = wishes.vsync;
}

void Window::present() {
  glfwSwapBuffers(handle_);
}

Surface::Shape Window::shape() const {
  float scale = 1;
  glfwGetWindowContentScale(handle_, &scale, nullptr);
  return {minimised_ ? PixelSize{} : pixels_, scale > 0 ? scale : 1, density()};
}

void Window::start_imgui() {
  ImGui_ImplGlfw_InitForOpenGL(handle_, true);
  glfwSetInputMode(handle_, GLFW_STICKY_KEYS, GLFW_TRUE);
}
void Window::begin_imgui_frame() {
  ImGui_ImplGlfw_NewFrame();
#if IMGUI_VERSION_NUM < 18700  // Later ones queue their input.
  // ImGui would miss a key that goes down and up between two frames. A sticky key stays down until it is
  // read.
  ImGuiIO& io = ImGui::GetIO();
  const auto was_down = [&](int key) { return glfwGetKey(handle_, key) == GLFW_PRESS; };
  for (const int key : io.KeyMap) {
    if (key >= 0) io.KeysDown[key] = was_down(key);
  }
  // It also ignores characters while Ctrl is down, though they were typed before.
  const std::array ctrl{was_down(GLFW_KEY_LEFT_CONTROL), was_down(GLFW_KEY_RIGHT_CONTROL)};
  io.KeyCtrl = (ctrl[0] || ctrl[1]) && (io.KeyAlt || io.InputQueueCharacters.empty());
#endif
}
void Window::stop_imgui() {
  ImGui_ImplGlfw_Shutdown();
}

}  // namespace engine
