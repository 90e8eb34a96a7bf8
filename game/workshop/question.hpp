#pragma once

#include "game/editor/draft.hpp"
#include "game/workshop/toolbar.hpp"

namespace lander {

enum class Reply : std::uint8_t {
  save,
  save_copy,
  set_aside,  ///< Leaves the work in the recovery folder.
  discard,
  keep_mine,
  take_theirs,
  recover,
  decline,
  not_now,
};

struct Choice {
  Reply reply;
  engine::Control key;
  std::string_view label;
};

/// Something that the author must answer before going on. Esc is always the choice that changes nothing.
struct Question {
  std::string_view title;
  std::string text;
  std::vector<Choice> choices;

  bool offers(Reply reply) const {
    return std::ranges::find(choices, reply, &Choice::reply) != choices.end();
  }
};

Question unsaved_work_question(const Draft& draft);
Question conflict_question(const Draft& draft);
Question recovery_question(const Draft::Offer& offer);
Question failed_save_question(const engine::Failure& failure);

/// The name of the draft's file without its folder, fit to show.
std::string file_name_of(const Draft& draft);

/// Where a question's parts are. Drawing and the mouse share it.
struct QuestionLayout {
  Box frame;
  engine::Paragraph paragraph{};
  std::vector<Box> choices;

  static QuestionLayout of(const Canvas& canvas, const Question& question);
  static TextStyle text_style(const Canvas& canvas) { return canvas.text(13.5); }

  std::optional<std::size_t> choice_at(Vec2 pixel) const;
};

}  // namespace lander
