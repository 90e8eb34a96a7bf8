#include "game/screens/flight/rewards.hpp"
#include "game/view/cards/sheet.hpp"
#include "game/view/effects/lander_figure.hpp"

namespace lander {
namespace {

/// A ship that is still to be earned shows only as a shadow.
void draw_ship(const Canvas& canvas, std::span<const LanderPart> parts, const Pose& pose, bool open) {
  for (LanderPart part : parts) {
    if (!open && part.fill.a != 0) part.fill = ink::track;
    fill_part(canvas, part, pose);
  }
  for (const LanderPart& part : parts) stroke_part(canvas, part, pose, open ? part.edge : ink::track);
}

class HangarScreen final : public Dialog {
 public:
  explicit HangarScreen(GameContext& context)
      : context_(context), shown_(static_cast<std::size_t>(context.settings().ship)) {
    await_campaign(context, *this, [this](const Campaign& campaign) { medals_ = campaign.medals(); });
  }

  bool can(Act act) const override { return (act == Act::next && is_open(shown_)) || Screen::can(act); }

  bool press(Act act) override {
    if (act == Act::left) choose((shown_ + ships.size() - 1) % ships.size());
    if (act == Act::right) choose((shown_ + 1) % ships.size());
    if (act == Act::next && is_open(shown_)) {
      context_.set(&Settings::ship, static_cast<Ship>(shown_));
      context_.sound.play(Sound::menu_choose);
      close();
    }
    if (act == Act::hangar || act == Act::quit || act == Act::menu) close();
    return closed() && act != Act::menu;
  }

  void choose(std::size_t ship) override {
    shown_ = ship;
    context_.sound.play(Sound::menu_move);
  }

  void draw(Canvas canvas) override {
    const ShipInfo& ship = ships[shown_];
    const bool open = is_open(shown_);
    const Label terms =
        open ? Label("Every ship flies the same.")
             : Label("Needs {}. You have {}.", ship.price.in_words(), ship.price.paid_of(medals_));
    draw_card(CardRoom::for_dialog(canvas), {.units = 540, .opacity = 1}, [&](Sheet& sheet) {
      constexpr std::array<double, 3> heights_by_fit{124, 76, 0};
      sheet.line("HANGAR", canvas.heading(20, ink::text));
      const std::optional<Box> stand = sheet.row(heights_by_fit[static_cast<std::size_t>(sheet.fit())]);
      if (stand && sheet.fit() != Fit::least) {
        engine::glow(canvas.list, stand->centre(), 0.65 * stand->size().y,
                     ink::guide.faded(open ? 0.22 : 0.06));
        draw_ship(canvas, ship_parts(static_cast<Ship>(shown_), context_.session.shape()),
                  {stand->centre(), {0, 1}, Vec2{0.735, 0.84} * stand->size().y}, open);
      }
      sheet.line(ship.title, canvas.heading(16, ink::amber));
      sheet.words(terms);
      sheet.gap(14);
      write_bays(sheet);
      sheet.hints({{Act::next, open ? "fly it" : ""},
                   {Act::hangar, "close"},
                   {canvas.keys.pair(Act::left, Act::right), canvas.compact ? "" : "look"}});
    });
  }

 private:
  bool is_open(std::size_t ship) const { return ships[ship].price.is_paid(medals_); }

  void write_bays(Sheet& sheet) const {
    const Canvas& canvas = sheet.canvas();
    const bool one_row = sheet.width() >= ships.size() * (least_target_units + 2) * canvas.ui_scale;
    const std::size_t columns = one_row ? ships.size() : (ships.size() + 1) / 2;
    const double pitch = sheet.width() / static_cast<double>(columns);
    const double height =
        std::min(pitch / canvas.ui_scale, sheet.fit() == Fit::roomy ? 70 : least_target_units + 2);
    std::optional<Box> row;
    for (std::size_t ship = 0; ship < ships.size(); ++ship) {
      if (ship % columns == 0) row = sheet.row(height);
      if (!row) continue;
      const Box bay =
          Box::at(row->min + Vec2{static_cast<double>(ship % columns) * pitch, 0}, {pitch, row->size().y})
              .grown(-canvas.units(3, 1));
      add_target(canvas, bay, ship, ships[ship].title);
      engine::rounded_rectangle(canvas.list, bay, 6 * canvas.ui_scale, ink::raised,
                                ship == shown_ ? ink::amber : ink::track);
      draw_ship(canvas, ship_parts(static_cast<Ship>(ship), context_.session.shape()),
                {bay.centre(), {0, 1}, Vec2{0.66, 0.75} * bay.size().y}, is_open(ship));
    }
  }

  GameContext& context_;
  MedalCount medals_;
  std::size_t shown_;
};

}  // namespace

void show_hangar(GameContext& context) {
  context.screens.push<HangarScreen>(context);
}

}  // namespace lander
