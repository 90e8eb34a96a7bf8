#include "game/screens/flight/flight_screen.hpp"

#include <fmt/ranges.h>

#include "game/screens/flight/flight_sounds.hpp"
#include "game/screens/flight/rewards.hpp"
#include "game/screens/menu/menu_screen.hpp"
#include "game/screens/sharing.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

Controls controls_from(const engine::ActionLevels& levels, const Settings& settings) {
  const auto level = [&](Act act) { return levels[action_of(act)]; };
  return {.command = Command::nearest(level(Act::right) - level(Act::left), level(Act::thrust),
                                      level(Act::retro) >= 0.5),
          .any_flight_key = level(Act::left) + level(Act::right) + level(Act::thrust) + level(Act::retro) > 0,
          .rewind = level(Act::rewind) >= 0.5,
          .self_levelling = settings.self_levelling,
          .slowed = settings.game_speed < 1};
}

}  // namespace

std::string proof_sentence(const Proof& proof) {
  if (!proof.landed()) return "Not proven: the best try " + proof.nearest + ".";
  return fmt::format("Landable: {} scores {}, with {} fuel to spare.",
                     proof.searched ? "a search" : "the autopilot", with_commas(proof.score).view(),
                     fuel_reading(proof.end.fuel).view());
}

FlightScreen::FlightScreen(GameContext& context)
    : context_(context), route_key_(context.key_for(Act::route)) {
  view_.reset(flight().snapshot());
  context.session.choose_ghost(chosen_ghost(context.settings()));
  const Rival* const rival = context.session.rival();
  if (!rival || !flight().replay() || !flight().options().interactive) return;
  const std::string key = context.key_for(Act::next);
  context.notices.say(key.empty() ? fmt::format("You can race this flight: {}.", rival->name)
                                  : fmt::format("[{}] races this flight: {}.", key, rival->name));
}

bool FlightScreen::handle(const engine::Event& event) {
  if (const auto* focus = std::get_if<engine::FocusChanged>(&event); focus && !focus->focused) lose_focus();
  if (context_.inspection.open) move_lens(event);
  if (const auto* moved = std::get_if<engine::PointerMoved>(&event)) pointer_ = moved->at;
  const auto* const change = std::get_if<engine::ControlChanged>(&event);
  const bool button = change && change->control == engine::control("mouse_left");
  if (button) scrubbing_ = change->pressed && flight().replay() && time_line_.contains(pointer_);
  if (scrubbing_) scrub();
  return button && scrubbing_;
}

void FlightScreen::move_lens(const engine::Event& event) {
  Lens& lens = context_.inspection.overlays.lens;
  if (const auto* wheel = std::get_if<engine::Scrolled>(&event)) lens.zoom_by(wheel->steps);
  if (const auto* moved = std::get_if<engine::PointerMoved>(&event); moved && panning_)
    lens.pan += moved->at - pointer_;
  const auto* const change = std::get_if<engine::ControlChanged>(&event);
  if (change && change->control == engine::control("mouse_right")) panning_ = change->pressed;
}

/// Only the player's own flight is paused: an author may want to watch the autopilot from a text editor.
void FlightScreen::lose_focus() {
  scrubbing_ = panning_ = false;
  if (flight().by_player() && flight().under_way() && !context_.options.scripted) flight().set_paused(true);
}

void FlightScreen::scrub() {
  if (!flight().replay()) return;
  const double share = std::clamp((pointer_.x - time_line_.min.x) / time_line_.size().x, 0.0, 1.0);
  const auto length = static_cast<double>(flight().replay()->commands.size());
  flight().seek(static_cast<std::uint32_t>(std::lround(share * length)));
}

bool FlightScreen::press(Act act) {
  if (!allows(act)) return true;
  if (is_flight(act)) flight().take_over();
  if (act == Act::pause) context_.session.debugger().press_pause();
  if (act == Act::restart) restart();
  if (act == Act::autopilot) flight().toggle_autopilot();
  if (act == Act::route) context_.inspection.overlays.route = !context_.inspection.overlays.route;
  if (act == Act::next) go_on();
  if (act == Act::new_site) open_next_site();
  if (act == Act::rival) choose_next_ghost();
  if (act == Act::hangar) show_hangar(context_);
  if (act == Act::share) share_flight(context_, flight().attempt());
  if (flight().replay()) press_in_replay(act);
  return false;
}

