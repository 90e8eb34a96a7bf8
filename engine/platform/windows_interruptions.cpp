#include <utility>

#include "engine/platform/process.hpp"
#include "engine/platform/windows_handle.hpp"

namespace engine {
namespace {

/// A hook is given no pointer of its own.
struct Hooked {
  Interruptions interruptions;
  HHOOK hook = nullptr;
  UINT_PTR timer = 0;
} hooked;

void CALLBACK take_turn(HWND, UINT, UINT_PTR, DWORD) {
  if (hooked.timer != 0) hooked.interruptions.while_held();
}

void stop_turns() {
  if (hooked.timer != 0) ::KillTimer(nullptr, std::exchange(hooked.timer, 0));
}

/// The loop that Windows runs during a drag still passes on timers.
LRESULT CALLBACK see_message(int code, WPARAM sender, LPARAM details) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes it so.
  const auto* const sent = code == HC_ACTION ? reinterpret_cast<const CWPSTRUCT*>(details) : nullptr;
  switch (sent ? sent->message : WM_NULL) {
    case WM_ENTERSIZEMOVE:
    case WM_ENTERMENULOOP:
      hooked.timer = ::SetTimer(nullptr, hooked.timer, USER_TIMER_MINIMUM, take_turn);
      break;
    case WM_EXITSIZEMOVE:
    case WM_EXITMENULOOP: stop_turns(); break;
    case WM_ENDSESSION:
      // Each window is told, and is also told where the log-off has been called off.
      if (sent->wParam && hooked.interruptions.before_log_off)
        std::exchange(hooked.interruptions.before_log_off, nullptr)();
      break;
    default: break;
  }
  return ::CallNextHookEx(nullptr, code, sender, details);
}

}  // namespace

void handle_interruptions(Interruptions interruptions) {
  stop_turns();
  if (hooked.hook) ::UnhookWindowsHookEx(hooked.hook);
  hooked = {std::move(interruptions)};
  if (hooked.interruptions.while_held)
    hooked.hook = ::SetWindowsHookExW(WH_CALLWNDPROC, see_message, nullptr, ::GetCurrentThreadId());
}

}  // namespace engine
