#include "engine/input/script.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/number_text.hpp"
#include "engine/core/utf8.hpp"

namespace engine {
namespace {

Failure unknown_word(std::span<const ScriptWord> words) {
  std::string names;
  for (const ScriptWord& word : words) names += fmt::format("{}{}", names.empty() ? "" : ", ", word.name);
  return {"the action must be one of " + names};
}

Result<ScriptEntry> parse_entry(std::string_view entry, std::span<const ScriptWord> words) {
  if (entry.empty()) return Failure{"it is empty; remove the extra comma"};
  std::string_view frames = entry;
  const auto word = std::ranges::find(words, trimmed(take_until(frames, ":")), &ScriptWord::name);
  if (word == words.end()) return unknown_word(words);

  if (!word->held) {
    const auto frame = parse_whole<std::uint64_t>(trimmed(frames));
    if (!frame)
      return Failure{fmt::format("{0} is pressed on one frame, counted from 0, as in {0}:120", word->name)};
    return ScriptEntry{word->action, *frame, std::nullopt};
  }
  const auto from = parse_whole<std::uint64_t>(trimmed(take_until(frames, "-")));
  const auto to = parse_whole<std::uint64_t>(trimmed(frames));
  if (!from || !to)
    return Failure{fmt::format("{0} is held over a range of frames, as in {0}:30-200", word->name)};
  if (*to <= *from) return Failure{"the second frame must be later than the first"};
  return ScriptEntry{word->action, *from, to};
}

Failure failure_at(std::string_view place, std::string_view written, const Failure& cause) {
  return {fmt::format("{}, `{}`: {}", place, printable(first_characters(written, 80)), cause.message)};
}

}  // namespace

Result<Script> parse_script(std::string_view text, std::span<const ScriptWord> words) {
  Script script;
  if (trimmed(text).empty()) return script;
  for (auto commas = std::ranges::count(text, ','); commas >= 0; --commas) {
    const std::string_view written = trimmed(take_until(text, ","));
    const Result<ScriptEntry> entry = parse_entry(written, words);
    if (!entry) return failure_at(fmt::format("entry {}", script.size() + 1), written, entry.failure());
    script.push_back(*entry);
  }
  std::ranges::stable_sort(script, {}, &ScriptEntry::from);
  return script;
}

Result<Script> parse_script_file(std::string_view text, std::span<const ScriptWord> words) {
  Script script;
  for (std::size_t number = 1; !text.empty(); ++number) {
    std::string_view line = take_until(text, "\r\n");
    line = line.substr(0, line.find('#'));
    while (!line.empty()) {
      const std::string_view written = trimmed(take_until(line, ","));
      if (written.empty()) continue;
      const Result<ScriptEntry> entry = parse_entry(written, words);
      if (!entry) return failure_at(fmt::format("line {}", number), written, entry.failure());
      script.push_back(*entry);
    }
  }
  std::ranges::stable_sort(script, {}, &ScriptEntry::from);
  return script;
}

}  // namespace engine
