#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>

namespace engine::platform {

struct HandleCloser {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};

using Handle = std::unique_ptr<void, HandleCloser>;

/// Null where it fails. As on other systems, others may read, write, rename and remove what is open.
inline Handle open_handle(const std::filesystem::path& path, DWORD access, DWORD disposition, DWORD flags) {
  constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE handle = ::CreateFileW(path.c_str(), access, share_all, nullptr, disposition, flags, nullptr);
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// In the standard's terms where it has one, so that it compares and reads as on other systems.
inline std::error_code last_error() {
  const DWORD code = ::GetLastError();
  if (code == ERROR_SHARING_VIOLATION) return make_error_code(std::errc::device_or_resource_busy);
  const std::error_condition known = std::system_category().default_error_condition(static_cast<int>(code));
  return {known.value(), known.category()};
}

}  // namespace engine::platform
