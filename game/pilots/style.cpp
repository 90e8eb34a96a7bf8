#include "game/pilots/style.hpp"

namespace lander {
namespace {

struct Trait {
  float Style::*member;
  double least;
  double most;
};

constexpr std::array<Trait, 11> traits{{{&Style::pace, 0.03, 1.6},
                                        {&Style::brake, 0.1, 1.1},
                                        {&Style::sway, 0.05, 1.3},
                                        {&Style::tilt, 10, 180},
                                        {&Style::poise, 0.05, 1.5},
                                        {&Style::reflex, 0.15, 2.5},
                                        {&Style::haste, 1, 6},
                                        {&Style::funnel, 0, 12},
                                        {&Style::inset, 0, 1},
                                        {&Style::touch, 0.02, 0.97},
                                        {&Style::dive, 0, 6}}};

}  // namespace

std::array<Style, stock_style_count> stock_styles(const Rules& rules) {
  std::array<Style, stock_style_count> styles{{
      {},
      {.pace = 0.18F, .brake = 0.5F, .sway = 0.3F, .tilt = 35, .funnel = 0.2F, .inset = 1, .touch = 0.5F},
      {.pace = 0.7F, .brake = 0.85F, .sway = 0.6F, .reflex = 1.1F, .funnel = 1.2F, .touch = 0.08F},
      {.pace = 0.7F, .brake = 0.85F, .sway = 0.6F, .tilt = 70, .haste = 2, .funnel = 6, .touch = 0.08F},
      {.pace = 1, .brake = 0.93F, .sway = 0.8F, .haste = 1.6F, .funnel = 3, .inset = 0.4F, .touch = 0.85F},
      {.pace = 0.3F, .tilt = 180, .poise = 0.3F, .touch = 0.6F, .dive = 1},
  }};
  // Where gravity does little, the lander has to turn right over and drive itself down.
  if (rules.world.gravity * rules.craft.mass_with(rules.start.fuel) < rules.craft.thrust / 40) {
    for (Style& style : styles) {
      style.tilt = 180;
      style.touch = std::max(style.touch, 0.5F);
      style.dive = style.touch + 2 * style.pace * style.pace;
    }
  }
  return styles;
}

Style varied(Style style, engine::Random& random, double boldness) {
  for (const Trait& trait : traits) {
    if (random.below(3) != 0) continue;
    // Steps are even in the square root, so that they are finer where the number is small.
    const double low = std::sqrt(trait.least);
    const double high = std::sqrt(trait.most);
    const double change = random.between(-boldness, boldness) * (high - low);
    const double root = std::clamp(std::sqrt(double{style.*trait.member}) + change, low, high);
    style.*trait.member = static_cast<float>(root * root);
  }
  return style;
}

}  // namespace lander
