#pragma once

#include <cmath>
#include <numbers>

#include "engine/audio/synth.hpp"

namespace engine {

/// A state-variable filter, which gives all three bands at once and is stable at any cutoff. It has two
/// poles, and so falls away by 12 dB an octave.
class Filter {
 public:
  struct Bands {
    double low;
    double middle;
    double high;
  };

  explicit Filter(double cutoff)
      : rate_(std::tan(std::numbers::pi * cutoff / sample_rate)),
        feedback_(std::numbers::sqrt2 + rate_),
        scale_(1 / (1 + feedback_ * rate_)) {}

  Bands next(double sample) {
    const double high = (sample - feedback_ * middle_ - low_) * scale_;
    const double middle = middle_ + rate_ * high;
    const double low = low_ + rate_ * middle;
    middle_ = middle + rate_ * high;
    low_ = low + rate_ * middle;
    return {low, middle, high};
  }

 private:
  double rate_;
  double feedback_;
  double scale_;
  double middle_ = 0;
  double low_ = 0;
};

}  // namespace engine