bool FlightScreen::can(Act act) const {
  const bool ended = flight().state().ended();
  if (!allows(act)) return false;
  switch (act) {
    case Act::left:
    case Act::right:
    case Act::thrust:
    case Act::pause: return !ended;
    case Act::retro: return !ended && flight().rules().craft.retro > 0;
    case Act::rewind: return flight().state().tick > 0;
    case Act::share: return ended && flight().attempt().replays_whole();
    case Act::next: return !caption().next.empty();
    case Act::rival: return context_.session.offers_ghosts();
    case Act::new_site: return context_.session.has_other_sites();
    case Act::slower:
    case Act::faster:
    case Act::back:
    case Act::forward: return flight().replay() != nullptr;
    default: return true;
  }
}

void FlightScreen::press_in_replay(Act act) {
  const std::uint32_t tick = flight().state().tick;
  if (act == Act::slower) flight().set_speed(flight().speed() / 2);
  if (act == Act::faster) flight().set_speed(flight().speed() * 2);
  if (act == Act::back) flight().seek(tick - std::min(tick, ticks_per_second));
  if (act == Act::forward) flight().seek(tick + ticks_per_second);
}

/// Restart plays a replay again. But once a person has watched it to the end, or taken over, it begins their
/// own attempt.
void FlightScreen::restart() {
  const FlightOptions& options = flight().options();
  const bool watching = flight().replay() && !flight().finished();
  if (options.pilot && options.pilot->replay() && options.interactive && !watching)
    return flight().leave_replay();
  flight().restart();
}

void FlightScreen::go_on() {
  if (flight().replay()) {
    context_.notices.hush();
    return flight().leave_replay();
  }
  if (const std::optional<State> checkpoint = flight().checkpoint()) {
    flight().go_on_from(*checkpoint);
    return view_.reset(flight().snapshot());
  }
  if (const LevelSource* const gentler = gentler_level(context_))
    return context_.open_soon([source = *gentler] { return OpenedLevel::of_level(source); });
  if (flight().state().phase != Phase::landed || context_.open_next_level()) return;
  if (leads_home(context_)) return show_ending(context_);
  context_.screens.push<MenuScreen>(context_);
}

void FlightScreen::choose_next_ghost() {
  if (!context_.session.offers_ghosts())
    return context_.notices.say("Only the campaign's own sites have a gold and an ace ghost.");
  Settings changed = context_.settings();
  changed.rival = next_ghost(changed);
  changed.ghost = true;
  context_.change_settings(changed);
  context_.session.choose_ghost(changed.rival);
}

void FlightScreen::open_next_site() {
  if (!context_.session.has_other_sites()) return;
  if (context_.session.tuned()) return context_.notices.say("Save or drop the tuning before another site.");
  context_.open_soon([source = context_.session.file().source(), seed = flight().level()->design.seed] {
    return OpenedLevel::of_next_site(source, seed);
  });
}

void FlightScreen::tick(const engine::ActionLevels& levels, double seconds) {
  if (scrubbing_) return;
  Controls controls = controls_from(levels, context_.settings());
  controls.rewind = controls.rewind && allows(Act::rewind);
  context_.session.debugger().tick(
      controls, context_.inspection.open ? context_.inspection.breakpoints : Breakpoints{});
  view_.tick(flight().snapshot(), context_.settings().reduced_motion, seconds);
  if (flight().moving() && flight().state().phase == Phase::landed) announce_unlocks(context_);
  if (is_learning(context_)) {
    tutor_.tick(flight(), controls, seconds);
  } else {
    tutor_.rest();
  }
}

