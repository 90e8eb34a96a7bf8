#include <fmt/ranges.h>

#include "game/levels/landscaping.hpp"

namespace lander {
namespace {

constexpr double room_length = 600;
constexpr double bay_length = 340;
constexpr double cave_floor = 120;
constexpr double cave_roof = 500;
constexpr double cave_top = 720;

using Outline = std::initializer_list<Vec2>;

/// Digs from one end of the world to the other. A place is given from where the present room or bay begins.
class Digger {
 public:
  Digger(std::size_t rooms, double hardness, engine::Random& random)
      : random_(random), hardness_(hardness), way_(either_way(random)) {
    design_.world.width = bay_length + static_cast<double>(rooms) * (room_length + bay_length);
    design_.position = at({bay_length / 2, 300});
    floor({{0, 220}});
    roof({{0, 420}});
    line_the_bay();
  }

  /// Returns the words for it.
  std::string_view dig(Room room) {
    ++number_;
    required_ = {};
    using Dig = std::string_view (Digger::*)();
    constexpr std::array<Dig, 7> digs{&Digger::teeth, &Digger::hammers,  &Digger::mill, &Digger::ferry,
                                      &Digger::vault, &Digger::collapse, &Digger::haul};
    const std::string_view words = (this->*digs[static_cast<std::size_t>(room)])();
    start_ += room_length;
    const double half = by_hardness(95, 60);
    design_.pads.push_back(pad(bay_length / 2 - half, bay_length / 2 + half, name("camp")));
    design_.stops.push_back({.pad = name("camp"), .after = required_});
    line_the_bay();
    return words;
  }

  Design finish() {
    floor({{0, 220}});
    roof({{0, 420}, {0, cave_top}, {-start_, cave_top}});
    if (way_ < 0) std::ranges::reverse(floor_);
    design_.points = floor_;
    design_.rocks.push_back({roof_});
    return design_;
  }

 private:
  std::string_view teeth() {
    const double gap = by_hardness(230, 150);
    const double first = whole_between(random_, 130, 180);
    const double second = whole_between(random_, 420, 470);
    floor({{first - 90, 130},
           {first - 15, cave_roof - gap},
           {first + 15, cave_roof - gap - 8},
           {first + 90, 130}});
    floor({{second, 110}});
    roof({{first, cave_roof + 10}, {second - 90, 490}, {second - 10, 110 + gap}, {second + 15, 118 + gap}});
    roof({{second + 90, 490}});
    gem({300, 450});
    return "slip between the teeth";
  }

  std::string_view hammers() {
    const double period = by_hardness(12, 8);
    const double phase = whole_between(random_, 0, 7) / 8;
    floor({{40, 140}, {560, 140}});
    roof({{60, 430}, {540, 430}});
    for (const double left : {130.0, 400.0}) {
      const Motion beat{
          .travel = {0, -250}, .period = period, .phase = engine::wrap(phase - (left - 130) / 1080, 1.0)};
      block({left, 400}, {left + 70, 700}, beat, Material::metal);
    }
    gem({300, 190});
    return "time the hammers";
  }

  std::string_view mill() {
    floor({{60, 150}, {170, 100}, {300, 80}, {430, 100}, {540, 150}});
    roof({{60, 490}, {170, 550}, {300, 570}, {430, 550}, {540, 490}});
    const double spin = either_way(random_) * by_hardness(12, 20);
    const double arm = by_hardness(170, 200);
    block({300 - arm, 315}, {300 + arm, 335}, {.spin = spin}, Material::wood);
    gem({300, 130});
    return "go round with the mill";
  }

  std::string_view ferry() {
    floor({{40, 110}, {80, 70}, {440, 70}, {490, 140}, {580, 140}});
    PadDesign deck = pad(90, 90 + by_hardness(170, 120), name("ferry"));
    deck.y = 150;
    deck.floating = true;
    deck.motion = {.travel = {way_ * 170, 0}, .period = by_hardness(20, 13)};
    design_.pads.push_back(deck);
    design_.stops.push_back({.pad = deck.name, .text = "That opens the door.", .event = {name("switch")}});
    roof({{120, 520}, {400, 510}});
    door(name("switch"));
    gem({250, 460});
    return "land on the ferry";
  }

  std::string_view vault() {
    const double nook = whole_between(random_, 170, 270);
    const double half = by_hardness(110, 75);
    const bool is_high = random_.below(2) == 0;
    if (is_high) {
      roof({{nook - half - 20, 440}, {nook - half, 580}, {nook + half, 590}, {nook + half + 20, 440}});
      floor({{nook, 170}});
    } else {
      roof({{nook, 520}});
      floor({{nook - half - 40, 250}, {nook - half, 90}, {nook + half, 90}, {nook + half + 40, 250}});
    }
    floor({{490, 140}, {580, 140}});
    design_.pickups.push_back({.position = at({nook, is_high ? 510.0 : 160.0}),
                               .radius = 22,
                               .score = 100,
                               .event = {name("key")},
                               .look = PickupLook::key});
    door(name("key"));
    return "fetch the key";
  }

