#include "game/workshop/question.hpp"

namespace lander {
namespace {

using engine::control;

constexpr Choice keep_editing{Reply::not_now, control("escape"), "Keep editing"};
constexpr Choice decide_later{Reply::not_now, control("escape"), "Decide later"};

}  // namespace

std::string file_name_of(const Draft& draft) {
  return draft.path() ? engine::printable(draft.path()->filename().string()) : "built-in level";
}

Question unsaved_work_question(const Draft& draft) {
  Question question{
      "UNSAVED WORK", "", {{Reply::discard, control("d"), "Discard the changes"}, keep_editing}};
  const auto offer_first = [&](Reply reply, std::string_view label) {
    question.choices.insert(question.choices.begin(), {reply, control("enter"), label});
  };
  if (!draft.editor().built().level) {
    question.text = "The level has errors, so it cannot be saved yet.";
    if (draft.keeps_work_safe()) offer_first(Reply::set_aside, "Keep the work for next time");
  } else if (draft.path()) {
    question.text = fmt::format("Save the level to {}?", file_name_of(draft));
    offer_first(Reply::save, "Save");
  } else {
    question.text = "A built-in level is saved as a copy, among your own levels.";
    offer_first(Reply::save, "Save a copy");
  }
  return question;
}

Question conflict_question(const Draft& draft) {
  const bool valid = draft.outside_change()->loaded.level != nullptr;
  Question question{
      "THE FILE HAS CHANGED",
      fmt::format("{} was changed outside the editor{}. The version that you do not choose is kept "
                  "in a file beside it.",
                  file_name_of(draft), valid ? "" : ", and has errors now"),
      {{Reply::keep_mine, control("e"), "Save the editor's version"}}};
  if (valid) question.choices.push_back({Reply::take_theirs, control("f"), "Take the file's version"});
  question.choices.push_back(decide_later);
  return question;
}

Question recovery_question(const Draft::Offer& offer) {
  return {"WORK WAS LEFT UNSAVED",
          fmt::format("The editor last closed with changes to this level that were not saved.{}",
                      offer.file_changed_since ? " The file has changed since." : ""),
          {{Reply::recover, control("enter"), "Bring the changes back"},
           {Reply::decline, control("d"), "Discard them"},
           decide_later}};
}

Question failed_save_question(const engine::Failure& failure) {
  return {"NOT SAVED",
          engine::printable(failure.message),
          {{Reply::save_copy, control("enter"), "Save a copy among my levels"}, keep_editing}};
}

QuestionLayout QuestionLayout::of(const Canvas& canvas, const Question& question) {
  constexpr std::size_t most_lines = 8;
  const double u = canvas.u;
  const double width = std::min(460 * u, canvas.size.x - 16 * u);
  const double inner = width - 44 * u;
  const std::size_t lines = std::min(
      engine::wrapped_line_count(question.text, text_style(canvas).characters_in(inner)), most_lines);
  const double above_choices = (66 + 20 * static_cast<double>(lines)) * u;
  const Vec2 size{width, above_choices + (38 * static_cast<double>(question.choices.size()) + 16) * u};

  QuestionLayout layout{Box::at((canvas.size - size) * 0.5, size), {inner, 20 * u, lines}};
  for (std::size_t i = 0; i < question.choices.size(); ++i) {
    const Vec2 corner{22 * u, above_choices + 38 * u * static_cast<double>(i)};
    layout.choices.push_back(Box::at(layout.frame.min + corner, {inner, 32 * u}));
  }
  return layout;
}

std::optional<std::size_t> QuestionLayout::choice_at(Vec2 pixel) const {
  const auto found = std::ranges::find_if(choices, [&](const Box& box) { return box.contains(pixel); });
  return found == choices.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - choices.begin()));
}

}  // namespace lander
