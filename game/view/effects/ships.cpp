#include "game/view/effects/lander_figure.hpp"

// Every ship fills the same hull: its nose is at the top, and its feet are at the corners.
namespace lander {
namespace {
namespace ships {

/// What the points of a drawing stand for.
enum Form : std::uint8_t {
  single,
  halved,  ///< The right half of one part.
  paired,  ///< The right one of two parts.
};

struct Paint {
  Colour fill;
  Colour edge;
};

struct Drawing {
  Form form;
  Paint paint;
  std::vector<Vec2> points;
};

constexpr Paint wire(std::uint32_t colour) {
  return {{}, rgb(colour)};
}

constexpr Paint steel = wire(0xe6ebfa);
constexpr Paint foil{rgb(0xe5a53c), rgb(0xffd98a)};
constexpr Paint glass{rgb(0x1c4478), rgb(0x2f66a8)};
constexpr Paint pane{rgb(0x1c4478), rgb(0x62a8e6)};
constexpr Paint red{rgb(0xe8443c), rgb(0xff9a8c)};
constexpr Paint yellow{rgb(0xf5c242), rgb(0xffe9a8)};
constexpr Paint blue{rgb(0x3f74e0), rgb(0x7fa8ff)};
constexpr Paint china{rgb(0xf4f1ea), rgb(0xffffff)};
constexpr Paint sailcloth{rgb(0xfdf6e0), rgb(0xffffff)};
constexpr Paint cargo{ink::cargo, rgb(0xffd0ec)};

const Drawing bell{halved, {rgb(0x4d5573), rgb(0x8791b3)}, {{0.07, -0.27}, {0.14, -0.4}}};
const Drawing legs{
    paired,
    steel,
    {{0.3, -0.15}, {0.45, -0.48}, {0.5, -0.48}, {0.38, -0.48}, {0.45, -0.48}, {0.41, -0.4}, {0.21, -0.26}}};
const Drawing struts{paired, steel, {{0.22, -0.2}, {0.44, -0.48}, {0.5, -0.48}, {0.37, -0.48}}};
const Drawing crates{paired, cargo, {{0.14, -0.22}, {0.44, -0.22}, {0.44, 0.06}, {0.14, 0.06}}};
const Drawing low_crates{paired, cargo, {{0.16, -0.32}, {0.42, -0.32}, {0.42, -0.08}, {0.16, -0.08}}};

/// The drawings go from back to front, and end with a pair for the cargo. Every ship has the same engine.
std::vector<LanderPart> assembled(std::vector<Drawing> drawings) {
  drawings.insert(drawings.begin(), bell);
  std::vector<LanderPart> parts;
  for (const auto& [form, paint, points] : drawings) {
    if (form == paired) parts.push_back({mirrored(points), paint.fill, paint.edge});
    parts.push_back({form == halved ? with_left_half(points) : points, paint.fill, paint.edge});
  }
  return parts;
}

/// A stage, and a cabin with a porthole.
const auto rocket = assembled({
    legs,
    {halved, foil, {{0.27, -0.06}, {0.33, -0.25}}},
    {halved, {rgb(0xd3daf0), rgb(0xf6f8ff)}, {{0, 0.5}, {0.12, 0.35}, {0.21, 0.12}, {0.23, -0.03}}},
    {halved, glass, {{0, 0.28}, {0.1, 0.08}}},
    crates,
});

const std::vector<Vec2> splayed_leg{{0.29, -0.04}, {0.38, -0.13}, {0.46, -0.48}, {0.52, -0.48},
                                    {0.39, -0.48}, {0.46, -0.48}, {0.42, -0.32}, {0.29, -0.25}};

/// Apollo's: splayed legs, an aerial, a box of gold foil with a ladder, and a cabin with two slanted windows.
const auto lunar_module = assembled({
    {paired, wire(0xffd98a), splayed_leg},
    {single, steel, {{0, 0.36}, {0, 0.46}, {-0.07, 0.5}, {0, 0.46}, {0.07, 0.5}}},
    {halved, foil, {{0.3, -0.02}, {0.3, -0.27}}},
    {halved, {rgb(0x3a2c1c), rgb(0x6b4c1e)}, {{0.06, -0.04}, {0.06, -0.25}}},
    {halved, {rgb(0xbfc6d9), rgb(0xe8ecf8)}, {{0.12, 0.36}, {0.25, 0.25}, {0.27, 0.1}, {0.17, 0.01}}},
    {paired, {rgb(0x10182c), rgb(0x10182c)}, {{0.17, 0.25}, {0.05, 0.25}, {0.07, 0.15}}},
    crates,
});

/// Its frame is open, which shows whether it is empty.
const auto hauler = assembled({
    legs,
    {halved, steel, {{0.27, 0.14}, {0.36, -0.2}}},                             // Frame
    {halved, {rgb(0x7c88ad), rgb(0xc3cce8)}, {{0.38, -0.19}, {0.34, -0.28}}},  // Bed
    {halved, yellow, {{0.07, 0.5}, {0.2, 0.33}, {0.22, 0.15}}},                // Cab
    {halved, glass, {{0.07, 0.39}, {0.12, 0.29}}},                             // Visor
    {paired, cargo, {{0.02, -0.17}, {0.27, -0.17}, {0.24, 0.1}, {0.02, 0.1}}},
});

const auto dart = assembled({
    {paired, red, {{0.12, 0.05}, {0.42, -0.27}, {0.5, -0.5}, {0.14, -0.26}}},                // Fins
    {halved, {rgb(0xf2f4fc), rgb(0xffffff)}, {{0.11, 0.26}, {0.18, -0.02}, {0.13, -0.29}}},  // Body
    {halved, red, {{0, 0.5}, {0.11, 0.26}}},                                                 // Nose
    {halved, pane, {{0, 0.17}, {0.07, 0.08}, {0, -0.01}}},                                   // Window
    low_crates,
});

/// Legs, feelers, a head, and wings with spots.
const auto beetle = assembled({
    {paired, wire(0xb6f0c8), {{0.3, 0.02}, {0.42, -0.1}, {0.29, -0.1}, {0.44, -0.26}, {0.48, -0.49}}},
    {halved, wire(0xb6f0c8), {{0.05, 0.36}, {0.15, 0.5}}},
    {halved, pane, {{0.08, 0.38}, {0.16, 0.2}}},
    {paired,
     {rgb(0x35c27a), rgb(0xb6f0c8)},
     {{0.01, 0.22}, {0.2, 0.2}, {0.31, 0.02}, {0.28, -0.18}, {0.08, -0.3}}},
    {paired, {rgb(0xffe27a), rgb(0xffe27a)}, {{0.17, 0.08}, {0.12, 0}, {0.17, -0.08}, {0.22, 0}}},
    low_crates,
});

const auto saucer = assembled({
    struts,
    {single, steel, {{0, 0.27}, {0, 0.44}, {-0.04, 0.47}, {0, 0.5}, {0.04, 0.47}, {0, 0.44}}},  // Aerial
    {halved, {rgb(0x2c6f8f), rgb(0x9be8ff)}, {{0.08, 0.27}, {0.19, 0.16}, {0.22, 0}}},          // Dome
    {halved, {rgb(0x8cf06a), rgb(0x8cf06a)}, {{0, 0.18}, {0.08, 0.12}, {0.05, 0}}},             // Pilot
    {halved, {rgb(0xa99be0), rgb(0xe4dcff)}, {{0.24, 0.02}, {0.48, -0.14}, {0.24, -0.28}}},     // Disc
    {halved, wire(0xfff08a), {{0.36, -0.14}}},                                                  // Lamps
    low_crates,
});

const auto teapot = assembled({
    struts,
    {single, china, {{-0.26, -0.14}, {-0.4, -0.04}, {-0.46, 0.2}, {-0.38, 0.18}, {-0.26, 0.02}}},  // Spout
    {single, wire(0xffffff), {{0.27, 0.13}, {0.42, 0.15}, {0.46, 0}, {0.29, -0.16}}},              // Handle
    {halved, china, {{0.18, 0.24}, {0.3, 0.06}, {0.3, -0.13}, {0.18, -0.28}}},                     // Pot
    {halved, blue, {{0.29, 0.02}, {0.29, -0.08}}},                                                 // Band
    {halved, blue, {{0.07, 0.37}, {0.17, 0.26}}},                                                  // Lid
    {halved, yellow, {{0, 0.5}, {0.05, 0.44}, {0, 0.37}}},                                         // Knob
    low_crates,
});

const auto clipper = assembled({
    struts,
    {single, wire(0xe0b078), {{0, -0.1}, {0, 0.5}}},     // Mast
    {single, red, {{0, 0.5}, {0.15, 0.46}, {0, 0.42}}},  // Pennant
    {single, sailcloth, {{-0.03, 0.38}, {-0.03, -0.04}, {-0.36, -0.04}}},
    {single, sailcloth, {{0.03, 0.38}, {0.2, 0.2}, {0.3, -0.04}, {0.03, -0.04}}},
    {single, {rgb(0x9a5a2c), rgb(0xe0b078)}, {{-0.44, -0.09}, {0.4, -0.09}, {0.28, -0.29}, {-0.26, -0.29}}},
    {single, wire(0xffd98a), {{-0.33, -0.17}, {0.32, -0.17}}},  // Rail
    low_crates,
});

/// Wings with quills, a body and an eye.
const auto firebird = assembled({
    {paired,
     {rgb(0xff7a2e), rgb(0xffd98a)},
     {{0.1, -0.05}, {0.1, 0.16}, {0.34, 0.02}, {0.5, -0.5}, {0.3, -0.24}, {0.22, -0.32}}},
    {paired, wire(0xffe9a8), {{0.14, 0.06}, {0.3, -0.04}, {0.38, -0.26}}},
    {halved, {rgb(0xffd24a), rgb(0xfff6cc)}, {{0, -0.33}, {0.15, 0}, {0.07, 0.2}, {0.1, 0.32}, {0, 0.5}}},
    {halved, {rgb(0xc0203c), rgb(0xff6a7c)}, {{0, 0.38}, {0.045, 0.31}, {0, 0.25}}},
    low_crates,
});

/// In the orders of `Shape` and of `Ship`.
const std::array<std::span<const LanderPart>, 3> of_levels{rocket, lunar_module, hauler};
const std::array<std::span<const LanderPart>, ship_names.size() - 1> of_hangar{dart,   beetle,  saucer,
                                                                               teapot, clipper, firebird};

}  // namespace ships
}  // namespace

std::span<const LanderPart> ship_parts(Ship ship, Shape shape, bool laden) {
  const std::span<const LanderPart> parts = ship == Ship::own
                                                ? ships::of_levels[static_cast<std::size_t>(shape)]
                                                : ships::of_hangar[static_cast<std::size_t>(ship) - 1];
  return laden ? parts : parts.first(parts.size() - 2);
}

std::span<const LanderPart> lander_parts(Shape shape, bool laden) {
  return ship_parts(Ship::own, shape, laden);
}

}  // namespace lander
