#include "tests/support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace lander::test {
namespace {

Words environment_with(const Environment& changes) {
  Words entries;
  for (char** entry = environ; *entry; ++entry) {
    const std::string text = *entry;
    if (!changes.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : changes) {
    if (!value.empty()) entries.push_back(name + '=' += value);
  }
  return entries;
}

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

Process::Process(const Words& command, const Environment& environment, const engine::Path& folder) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
  output_ = ends[0];
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (scratch_ / "errors").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  Words words = command;
  Words entries = environment_with(environment);
  const int error = posix_spawnp(&id_, words.front().c_str(), &actions, nullptr, pointers_to(words).data(),
                                 pointers_to(entries).data());
  posix_spawn_file_actions_destroy(&actions);
  ::close(ends[1]);
  if (error != 0) throw std::runtime_error("cannot start " + command.front());
}

Process::~Process() {
  ::close(output_);
  if (exit_) return;
  send(SIGTERM);
  wait();
}

std::optional<std::string> Process::read_line() {
  constexpr int patience_ms = 120'000;
  while (unread_.find('\n') == std::string::npos) {
    pollfd watch{output_, POLLIN, 0};
    if (::poll(&watch, 1, patience_ms) == 0)
      throw std::runtime_error("the program has gone quiet: " + errors());
    std::array<char, 4096> buffer{};
    const ssize_t count = ::read(output_, buffer.data(), buffer.size());
    if (count <= 0) return unread_.empty() ? std::nullopt : std::optional(std::exchange(unread_, {}));
    unread_.append(buffer.data(), static_cast<std::size_t>(count));
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

int Process::wait() {
  int status = 0;
  if (!exit_ && ::waitpid(id_, &status, 0) == id_)
    exit_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  return exit_.value_or(-1);
}

void Process::send(int signal) const {
  ::kill(id_, signal);
}

Finished run_program(const Words& command, const Environment& environment, const engine::Path& folder) {
  Process process(command, environment, folder);
  std::string output;
  while (const auto line = process.read_line()) output += *line + '\n';
  const int exit = process.wait();
  return {exit, output, process.errors()};
}

}  // namespace lander::test
