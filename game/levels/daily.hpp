#pragma once

#include <chrono>
#include <string>

namespace lander {

/// The level for a UTC date, as the text of a level file. It is the same for everyone, on every machine.
std::string daily_level_text(std::chrono::year_month_day date);

}  // namespace lander
