#include "game/workshop/workshop.hpp"

// Saving, leaving, and the questions that keep work from being lost.
namespace lander {

void Workshop::ask(Question question) {
  come_back();
  let_go();
  question_ = std::move(question);
  // No click answers a question that has not been seen.
  question_layout_ = {};
}

void Workshop::ask_what_is_due() {
  const bool busy = question_ || flying_ || editor().gesture();
  if (!busy && !conflict_put_off_ && draft_.in_conflict()) ask(conflict_question(draft_));
}

void Workshop::look_at_disk() {
  const std::uint64_t before = editor().revision();
  draft_.look_at_disk();
  conflict_put_off_ = false;
  if (editor().revision() != before) say("Reloaded.");
  if (!question_ || !question_->offers(Reply::keep_mine)) return;
  question_.reset();
  leaving_.reset();
  ask_what_is_due();
}

void Workshop::leave(Destination destination) {
  let_go();
  editor().finish();
  if (draft_.unsaved()) {
    leaving_ = destination;
    return ask(unsaved_work_question(draft_));
  }
  draft_.keep_safe();
  outcomes_.emplace_back(workshop_outcome::Left{destination});
}

void Workshop::set_aside() {
  let_go();
  editor().finish();
  draft_.keep_safe();
}

void Workshop::answer(Reply reply) {
  const bool about_conflict = std::exchange(question_, std::nullopt)->offers(Reply::keep_mine);
  switch (reply) {
    case Reply::save: save(); break;
    case Reply::save_copy: report_save(draft_.save_copy()); break;
    case Reply::set_aside: set_aside(); break;
    case Reply::discard: draft_.discard(); break;
    case Reply::keep_mine:
    case Reply::take_theirs: settle_conflict(reply); break;
    case Reply::recover: draft_.recover(); break;
    case Reply::decline: draft_.decline(); break;
    case Reply::not_now: conflict_put_off_ = conflict_put_off_ || about_conflict; break;
  }
  if (question_) return;
  const std::optional<Destination> destination = std::exchange(leaving_, std::nullopt);
  const bool settled = reply == Reply::set_aside || reply == Reply::discard || !draft_.unsaved();
  if (destination && settled && reply != Reply::not_now)
    outcomes_.emplace_back(workshop_outcome::Left{*destination});
}

void Workshop::save() {
  let_go();
  const engine::Result<> saved = draft_.save();
  if (!saved && editor().built().level) {
    if (draft_.outside_change()) return ask(conflict_question(draft_));
    if (draft_.path()) return ask(failed_save_question(saved.failure()));
  }
  report_save(saved);
}

void Workshop::report_save(const engine::Result<>& result) {
  if (!result) return complain(result.message());
  outcomes_.emplace_back(workshop_outcome::Saved{});
}

void Workshop::settle_conflict(Reply reply) {
  const bool mine = reply == Reply::keep_mine;
  const engine::Result<engine::Path> other = mine ? draft_.keep_mine() : draft_.take_theirs();
  if (!other) {
    conflict_put_off_ = true;
    return ask(failed_save_question(other.failure()));
  }
  if (mine) save();
  if (draft_.unsaved()) return;
  say(fmt::format("{} The other version is in {}.", mine ? "Saved." : "Reloaded.",
                  other->filename().string()));
}

}  // namespace lander
