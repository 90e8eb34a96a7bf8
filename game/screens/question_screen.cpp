#include "game/screens/question_screen.hpp"

#include "game/editor/ui/toolbar.hpp"
#include "game/view/cards/sheet.hpp"

namespace lander {
namespace {

/// A gamepad answers with A for Enter, B for Esc, and X for X.
engine::Control key_that_answers(const engine::ControlChanged& change) {
  using engine::control;
  if (change.control == control("pad_a")) return control("enter");
  if (change.control == control("pad_b")) return control("escape");
  return change.control == control("pad_x") ? control("x") : printed_key(change);
}

std::string_view name_of_key(const KeyNames& keys, engine::Control key) {
  if (keys.touch()) return {};
  if (keys.device == Device::gamepad && key == engine::control("enter")) return "A";
  if (keys.device == Device::gamepad && key == engine::control("escape")) return "B";
  return keys.labels.usual(key);
}

void draw_choice(const Canvas& canvas, const Box& box, const Choice& choice, std::size_t number) {
  const double inset = 12 * canvas.ui_scale;
  const TextStyle style = canvas.text(13.5);
  const std::string_view key = name_of_key(canvas.keys, choice.key);
  const double room = box.size().x - 2 * inset - canvas.small().width_of(key);
  const TextBlock label(choice.label, style.characters_in(room), canvas.compact ? 17 : 14, 2);
  draw_button_face(canvas, box, choice.key == engine::control("enter"),
                   add_target(canvas, box, number, choice.label));
  label.draw_centred(canvas, {box.min.x + inset, box.centre().y}, style);
  canvas.write({box.max.x - inset, box.centre().y}, key, canvas.small(Align::right));
}

}  // namespace

bool QuestionScreen::handle(const engine::Event& event) {
  const auto* const change = std::get_if<engine::ControlChanged>(&event);
  if (!change) return false;
  if (!change->pressed) return true;
  const auto chosen = std::ranges::find(question_.choices, key_that_answers(*change), &Choice::key);
  if (chosen == question_.choices.end()) return false;
  choose(static_cast<std::size_t>(chosen - question_.choices.begin()));
  return true;
}

void QuestionScreen::choose(std::size_t choice) {
  close();
  question_.choices[choice].act();
}

void QuestionScreen::draw(Canvas canvas) {
  draw_card(CardRoom::for_dialog(canvas), {.units = 470, .align = Align::left, .opacity = 1},
            [&](Sheet& sheet) {
              sheet.line(question_.title, canvas.heading(17, ink::amber));
              sheet.gap(6);
              sheet.words(question_.text);
              sheet.gap(6);
              for (std::size_t i = 0; i < question_.choices.size(); ++i) {
                sheet.gap(6);
                if (const std::optional<Box> box = sheet.row(canvas.compact ? least_target_units : 32))
                  draw_choice(canvas, *box, question_.choices[i], i);
              }
            });
}

}  // namespace lander