void FlightScreen::on_reloaded() {
  const MergedTuning& tuning = context_.session.last_merge();
  std::string words = "Reloaded.";
  if (!tuning.dropped.empty()) words += fmt::format(" Tuning dropped: {}.", fmt::join(tuning.dropped, ", "));
  if (!tuning.kept.empty()) words += fmt::format(" Tuning kept: {}.", fmt::join(tuning.kept, ", "));
  context_.notices.say(words, tuning.dropped.empty() ? Notices::Tone::plain : Notices::Tone::bad);
  // A message about tuning must stay up to be read, so the proof is then left to the inspector.
  proof_awaited_ = tuning.dropped.empty() && tuning.kept.empty();
}

bool FlightScreen::take_news() {
  context_.session.choose_ghost(chosen_ghost(context_.settings()));
  if (proof_awaited_ || context_.inspection.overlays.route || context_.inspection.open)
    flight().planner().want_proof();
  const std::optional<Proof>& proof = flight().planner().proof();
  if (!proof_awaited_ || !proof) return false;
  proof_awaited_ = false;
  const std::string offer = route_key_.empty() || context_.inspection.overlays.route
                                ? ""
                                : fmt::format(" {} shows its route.", route_key_);
  context_.notices.say(proof_sentence(*proof) + offer,
                       proof->landed() ? Notices::Tone::good : Notices::Tone::bad);
  return true;
}

/// A flight that another screen paused goes on when that closes. One that the player paused does not.
void FlightScreen::on_covered() {
  paused_by_cover_ = !flight().paused() && !flight().held() && !flight().finished();
  if (paused_by_cover_) flight().set_paused(true);
}

void FlightScreen::on_uncovered() {
  if (paused_by_cover_) flight().set_paused(false);
  paused_by_cover_ = false;
}

bool FlightScreen::animating() const {
  const bool playing_out = flight().state().ended() && !view_.has_settled();
  const bool waiting = flight().held() || (flight().finished() && !playing_out);
  // A step is a tick of a flight that stays paused.
  const bool stepping = context_.session.debugger().holding() && !context_.session.holds_script();
  return (stepping || !flight().paused()) && (context_.host.focused || !waiting);
}

SoundCues FlightScreen::sounds() const {
  return scrubbing_ ? SoundCues{} : cues_of(flight(), view_.lander_pan());
}

void FlightScreen::draw(Canvas canvas) {
  canvas.time = view_.time();
  time_line_ = time_line_box(canvas);
  if (!context_.inspection.open) context_.inspection.overlays.lens = {};

  const LevelSession& session = context_.session;
  canvas.keys.withheld = withheld();
  const KeyNames& keys = canvas.keys;
  flight().look_ahead(context_.settings());
  const Snapshot now = flight().snapshot();
  route_key_ = keys.first(Act::route);
  const FlightCaption words = caption();
  FlightScene scene{now, *session.scenery(), words, context_.inspection.overlays, ghost_in_play(context_)};
  if (const Rival* const rival = session.rival()) scene.ghost_name = rival->short_name();
  view_.draw(canvas, scene);
  if (context_.inspection.open) draw_physics_overlays(canvas, view_.shot(), scene.overlays);

  Box area = draw_problems(canvas);
  area.max.y = stage_above_footer(canvas, now).max.y;
  if (!context_.inspection.open || scene.overlays.cards) view_.draw_cards(canvas, area, scene);
  const bool asks_for_key = now.activity == Activity::waiting && tutor_.prompt().empty();
  const std::string_view to_go_on = keys.touch() ? "Hold {thrust} to go on" : "Press a flight key to go on";
  if (!flight().state().ended() && !now.dead_end && !now.paused) {
    draw_prompt(canvas, area, view_.lander_box(canvas), asks_for_key ? to_go_on : tutor_.prompt(),
                tutor_.urgent());
  }
  context_.notices.draw_message(canvas, area.max.y);
}

Box FlightScreen::draw_problems(const Canvas& canvas) const {
  return context_.notices.draw_problems(canvas, canvas.stage(), view_.lander_box(canvas), flight().moving());
}

}  // namespace lander
