#include "engine/audio/score.hpp"

#include <fmt/format.h>

#include "engine/core/utf8.hpp"

namespace engine {

std::vector<TimedWord> words_of(std::string_view line) {
  std::vector<TimedWord> timed;
  std::size_t first_held = 0;
  double bar = 0;
  for (const std::string_view text : pieces_between(line, "|")) {
    const std::vector<std::string_view> words = pieces_between(text, " \n");
    for (std::size_t i = 0; i < words.size(); ++i) {
      const double length = 1 / static_cast<double>(words.size());
      if (words[i] == "-") {
        for (std::size_t held = first_held; held < timed.size(); ++held) timed[held].length += length;
        continue;
      }
      first_held = timed.size();
      for (const std::string_view word : pieces_between(words[i], "+")) {
        if (word != ".") timed.push_back({bar + static_cast<double>(i) * length, length, word});
      }
    }
    ++bar;
  }
  return timed;
}

std::optional<int> pitch_of(std::string_view name) {
  if (name.size() < 2 || name.front() == ' ' || name.back() < '0' || name.back() > '9') return std::nullopt;
  const std::size_t semitones = std::string_view("C D EF G A B").find(name.front());
  const std::string_view sign = name.substr(1, name.size() - 2);
  if (semitones == std::string_view::npos || (!sign.empty() && sign != "#" && sign != "b"))
    return std::nullopt;
  return 12 * (name.back() - '0' + 1) + static_cast<int>(semitones) + (sign == "#") - (sign == "b");
}

Result<std::vector<Note>> read_notes(std::string_view line) {
  std::vector<Note> notes;
  for (const TimedWord& step : words_of(line)) {
    const std::optional<int> pitch = pitch_of(step.word);
    if (!pitch) {
      return Failure{fmt::format("`{}` in bar {} is not a note such as C4, F#5 or Bb3", step.word,
                                 static_cast<int>(step.start) + 1)};
    }
    notes.push_back({step.start, step.length, *pitch});
  }
  return notes;
}

}  // namespace engine
