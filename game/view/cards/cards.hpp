#pragma once

#include "game/profile/records.hpp"
#include "game/view/cards/sheet.hpp"

// The cards that lie over a flight, and the pages of the help.
namespace lander {

/// What the screen has to say of a flight, beyond what its snapshot holds.
struct FlightCaption {
  const Record& record;
  std::size_t level_number = 0;
  std::int64_t earlier_score = 0;  ///< Of an arcade run. The instruments add it to the flight's.
  bool new_best = false;
  bool brief = false;        ///< One flight of many, as in the arcade: a short debrief, and no medal.
  bool title = false;        ///< The game's name stands over the briefing.
  std::string_view next{};   ///< What Enter does, or empty if the keys need not say.
  engine::Label note{};      ///< A line for the briefing or the debrief, such as who won a race.
  engine::Label split{};     ///< How the flight stood against the ghost at its last stop.
  std::string_view rival{};  ///< What the key that chooses a ghost does, or empty if there is no choice.
  bool hangar = false;       ///< The briefing offers the hangar.
  bool other_sites = false;  ///< The level is generated, and can be had with another seed.
};

// Each card stays within its room, and clear of that room's landmarks, which must be given.

/// The level's name, its briefing, the scores to beat, the keys and how to begin.
void draw_briefing(const CardRoom& room, const FlightCaption& caption);

/// The verdict: each value against its limit, and then the score's parts and medal, or advice.
void draw_debrief(const CardRoom& room, const Snapshot& flight, const FlightCaption& caption);

/// What was said at a stop, and where to go next. It shows at rest, and for a moment after a stop. At other
/// times it has what a trigger has just said, if anything.
void draw_stop_card(const CardRoom& room, const Snapshot& flight, const FlightCaption& caption);

/// `next` is what Enter does, if anything.
void draw_dead_end_card(const CardRoom& room, const DeadEnd& dead_end, std::string_view next);

void draw_pause_banner(const CardRoom& room);

/// Advice beside the lander. It draws nothing if there are no words.
void draw_prompt(const Canvas& canvas, const Box& area, const Box& lander, std::string_view words,
                 bool urgent);

void draw_swarm_count(const Canvas& canvas, Vec2 top_right, const Snapshot& flight);

/// A short message that stands on `bottom`, in the middle of the picture.
void draw_toast(const Canvas& canvas, double bottom, std::string_view message, Colour colour);

// What the help says. Each draws down from the top of `box`, as far as it needs, and returns its height.

/// Every control, as it is bound now.
double draw_controls_page(const Canvas& canvas, const Box& box);

/// Each instrument and guide, beside a small picture of it.
double draw_instruments_page(const Canvas& canvas, const Box& box);

/// Each thing that a mission may hold, beside a small picture of it.
double draw_missions_page(const Canvas& canvas, const Box& box);

}  // namespace lander
