#include <csignal>

#include "engine/platform/process.hpp"
#include "engine/platform/terminal.hpp"
#include "engine/platform/windows_handle.hpp"

namespace engine {
namespace {

struct Streams {
  HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
  HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE);
  HANDLE errors = ::GetStdHandle(STD_ERROR_HANDLE);

  /// A program with a window is given no console, so it borrows that of whoever started it, if there is one.
  Streams() {
    for (HANDLE* const stream : {&output, &errors}) {
      if (::GetFileType(*stream) != FILE_TYPE_UNKNOWN) continue;
      ::AttachConsole(ATTACH_PARENT_PROCESS);
      *stream = platform::open_handle("CONOUT$", GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING, 0).release();
    }
  }
};

const Streams& streams() {
  static const Streams found;
  return found;
}

std::optional<DWORD> console_mode(HANDLE stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(stream, &mode) ? std::optional(mode) : std::nullopt;
}

std::wstring wide(std::string_view text) {
  const int size = static_cast<int>(text.size());
  std::wstring letters(text.size(), L'\0');
  const int count = ::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, letters.data(), size);
  return letters.erase(static_cast<std::size_t>(count));
}

/// Writes all of `text` with WriteFile or WriteConsoleW.
template <class Text, class Write>
std::error_code write_all(HANDLE stream, const Text& text, Write write) {
  for (DWORD done = 0, count = 0; done < text.size(); done += count) {
    if (!write(stream, text.data() + done, static_cast<DWORD>(text.size()) - done, &count, nullptr))
      return platform::last_error();
  }
  return {};
}

BOOL WINAPI on_console_event(DWORD event) {
  constexpr int hang_up = 1;
  const bool by_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
  note_signal(by_key ? SIGINT : hang_up);
  ::CancelIoEx(streams().input, nullptr);
  // Once the console is closing, the process ends as soon as this returns. Windows waits some seconds.
  if (!by_key) ::Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void catch_signals() {
  streams();  // Borrowing a console forgets the handlers.
  ::SetConsoleCtrlHandler(on_console_event, TRUE);
}

std::error_code write_to(Outlet stream, std::string_view text) {
  HANDLE handle = stream == Outlet::output ? streams().output : streams().errors;
  // A console would read bytes in its own code page.
  return console_mode(handle) ? write_all(handle, wide(text), ::WriteConsoleW)
                              : write_all(handle, text, ::WriteFile);
}

void alert_without_terminal(std::string_view title, std::string_view message) {
  if (!streams().errors) ::MessageBoxW(nullptr, wide(message).c_str(), wide(title).c_str(), MB_ICONERROR);
}

bool errors_go_to_a_terminal() {
  return console_mode(streams().errors).has_value();
}

bool enable_error_colours() {
  const std::optional<DWORD> mode = console_mode(streams().errors);
  return mode && ::SetConsoleMode(streams().errors, *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::string read_standard_input() {
  std::string bytes(4096, '\0');
  DWORD count = 0;
  if (!caught_signal())
    ::ReadFile(streams().input, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
  return bytes.erase(count);
}

void sharpen_timers() {
  ::timeBeginPeriod(1);
}

void quieten_drivers() {}

}  // namespace engine
