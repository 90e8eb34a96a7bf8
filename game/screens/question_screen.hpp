#pragma once

#include <functional>

#include "game/screens/screen.hpp"

namespace lander {

struct Choice {
  engine::Control key;
  std::string_view label;
  std::function<void()> act = [] {};
};

/// Esc is always the key of the choice that changes nothing.
struct Question {
  std::string_view title;
  std::string text;
  std::vector<Choice> choices;
};

/// A question that must be answered before going on.
class QuestionScreen final : public Dialog {
 public:
  explicit QuestionScreen(Question question) : question_(std::move(question)) {}

  Kind kind() const override { return Kind::question; }

  bool handle(const engine::Event& event) override;
  bool press(Act act) override { return !can(act); }
  bool can(Act act) const override { return act == Act::full_screen || act == Act::screenshot; }
  void choose(std::size_t choice) override;
  void draw(Canvas canvas) override;

 private:
  Question question_;
};

}  // namespace lander
