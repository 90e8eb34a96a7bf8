#pragma once

#include <utility>

#include "game/levels/level.hpp"

namespace lander {

/// The problems that one check finds. It keeps one more than can be shown, which tells that there are more.
class Findings {
 public:
  void refuse(std::string path, std::string message, std::string hint, std::optional<Vec2> where = {}) {
    add({engine::Severity::error, std::move(path), std::move(message), std::move(hint), where});
  }
  void warn(std::string path, std::string message, std::string hint, std::optional<Vec2> where = {}) {
    add({engine::Severity::warning, std::move(path), std::move(message), std::move(hint), where});
  }
  void add(Problem problem) {
    if (!is_full()) problems_.push_back(std::move(problem));
  }

  bool is_full() const { return problems_.size() > engine::most_diagnostics; }
  std::vector<Problem> take() { return std::move(problems_); }

 private:
  std::vector<Problem> problems_;
};

}  // namespace lander
