#include "engine/data/document.hpp"
#include "tests/support/mistakes.hpp"

namespace engine::test {
namespace {

void expect_refused(std::initializer_list<Mistake> mistakes, Fault fault = Fault::syntax) {
  for (const Mistake& mistake : mistakes) {
    Diagnostics diagnostics;
    EXPECT_FALSE(Document::parse(mistake.text, {}, diagnostics)) << mistake.text;
    expect_problems(diagnostics, mistake);
    EXPECT_THAT(diagnostics, testing::Each(testing::Field(&Diagnostic::fault, fault)));
  }
}

bool parses(const std::string& text) {
  Diagnostics diagnostics;
  return Document::parse(text, {}, diagnostics).has_value();
}

std::string times(std::size_t count, std::string_view piece) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += piece;
  return text;
}

TEST(Syntax, ACommaInANumberIsNamed) {
  expect_refused({
      {"a = 1,62", {"1:5 .*decimal comma.*write 1.62 "}},
      {"a = -1,5 # b\r\n", {"1:5 .*decimal comma.*write -1.5 "}},
      {"a = 1,000.5", {"1:5 .*thousands comma.*1000.5"}},
      {"a = 640, 500", {"1:5 .*brackets for two"}},
      {"a = 1,", {"1:6 this is not valid TOML"}},
  });
}

TEST(Syntax, AWordThatIsNoValueIsQuoted) {
  expect_refused({
      {"a = .5", {"1:5 `.5` .*such as 0.5"}},
      {"a = [1, 5.]", {"1:9 `5.` "}},
      {"a = 030", {"1:5 `030` "}},
      {"a = 50%", {"1:5 `50%` .*no unit"}},
      {"a = 1.62 m/s", {"1:10 `m/s` .*no unit"}},
      {"a = 1e999", {"1:5 `1e999` "}},
      {"a = True", {"1:5 `True` .*true or false"}},
      {"a = the moon\nb = 1", {"1:5 `the` .*in quotes"}},
  });
}

TEST(Syntax, WhatComesWithPastingIsNamed) {
  expect_refused({
      {"```toml\na = 1\n```\n", {"1:1 .*Markdown"}},
      {"a = “b”", {"1:5 .*curly quote"}},
      {"a\u00A0= 1", {"1:2 .*no-break space"}},
      {"a = [1,\u20092]", {"1:8 .*typographic space"}},
      {"a = 1\u202F000", {"1:6 .*no-break space"}},
      {"a = −1", {"1:5 .*dash"}},
      {"\uFEFFa = 1", {"1:1 .*invisible"}},
      {"a = 1\rb = 2\r", {"1:6 .*old Macs"}},
      {"# a\rb = 2\r", {"1:4 .*old Macs"}},
      {"a = 1\r", {"1:6 .*old Macs"}},
  });
}

TEST(Syntax, WhatIsNeverClosedIsShownWhereItOpens) {
  expect_refused({
      {"a = \"b — c\nd = 1", {"1:5 this text is not closed"}},
      {"a = \"b”", {"1:5 this text is not closed.*straight"}},
      {"a = \"one\r\ntwo\r\nthree\"\r\nb = 1", {"1:5 this text is not closed"}},
      {"a = \"\"\"b\nc = 1\n", {"1:5 this text is not closed"}},
      {"a = [1, 2\nb = 3", {"1:5 this bracket is never closed"}},
      {"a = [\n[1, 2],\n[3, 4,\n[5, 6],\n]\n[b]", {"3:1 this bracket is never closed"}},
      {"[pad\nb = 1", {"1:1 this bracket is never closed"}},
  });
}

TEST(Syntax, OtherMistakesGetTheParsersWordsAndPlace) {
  expect_refused({
      {"a: 1", {"1:2 this is not valid TOML: expected '='.*`key = value`"}},
      {"a = 1\nb c = 2", {"2:3 this is not valid TOML"}},
      {"a = 1\na = 2", {"2:5 .*'a'"}},
      {"a = [\n[1, 2]\n[3, 4]]", {"3:1 .*commas separate"}},
      {"a = [[1, 2]]]", {"1:13 this is not valid TOML"}},
      {R"(a = "C:\levels")", {"1:9 .*single quotes"}},
  });
}

// With its assertions compiled in, the parser aborts on several of these.
TEST(Syntax, TyposInHeadingsAreErrorsAndNotCrashes) {
  for (const char* heading :
       {"[=]", "[[[pad]]", "[[pad]", "[pad", "[]", "[[]]", "[a.]", "[.a]", "[ [a] ]", "[#]"})
    expect_refused({{heading + std::string("\nb = 1\n"), {"1:[0-9] this "}}});
}

TEST(Syntax, OnlyTheFirstErrorIsReported) {
  expect_refused({{"a = 1,5\n[b\nc = d\n", {"1:5 .*decimal comma"}}, {"a = b\nc = [", {"1:5 `b` "}}});
}

TEST(TomlLimits, AllowADepthOf32AndNoMore) {
  const auto nested = [](std::size_t depth) { return "a = " + times(depth, "[") + times(depth, "]"); };
  EXPECT_TRUE(parses(nested(32)));
  EXPECT_TRUE(parses(times(31, "a.") + "a = 1.5"));
  EXPECT_TRUE(parses("[" + times(31, "a.") + "a]"));
  expect_refused({{nested(33), {"1:37 .*limit of 32"}},
                  {times(32, "a.") + "a = 1", {"1:1 .*limit of 32"}},
                  {"[" + times(32, "'a' . ") + "a]", {"1:.*limit of 32"}},
                  {times(40'000, "a.") + "a = 1", {"1:1 .*limit of 32"}}},
                 Fault::file);
}

TEST(TomlLimits, CountNothingInTextOrComments) {
  const std::string marks = times(50, "[.{");
  EXPECT_TRUE(parses("a = \"\\\"" + marks + "\" # " + marks + "\nb = '''\n" + marks + "'''''"));
}

// Looking to the end of the run from each closing quote once made this take minutes.
TEST(TomlLimits, ALongRunOfQuotesIsReadInOnePass) {
  EXPECT_FALSE(parses("a = " + std::string(2'000'000, '"')));
}

}  // namespace
}  // namespace engine::test