  std::string_view collapse() {
    floor({{120, 110}, {250, whole_between(random_, 190, 250)}, {380, 115}, {490, 140}, {580, 140}});
    roof({{100, 460}, {260, 540}, {420, 470}, {495, 370}, {575, 370}});
    design_.triggers.push_back({.event = {name("tremor")},
                                .position = at({40, 320}),
                                .size = {60, 600},
                                .text = "The roof is giving way!"});
    block({505, 360}, {565, 620},
          {.travel = {0, -225},
           .period = by_hardness(36, 24),
           .pattern = Pattern::once,
           .starts = {name("tremor")}},
          Material::rock);
    gem({260, 480});
    return "beat the falling roof";
  }

  std::string_view haul() {
    const double place = whole_between(random_, 130, 200);
    floor({{place - 80, 100}, {place + 80, 100}, {430, by_hardness(170, 250)}, {470, by_hardness(165, 240)}});
    roof({{place, 480}, {450, 550}});
    design_.loads.push_back({.event = {name("ore")},
                             .position = at({place, 100 + Load{}.radius}),
                             .mass = by_hardness(25, 45) / 100,
                             .to = name("camp"),
                             .score = 200});
    required_.names = {name("ore")};
    return "bring the ore";
  }

  /// It shuts the far end of the room until the event.
  void door(const std::string& event) {
    roof({{470, 480}, {495, 350}, {575, 350}});
    block({520, 135}, {550, 360},
          {.travel = {0, 220}, .period = 2, .pattern = Pattern::once, .starts = {event}}, Material::metal);
  }

  void line_the_bay() {
    floor({{40, cave_floor}, {bay_length - 40, cave_floor}});
    roof({{50, cave_roof - 20}});
    for (const double x : {130.0, 210.0}) roof({{x, cave_roof + whole_between(random_, -10, 40)}});
    roof({{bay_length - 50, cave_roof - 10}});
    start_ += bay_length;
  }

  void block(Vec2 low, Vec2 high, const Motion& motion, Material material) {
    design_.rocks.push_back({.points = {at(low), at({high.x, low.y}), at(high), at({low.x, high.y})},
                             .motion = motion,
                             .material = material});
  }

  void gem(Vec2 place) { design_.pickups.push_back({.position = at(place), .radius = 20, .score = 150}); }

  PadDesign pad(double from, double to, std::string pad_name) const {
    const double one = at({from, 0}).x;
    const double other = at({to, 0}).x;
    return {.left = std::min(one, other), .right = std::max(one, other), .name = std::move(pad_name)};
  }

  void floor(Outline points) {
    for (const Vec2 point : points) floor_.push_back(at(point));
  }

  void roof(Outline points) {
    for (const Vec2 point : points) roof_.push_back(at(point));
  }

  Vec2 at(Vec2 place) const {
    return {way_ > 0 ? start_ + place.x : design_.world.width - start_ - place.x, place.y};
  }

  double by_hardness(double easy, double hard) const { return graded(hardness_, easy, hard); }
  std::string name(std::string_view thing) const { return fmt::format("{} {}", thing, number_); }

  engine::Random& random_;
  double hardness_;
  double way_;
  Design design_;
  std::vector<Vec2> floor_;
  std::vector<Vec2> roof_;
  double start_ = 0;
  int number_ = 0;
  EventList required_;  ///< By the stop after the present room.
};

}  // namespace

Design dig_cave(std::span<const Room> rooms, double hardness, engine::Random& random) {
  Digger digger(rooms.size(), hardness, random);
  std::vector<std::string_view> tasks;
  for (const Room room : rooms) tasks.push_back(digger.dig(room));
  Design design = digger.finish();
  design.briefing = fmt::format("On the way to the last camp, {}.", fmt::join(tasks, ", then "));
  design.world.edges = Edges::walls;
  design.world.gravity = whole_between(random, 18, 24);
  design.camera = rooms.size() > 1 ? CameraMode::follow : CameraMode::fixed;
  design.craft.thrust = std::round(design.world.gravity * 3.2);
  design.craft.burn_rate = 4;
  design.craft.armour = 1;
  design.limits.contact = Contact::support;
  design.shape = Shape::module;
  design.music = Music::hollow;
  design.buildings = false;
  return design;
}

}  // namespace lander
