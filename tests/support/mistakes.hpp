#pragma once

#include <gmock/gmock.h>

#include "engine/data/diagnostic.hpp"

namespace engine::test {

/// A text, and a pattern for each problem that it must give. See `summaries` for what they match.
struct Mistake {
  std::string text;
  std::vector<std::string> problems;
};

/// Each as "line:column message: hint", or "- message: hint" without a place.
inline std::vector<std::string> summaries(const Diagnostics& diagnostics) {
  std::vector<std::string> lines;
  for (const Diagnostic& d : diagnostics) {
    const std::string place =
        d.place ? std::to_string(d.place->line) + ':' + std::to_string(d.place->column) : "-";
    lines.push_back(place + ' ' + d.sentence());
  }
  return lines;
}

/// Those problems and no others, so that a false follow-on error fails the test too.
inline void expect_problems(const Diagnostics& diagnostics, const Mistake& mistake) {
  std::vector<testing::Matcher<std::string>> patterns;
  for (const std::string& problem : mistake.problems)
    patterns.emplace_back(testing::ContainsRegex('^' + problem));
  EXPECT_THAT(summaries(diagnostics), testing::ElementsAreArray(patterns)) << mistake.text.substr(0, 500);
  for (const Diagnostic& diagnostic : diagnostics) EXPECT_NE(diagnostic.hint, "") << diagnostic.message;
}

}  // namespace engine::test
