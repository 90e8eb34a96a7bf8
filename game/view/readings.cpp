#include "game/view/readings.hpp"

#include "game/sim/verdict.hpp"

namespace lander {

using engine::Label;

Label reading(double value, double limit) {
  int decimals = 1;
  double steps_per_unit = 10;
  for (; limit * steps_per_unit < 50; steps_per_unit *= 10) ++decimals;
  const double size = std::abs(value);
  double steps = std::round(size * steps_per_unit);
  if (size > limit && steps / steps_per_unit <= limit) steps += 1;
  if (size <= limit && steps / steps_per_unit > limit) steps -= 1;
  return Label("{:.{}f}", steps / steps_per_unit, decimals);
}

Label with_commas(std::int64_t number) {
  if (number < 1000) return Label("{}", number);
  return with_commas(number / 1000).add(",{:03}", number % 1000);
}

Label clock_reading(double seconds) {
  const auto tenths = static_cast<std::int64_t>(seconds * 10 + 1e-6);
  return Label("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

Label altitude_reading(double altitude) {
  return with_commas(static_cast<std::int64_t>(std::ceil(altitude - 1e-6)));
}

Label fuel_reading(double fuel) {
  const std::int64_t whole = whole_fuel(fuel);
  return whole == 0 && fuel > 0 ? Label("<1") : with_commas(whole);
}

}  // namespace lander
