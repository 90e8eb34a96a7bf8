#include "game/view/world/strata.hpp"

#include "engine/core/noise.hpp"

namespace lander {

void Strata::lay(const Camera& camera, const World& world, std::uint64_t look, double grain) {
  grain_ = std::max(grain, camera.size.y / 32);
  height_ = camera.size.y;
  origin_ = camera.to_screen({0, 0}).x;
  lap_ = world.width * camera.zoom;
  // Bends are the world's width halved again and again, so they stay put as it zooms and meet at the seam.
  const double least_step = std::max(1.7 * grain_, camera.size.x / (most_bends - 3));
  step_ = lap_ / std::exp2(std::floor(std::log2(lap_ / least_step)));
  left_ = origin_ + std::floor(-origin_ / step_) * step_;
  bends_ = std::min(static_cast<std::size_t>((camera.size.x - left_) / step_) + 2, most_bends);

  const double scale = world.height * camera.zoom;
  Seam fold{};
  for (std::size_t i = 0; i < bends_; ++i)
    fold[i] = camera.to_screen({0, 0}).y + 0.14 * scale * (noise_at(look, i, 0.6 * scale) - 0.5);
  // The thickest beds are as thick as the world is high, or as many times that as are in view.
  const double thickness = scale * std::exp2(std::max(std::ceil(std::log2(height_ / (4 * scale))), 0.0));
  const auto seam = [&](double level) {
    Seam made = fold;
    for (double& y : made) y += level * thickness;
    return made;
  };
  const double first = std::floor((-0.14 * scale - fold[0]) / thickness);
  beds_.clear();
  for (int i = 0; i < 8; ++i) {
    const auto level = static_cast<std::uint64_t>(static_cast<std::int64_t>(first) + i);
    split(seam(first + i), seam(first + i + 1), {engine::Random(look, level).next(), thickness, 0, 0});
  }
}

/// Noise that repeats with the world's width, so that the beds meet at the seam.
double Strata::noise_at(std::uint64_t seed, std::size_t index, double wavelength) const {
  const double waves = std::max(std::round(lap_ / wavelength + 1e-3), 2.0);
  return engine::noise(seed, (bend(index) - origin_) / lap_ * waves, waves);
}

void Strata::split(const Seam& top, const Seam& floor, const Rough& bed) {
  const auto in_use = [&](const Seam& seam) { return std::span(seam).first(bends_); };
  if (std::ranges::max(in_use(floor)) < 0 || std::ranges::min(in_use(top)) > height_) return;
  // A bed that has only just split looks as it did before, and its halves grow apart as the camera closes in.
  const double grown = std::min((bed.thickness / grain_ - 1) / 0.4, 1.0);
  if (grown <= 0) {
    if (beds_.empty()) beds_.push_back({top, 0, 0});
    if (beds_.size() == most_beds) beds_.pop_back();
    return beds_.push_back({floor, bed.top_tone, bed.floor_tone});
  }
  engine::Random random(bed.seed);
  const double share = random.between(0.3, 0.7);
  const std::uint64_t ripple = random.next();
  Seam middle{};
  for (std::size_t i = 0; i < bends_; ++i)
    middle[i] =
        engine::mix(top[i], floor[i], share + 0.44 * (noise_at(ripple, i, 3.6 * bed.thickness) - 0.5));

  // Each bed is paler along its top, like a ledge.
  const auto half = [&](double from, double to) {
    const double tone = random.between(-1, 1);
    const auto toned = [&](double at, double own) {
      return engine::mix(engine::mix(bed.top_tone, bed.floor_tone, at), own, 0.62 * grown);
    };
    return Rough{random.next(), bed.thickness * (to - from), toned(from, tone + 0.45),
                 toned(to, tone - 0.45)};
  };
  split(top, middle, half(0, share));
  split(middle, floor, half(share, 1));
}

engine::Segment Strata::floor_of(std::size_t bed, std::size_t span) const {
  return {{bend(span), beds_[bed].floor[span]}, {bend(span + 1), beds_[bed].floor[span + 1]}};
}

}  // namespace lander
