#include "game/app/piped_pilot.hpp"

#include <fmt/format.h>

#include "engine/core/number_text.hpp"
#include "engine/core/utf8.hpp"
#include "engine/data/encoding.hpp"
#include "engine/platform/process.hpp"
#include "engine/platform/terminal.hpp"

namespace lander {
namespace {

constexpr std::size_t longest_pilot_line = 4096;

struct PilotField {
  std::string_view name;
  std::int64_t least;
  std::int64_t most;
};

constexpr auto pilot_fields = std::to_array<PilotField>({{"TICKS", 1, UINT32_MAX},
                                                         {"TURN", -Command::full_turn, Command::full_turn},
                                                         {"THROTTLE", 0, Command::full_throttle},
                                                         {"RETRO", 0, 1}});

using PilotLine = std::array<std::int64_t, pilot_fields.size()>;

engine::Result<PilotLine> parse_pilot_line(const std::string& line) {
  const std::vector<std::string_view> words = engine::pieces_between(line, " \t\r\v\f");
  if (words.size() != pilot_fields.size())
    return engine::Failure{
        "a line is TICKS TURN THROTTLE RETRO, with spaces between, such as `4 -127 255 0`"};

  PilotLine numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const auto& [name, least, most] = pilot_fields[i];
    const std::optional<std::int64_t> number = engine::parse_whole<std::int64_t>(words[i]);
    if (!number || *number < least || *number > most)
      return engine::Failure{fmt::format("{} must be a whole number from {} to {}", name, least, most)};
    numbers[i] = *number;
  }
  return numbers;
}

}  // namespace

std::optional<std::string> PipedPilot::read_line() {
  while (unread_.find('\n') == std::string::npos && unread_.size() <= longest_pilot_line) {
    const std::string more = engine::read_standard_input();
    if (more.empty()) break;
    unread_ += more;
  }
  if (unread_.empty() || engine::caught_signal()) return std::nullopt;
  ++line_number_;
  std::string_view rest = unread_;
  std::string line(engine::without_mark(engine::take_line(rest)));
  unread_.erase(0, unread_.size() - rest.size());
  return line;
}

engine::Result<std::uint32_t> PipedPilot::next() {
  while (const std::optional<std::string> line = read_line()) {
    if (engine::trimmed(*line).empty()) continue;
    const engine::Result<PilotLine> numbers = parse_pilot_line(*line);
    if (!numbers)
      return engine::Failure{fmt::format("standard input, line {}, {}: {}", line_number_,
                                         engine::backticked(*line), numbers.message())};
    const auto [ticks, turn, throttle, retro] = *numbers;
    command_ = {static_cast<std::int8_t>(turn), static_cast<std::uint8_t>(throttle), retro == 1};
    return static_cast<std::uint32_t>(ticks);
  }
  return 0U;
}

}  // namespace lander
