#include "game/search/evolution.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

// The learning rates are the usual ones of the method, but for the shape's, which is half as quick again.
namespace lander {
namespace {

/// Nearly normal: four even numbers added, and scaled to a variance of 1.
double bell(engine::Random& random) {
  const std::uint64_t bits = random.next();
  const std::uint64_t sum = (bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48);
  return (static_cast<double>(sum) / 0xffff - 2) * std::sqrt(3.0);
}

void scale_by(std::span<double> numbers, double scale) {
  for (double& number : numbers) number *= scale;
}

}  // namespace

Evolution::Evolution(Numbers mean, double spread, std::size_t population, engine::Random random)
    : random_(random),
      mean_(std::move(mean)),
      spread_(spread),
      path_(size()),
      round_path_(size()),
      draws_(population, Numbers(size())),
      steps_(draws_),
      points_(draws_) {
  assert(size() > 0 && population >= 4);
  for (std::size_t row = 0; row < size(); ++row) covariance_.emplace_back(row + 1).back() = 1;
  factor_ = covariance_;
  const double half = static_cast<double>(population + 1) / 2;
  for (std::size_t rank = 1; rank <= population / 2; ++rank)
    weights_.push_back(std::sqrt(std::sqrt(half / static_cast<double>(rank))) - 1);
  scale_by(weights_, 1 / std::accumulate(weights_.begin(), weights_.end(), 0.0));
  parents_ = 1 / dot(weights_, weights_);
  draw();
}

void Evolution::draw() {
  for (std::size_t i = 0; i < points_.size(); ++i) {
    for (double& number : draws_[i]) number = bell(random_);
    for (std::size_t row = 0; row < size(); ++row) {
      steps_[i][row] = dot(factor_[row], draws_[i]);
      points_[i][row] = mean_[row] + spread_ * steps_[i][row];
    }
  }
}

void Evolution::advance(std::span<const double> costs) {
  assert(costs.size() == points_.size());
  std::vector<std::size_t> order(costs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return costs[i]; });

  Numbers step(size());
  Numbers round_step(size());
  for (std::size_t rank = 0; rank < weights_.size(); ++rank) {
    add_scaled(step, steps_[order[rank]], weights_[rank]);
    add_scaled(round_step, draws_[order[rank]], weights_[rank]);
  }
  add_scaled(mean_, step, spread_);
  adapt_shape(order, step);
  adapt_spread(round_step);
  factorise();
  draw();
}

void Evolution::adapt_shape(std::span<const std::size_t> order, const Numbers& step) {
  const auto n = static_cast<double>(size());
  const double path_rate = (4 + parents_ / n) / (n + 4 + 2 * parents_ / n);
  scale_by(path_, 1 - path_rate);
  add_scaled(path_, step, std::sqrt(path_rate * (2 - path_rate) * parents_));

  const double from_path = 2 / ((n + 1.3) * (n + 1.3) + parents_);
  const double from_points =
      std::min(0.9 - from_path, 3 * (parents_ - 2 + 1 / parents_) / ((n + 2) * (n + 2) + parents_));
  // It shrinks along the worst steps, by no more than leaves it a bell.
  const double from_worst = std::min(from_points, 0.9 * (1 - from_path - from_points) / n);
  Numbers worst_weights = weights_;
  for (std::size_t rank = 0; rank < weights_.size(); ++rank) {
    const Numbers& draw = draws_[order[order.size() - 1 - rank]];
    worst_weights[rank] *= from_worst * n / std::max(dot(draw, draw), 1e-9);
  }
  for (std::size_t row = 0; row < size(); ++row) {
    scale_by(covariance_[row], 1 - from_path - from_points + from_worst);
    add_scaled(covariance_[row], path_, from_path * path_[row]);
    for (std::size_t rank = 0; rank < weights_.size(); ++rank) {
      const Numbers& good = steps_[order[rank]];
      add_scaled(covariance_[row], good, from_points * weights_[rank] * good[row]);
      const Numbers& bad = steps_[order[order.size() - 1 - rank]];
      add_scaled(covariance_[row], bad, -worst_weights[rank] * bad[row]);
    }
  }
}

/// Steps that go on in one direction could have been longer, and steps that cancel, shorter.
void Evolution::adapt_spread(const Numbers& round_step) {
  const auto n = static_cast<double>(size());
  const double rate = (parents_ + 2) / (n + parents_ + 5);
  scale_by(round_path_, 1 - rate);
  add_scaled(round_path_, round_step, std::sqrt(rate * (2 - rate) * parents_));
  const double excess = std::sqrt(dot(round_path_, round_path_) / (n - 0.5)) - 1;
  const double half_change = std::min(rate / (1 + rate) * excess, 1.0) / 2;
  spread_ *= (1 + half_change) / (1 - half_change);
}

void Evolution::factorise() {
  for (std::size_t row = 0; row < size(); ++row) {
    Numbers& factors = factor_[row];
    for (std::size_t column = 0; column <= row; ++column) {
      const double rest = covariance_[row][column] - dot(std::span(factors).first(column), factor_[column]);
      factors[column] = column < row ? rest / factor_[column][column]
                                     : std::sqrt(std::max(rest, covariance_[row][row] * 1e-14));
    }
  }
}

double Evolution::narrowest_spread() const {
  double least = covariance_[0][0];
  for (const Numbers& row : covariance_) least = std::min(least, row.back());
  return spread_ * std::sqrt(least);
}

}  // namespace lander
