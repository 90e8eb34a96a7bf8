#include <numbers>

#include "game/screens/flight/rewards.hpp"
#include "game/screens/menu/menu_screen.hpp"
#include "game/view/cards/medals.hpp"
#include "game/view/cards/sheet.hpp"
#include "game/view/cards/way_home.hpp"
#include "game/view/readings.hpp"

namespace lander {
namespace {

constexpr double seconds_per_line = 4;
constexpr std::array<std::string_view, 3> farewell{"The last pad falls away.",
                                                   "From every world that you landed on, a ship has come.",
                                                   "Lead them home, pilot."};
constexpr double tally_begins = seconds_per_line * farewell.size();
static_assert(tally_begins >= seconds_to_form_up);

/// It goes by the share of all medals and stars that have been won.
std::string_view rank_of(const MedalCount& medals) {
  const std::size_t won =
      medals.of(Medal::bronze) + 2 * medals.of(Medal::silver) + 3 * medals.of(Medal::gold) + medals.aces;
  constexpr std::array<std::string_view, 5> ranks{"CADET", "PILOT", "CAPTAIN", "COMMODORE", "LEGEND"};
  return ranks[std::min(won / std::max<std::size_t>(medals.levels, 1), ranks.size() - 1)];
}

Label what_is_left(const MedalCount& medals) {
  if (const std::size_t left = medals.levels - medals.landed(); left > 0)
    return Label("{} {} still waiting for a first landing.", left, left == 1 ? "level is" : "levels are");
  if (const std::size_t left = medals.levels - medals.of(Medal::gold); left > 0)
    return Label("Every level is landed. {} {} still to be won.", left, left == 1 ? "gold is" : "golds are");
  if (medals.aces < medals.levels) return Label("Every gold is yours. The stars are next.");
  return Label("An ace on every level. No one flies better.");
}

/// A medal for each level. A roomy card has a row for each chapter, with its title.
void write_medals(Sheet& sheet, std::span<const CampaignLevel> levels) {
  const Canvas& canvas = sheet.canvas();
  const double pitch = 23 * canvas.ui_scale;
  const bool titled = sheet.fit() == Fit::roomy;
  const double title_width = titled ? std::min(sheet.width() - 6 * pitch, 230 * canvas.ui_scale) : 0;
  std::optional<Box> row;
  double x = sheet.width();
  for (std::string_view chapter; const CampaignLevel& level : levels) {
    const bool begins_chapter = titled && std::exchange(chapter, level.chapter) != level.chapter;
    if (begins_chapter || x + pitch > sheet.width() + 1) {
      row = sheet.row(24);
      x = title_width;
    }
    x += pitch;
    if (!row) continue;
    if (begins_chapter) canvas.write({row->min.x, row->centre().y}, chapter, canvas.text(14), title_width);
    const Vec2 at{row->min.x + x - pitch / 2, row->centre().y};
    draw_medal(canvas, at, 0.42 * pitch, level.award.medal);
    if (level.award.ace) draw_star(canvas, at + Vec2{0.33, -0.28} * pitch, 0.25 * pitch);
  }
}

void draw_tally(const Canvas& canvas, const Box& area, Vec2 place, const Campaign& campaign) {
  const MedalCount medals = campaign.medals();
  std::int64_t flights = 0;
  for (const CampaignLevel& level : campaign.levels) flights += level.attempts;
  draw_card({canvas, area}, {.units = 450, .favourite = place}, [&](Sheet& sheet) {
    sheet.words("You come home a");
    sheet.line(rank_of(medals), canvas.heading(sheet.fit() == Fit::roomy ? 32 : 22, ink::amber));
    sheet.words(Label("{} of {} landed, in {} {}", medals.landed(), medals.levels,
                      with_commas(flights).view(), flights == 1 ? "flight" : "flights"));
    sheet.gap(12);
    if (sheet.fit() != Fit::least) write_medals(sheet, campaign.levels);
    sheet.gap(12);
    sheet.words(what_is_left(medals), ink::amber);
    sheet.hints({{Act::next, "levels"}});
  });
}

class EndingScreen final : public Screen {
 public:
  explicit EndingScreen(GameContext& context) : context_(context) {
    await_campaign(context, *this, [this](Campaign campaign) {
      campaign_ = std::move(campaign);
      if (context_.settings().reduced_motion) show_the_tally();
    });
  }

  bool can(Act act) const override { return act == Act::next || Screen::can(act); }
  SoundCues sounds() const override { return {.music = MusicCue{Music::overture}}; }
  bool animating() const override { return context_.host.focused && !context_.settings().reduced_motion; }

  bool press(Act act) override {
    if (act == Act::next && !shows_tally_) {
      show_the_tally();
      return true;
    }
    if (act == Act::next || act == Act::menu || act == Act::quit) close();
    if (act == Act::next || act == Act::menu) context_.screens.push<MenuScreen>(context_);
    return closed();
  }

  void tick(const engine::ActionLevels&, double seconds) override {
    seconds_ += seconds;
    if (!shows_tally_ && seconds_ >= tally_begins) show_the_tally();
  }

  void draw(Canvas canvas) override {
    canvas.palette = palette_for(Theme::moon, context_.settings().high_contrast);
    canvas.time = canvas.reduced_motion ? 2 * tally_begins : seconds_;
    // The tally stands beside the fleet, or under it on an upright screen.
    const bool upright = canvas.size.y > canvas.size.x;
    const Vec2 units = upright ? Vec2{480, 1040} : Vec2{880, 540};
    Canvas fleet = canvas;
    fleet.ui_scale = std::min(canvas.size.x / units.x, canvas.size.y / units.y);
    const double moved = engine::smooth_step(canvas.time - tally_begins + 1);
    draw_way_home(fleet,
                  canvas.size * 0.5 + (upright ? Vec2{0, -270} : Vec2{-250, 0}) * moved * fleet.ui_scale,
                  context_.session.shape(), campaign_ ? campaign_->medals() : MedalCount{});

    const Box room = canvas.picture().grown(-canvas.units(16, 8));
    const Box rest{upright ? Vec2{room.min.x, 0.38 * canvas.size.y} : Vec2{0.4 * canvas.size.x, room.min.y},
                   room.max};
    if (shows_tally_ && campaign_) draw_tally(canvas, rest, {0.5, upright ? 1 : 0.5}, *campaign_);
    if (shows_tally_) return;

    const double line = std::min(seconds_ / seconds_per_line, farewell.size() - 0.01);
    const double brightness = std::min(3 * std::sin(std::numbers::pi * (line - std::floor(line))), 1.0);
    const TextStyle style = canvas.text(canvas.compact ? 16 : 24, ink::text.faded(brightness), Align::centre);
    TextBlock(farewell[static_cast<std::size_t>(line)], style.characters_in(room.size().x), 24, 3)
        .draw(canvas, canvas.size * 0.5 - Vec2{0, 240 * fleet.ui_scale}, style);
    draw_hints(canvas, room.max - Vec2{8, 22} * canvas.ui_scale, Align::right, canvas.size.x,
               {{Act::next, "skip"}});
  }

 private:
  void show_the_tally() {
    shows_tally_ = true;
    seconds_ = std::max(seconds_, tally_begins);
    context_.sound.play(Sound::ace);
  }

  GameContext& context_;
  std::optional<Campaign> campaign_;
  double seconds_ = 0;
  bool shows_tally_ = false;
};

}  // namespace

void show_ending(GameContext& context) {
  context.screens.push<EndingScreen>(context);
  context.notices.hush();
  context.sound.play(Sound::take_off);
}

}  // namespace lander
