#include "game/session/level_session.hpp"

#include "game/pilots/nav/stop_start.hpp"

namespace lander {

LevelSession::LevelSession(const OpenedLevel& opened, SessionOptions options, engine::Jobs& jobs,
                           Logbook& logbook, SessionListener listener)
    : options_(std::move(options)),
      jobs_(jobs),
      logbook_(logbook),
      documents_(options_.data, jobs),
      file_(opened, documents_.open(opened), jobs, options_.watch) {
  begin_on_the_file(opened);
  listener_ = std::move(listener);
}

void LevelSession::open(const OpenedLevel& opened) {
  file_ = LevelFile(opened, documents_.open(opened), jobs_, options_.watch);
  first_level_ = false;
  begin_on_the_file(opened);
  listener_(SessionEvent::opened);
}

void LevelSession::begin_on_the_file(const OpenedLevel& opened) {
  end_flight();
  opened_ = opened;
  followed_ = file_.scenery();
  begin_flight(followed_, opened.replay);
  if (has_flight()) remember_level();
}

void LevelSession::remember_level() {
  const LevelSource& source = file_.source();
  if (!arcade() && !source.id.empty()) logbook_.remember_level({source.id, source.pack_id()});
}

bool LevelSession::flies_this_level(const Rival* rival) const {
  return rival && has_flight() && rival->flight.level()->fingerprint == flight().level()->fingerprint;
}

const Rival* LevelSession::rival() const {
  const Rival* chosen = opened_.rival.get();
  if (!chosen && ghost_ != Ghost::best)
    chosen = (ghost_ == Ghost::gold ? opened_.gold_ghost : opened_.ace_ghost).get();
  return flies_this_level(chosen) ? chosen : nullptr;
}

void LevelSession::end_flight() {
  leave_attempt();
  debugger_.reset();
  flight_.reset();
}

void LevelSession::begin_flight(SceneryPtr scenery, std::optional<Replay> replay) {
  end_flight();
  scenery_ = std::move(scenery);
  if (scenery_) {
    FlightOptions wanted = options_.flight;
    if (opened_.from_stop > 0)
      wanted.start = [stop = opened_.from_stop](const Level& level) {
        return state_at_stop(level.rules, stop);
      };
    if (testing_) wanted.start = test_start_;
    if (arcade()) wanted = {.interactive = wanted.interactive};
    if (replay) wanted = {std::make_shared<ReplayPilot>(std::move(*replay)), 0, wanted.interactive};
    flight_.emplace(scenery_->level, std::move(wanted), jobs_, [this](SessionEvent event) { note(event); });
    debugger_.emplace(*flight_);
    if (arcade()) take_up_flight(*arcade(), *flight_);
    logbook_.turn_to(scenery_->level);
  }
  listener_(SessionEvent::flight_replaced);
  if (scenery_ && (file_.tuned() || testing_)) flight().reload(scenery_->level, true);
}

bool LevelSession::follow_document() {
  if (followed_ == file_.scenery()) return false;
  followed_ = file_.scenery();
  if (followed_ && has_flight()) {
    flight().reload(followed_->level, file_.tuned() || testing_);
    scenery_ = followed_;
    logbook_.turn_to(scenery_->level);
  } else if (!testing_) {
    begin_flight(followed_);
  }
  return true;
}

bool LevelSession::plays_the_document() const {
  const LevelText& text = document().text();
  return followed_ && text.fault().empty() && followed_->level->design == text.design();
}

bool LevelSession::take_news() {
  if (const std::optional<LevelVersion> saved = file_.take_save()) reload(*saved);
  document().keep_safe();
  return has_flight() && flight().planner().take_news();
}

void LevelSession::reload(const LevelVersion& version) {
  const std::uint64_t revision = document().text().revision();
  const bool was_broken = !has_flight();
  last_merge_ = file_.accept(version);
  const bool changed = follow_document() && has_flight();
  if (changed && was_broken) remember_level();
  if (changed && revision != document().text().revision()) listener_(SessionEvent::changed);
  listener_(SessionEvent::reloaded);
}

void LevelSession::follow_save() {
  file_.follow_save();
  follow_document();
  remember_level();
  listener_(SessionEvent::saved);
}

std::vector<Problem> LevelSession::tune(Design design) {
  if (design == flight().level()->design) return {};
  if (!plays_the_document())
    return {{.message = "the level has errors, which must be mended before it is tuned"}};
  BuiltLevel built = build_level(design);
  if (built.level) document().tune(std::move(design));
  follow_document();
  return std::move(built.problems);
}

void LevelSession::back_to_the_file() {
  document().discard();
  follow_document();
}

void LevelSession::begin_test_flight(const LevelPtr& level, StartingPoint start) {
  test_start_ = std::move(start);
  testing_ = true;
  followed_ = file_.scenery();
  begin_flight(followed_ && followed_->level->design == level->design ? followed_ : scenery_of(level));
}

void LevelSession::end_test_flight() {
  if (!testing_) return;
  testing_ = false;
  begin_flight(followed_);
}

void LevelSession::leave_attempt() {
  if (!has_flight() || flight().state().tick == 0) return;
  earlier_attempt_ = flight().attempt();
  if (flight().state().ended() || flight().replay()) return;
  logbook_.keep(flight().attempt());
  if (arcade()) logbook_.keep_run(run_after(*arcade(), flight()));
}

void LevelSession::note(SessionEvent event) {
  const Attempt& attempt = flight().attempt();
  const bool ended = event == SessionEvent::landed || event == SessionEvent::crashed;
  if (event == SessionEvent::leaving) leave_attempt();
  if (event == SessionEvent::began && !attempt.marks.practice && flight().by_player() && !arcade())
    logbook_.count_attempt(attempt.level(), file_.source().origin());
  if (ended && !flight().replay()) keep_ended_attempt();
  listener_(event);
}

void LevelSession::keep_ended_attempt() {
  const Attempt& attempt = flight().attempt();
  // A run has a table of its own, and its sites would fill the folder with records that no one comes back to.
  if (arcade()) return;
  const bool landed = attempt.state().phase == Phase::landed;
  if (!landed && flight().by_player()) ++crashes_;
  if (const auto& day = file_.source().day; day && landed && flight().credit() != Credit::none)
    logbook_.count_daily(day->landed_at(Day::at(std::chrono::system_clock::now())));
  logbook_.keep(attempt, file_.source().origin());
  if (landed && flight().credit() == Credit::bronze) logbook_.count_as_done(attempt.level());
}

}  // namespace lander
