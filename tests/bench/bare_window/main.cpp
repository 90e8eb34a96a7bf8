#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include <chrono>
#include <cstdio>
#include <thread>

// The least that a game with our window could do: clear it 60 times a second. It prints a line after its
// first frame, and after each frame that follows a key press.
int main() {
  if (glfwInit() == GLFW_FALSE) return 1;
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  GLFWwindow* const window = glfwCreateWindow(1280, 720, "Bare", nullptr, nullptr);
  if (!window) return 1;
  glfwMakeContextCurrent(window);
  gladLoadGL(glfwGetProcAddress);

  bool news = true;
  glfwSetWindowUserPointer(window, &news);
  glfwSetKeyCallback(window, [](GLFWwindow* w, int, int, int action, int) {
    if (action == GLFW_PRESS) *static_cast<bool*>(glfwGetWindowUserPointer(w)) = true;
  });
  while (glfwWindowShouldClose(window) == GLFW_FALSE) {
    const auto start = std::chrono::steady_clock::now();
    glfwPollEvents();
    glClear(GL_COLOR_BUFFER_BIT);
    glfwSwapBuffers(window);
    if (news) std::puts("presented");
    std::fflush(stdout);
    news = false;
    std::this_thread::sleep_until(start + std::chrono::microseconds(16'667));
  }
  glfwTerminate();
}
