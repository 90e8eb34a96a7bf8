#pragma once

#include <sys/types.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/fixtures.hpp"

namespace lander::test {

using Words = std::vector<std::string>;

/// Changes to the environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

/// A running program whose output is read as it comes. It is ended when this is destroyed.
class Process {
 public:
  explicit Process(const Words& command, const Environment& environment = {},
                   const engine::Path& folder = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Waits for the next line of standard output. Nothing once that has closed; throws if the program hangs.
  std::optional<std::string> read_line();

  /// Waits for the end, and gives the exit code, or minus the signal that killed it.
  int wait();

  void send(int signal) const;
  pid_t id() const { return id_; }

  /// All of standard error so far.
  std::string errors() const { return read_text(scratch_ / "errors"); }

 private:
  ScratchFolder scratch_;
  pid_t id_ = 0;
  int output_ = -1;
  std::string unread_;
  std::optional<int> exit_;
};

struct Finished {
  int exit;
  std::string output;
  std::string errors;
};

Finished run_program(const Words& command, const Environment& environment = {},
                     const engine::Path& folder = {});

}  // namespace lander::test
