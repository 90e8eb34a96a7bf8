#pragma once

#include <span>
#include <vector>

#include "engine/core/random.hpp"
#include "game/search/numbers.hpp"

namespace lander {

/// CMA-ES: it minimises a cost over real numbers, by drawing points from a bell that it moves towards the
/// best of them, and stretches along the ways that paid.
///
/// It uses arithmetic and square roots alone, so it draws the same points on every machine.
class Evolution {
 public:
  /// The bell begins round, with a standard deviation of `spread`.
  Evolution(Numbers mean, double spread, std::size_t population, engine::Random random);

  /// This generation.
  std::span<const Numbers> points() const { return points_; }

  /// Takes a cost for each of those, and draws the next generation.
  void advance(std::span<const double> costs);

  /// About how far the points lie from their mean, along the axis where that is least.
  double narrowest_spread() const;

 private:
  std::size_t size() const { return mean_.size(); }
  void draw();
  void adapt_shape(std::span<const std::size_t> order, const Numbers& step);
  void adapt_spread(const Numbers& round_step);
  void factorise();

  engine::Random random_;
  Numbers mean_;
  double spread_;
  std::vector<Numbers> covariance_;  ///< Its lower triangle.
  std::vector<Numbers> factor_;      ///< Its Cholesky factor.
  Numbers path_;                     ///< Where the mean has lately been going.
  Numbers round_path_;               ///< The same, as if the bell were round.
  std::vector<double> weights_;      ///< For the best points, in order.
  double parents_;                   ///< How many points those weights amount to.

  // For each point: its draw from a round bell, that draw in the bell's shape, and where that lies.
  std::vector<Numbers> draws_;
  std::vector<Numbers> steps_;
  std::vector<Numbers> points_;
};

}  // namespace lander
