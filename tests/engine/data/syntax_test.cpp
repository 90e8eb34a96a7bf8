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

TEST(Syntax, NumbersThatTomlRefusesAreExplained) {
  expect_refused({
      {"a = 1,62", {"1:5 .*decimal comma.*1.62"}},
      {"a = 1,000.5", {"1:5 a comma cannot stand"}},
      {"a = 640, 500", {"1:5 .*brackets for two"}},
      {"a = .5", {"1:5 .*each side of the point"}},
      {"a = [1, 5.]", {"1:9 .*each side of the point"}},
      {"a = 1'000", {"1:6 a quote cannot stand"}},
      {"a = 030", {"1:5 .*no zeros in front"}},
      {"a = 50%", {"1:5 .*no unit"}},
      {"a = 1.62 m/s", {"1:10 .*no unit"}},
      {"a = 1e999", {"1:5 .*too large"}},
      {"a = 99999999999999999999", {"1:5 .*too large"}},
  });
}

TEST(Syntax, HabitsFromOtherLanguagesAreNamed) {
  expect_refused({
      {"a: 1", {"1:2 .*not a colon"}},
      {"a == 1", {"1:4 a value should stand here"}},
      {"a = 1;", {"1:6 .*semicolon"}},
      {"a = 1,", {"1:6 .*delete the comma"}},
      {"a = 1, b = 2", {"1:6 a second key"}},
      {"a = 1 // b", {"1:7 TOML has no // comments"}},
      {"; b\na = 1", {"1:1 TOML has no ; comments"}},
      {"a = True", {"1:5 .*lower case"}},
      {"a = (1, 2)", {"1:5 .*square brackets"}},
      {"a = {b = 1,\nc = 2}", {"1:12 .*on one line"}},
      {"{\n\"a\": 1\n}", {"1:1 .*JSON"}},
      {"<!DOCTYPE html>\n<html>", {"1:1 .*HTML"}},
      {"---\na: 1", {"1:1 .*YAML"}},
  });
}

TEST(Syntax, WhatComesWithPastingIsNamed) {
  expect_refused({
      {"```toml\na = 1\n```\n", {"1:1 .*Markdown", "3:1 .*Markdown"}},
      {"<<<<<<< HEAD\na = 1\n=======\na = 2\n>>>>>>> b", {"1:1 .*merge conflict"}},
      {"a = “b”", {"1:5 .*curly quote"}},
      {"a\u00A0= 1", {"1:2 .*no-break space"}},
      {"a = −1", {"1:5 .*dash"}},
      {"\uFEFFa = 1", {"1:1 .*invisible"}},
      {"a = 1\rb = 2\r", {"1:6 .*old Macs"}},
      {"# a\rb = 2\r", {"1:4 .*old Macs"}},
      {"a = 1\r", {"1:6 .*old Macs"}},
  });
}

TEST(Syntax, BrokenTextIsExplainedWhereItStarts) {
  expect_refused({
      {"a = b c", {"1:5 .*put straight quotes"}},
      {"a = \"b\nc = 1", {"1:5 this text is not closed"}},
      {"a = \"one\r\ntwo\r\nthree\"\r\nb = 1", {"1:5 this text is not closed"}},
      {"a = \"\"\"b\nc = 1\n", {"1:5 this text is never closed"}},
      {"a = 'It's'", {"1:8 this quote ends the text early"}},
      {R"(a = "C:\levels")", {"1:9 this backslash"}},
      {"a = \"\x01\"", {"1:6 .*control character"}},
  });
}

TEST(Syntax, BrokenListsAreExplainedAtTheItemAtFault) {
  expect_refused({
      {"a = [1 2]", {"1:7 a comma is missing"}},
      {"a = [\n[1, 2]\n[3, 4],\n[5, 6]\n]", {"2:7 a comma is missing"}},
      {"a = [1,, 2]", {"1:8 a value should stand here"}},
      {"a = [1, 2\nb = 3", {"1:5 this bracket is never closed"}},
      {"a = [\n[1, 2],\n[3, 4,\n[5, 6],\n]\n[b]", {"3:1 this bracket is never closed"}},
      {"a = [[1, 2]]]", {"1:13 this bracket closes nothing"}},
      {"a = [1, 2], [3, 4]", {"1:11 .*brackets of its own"}},
      {"a =\n[[1, 2]]", {"1:1 this key has no value"}},
  });
}

TEST(Syntax, BrokenKeysAndHeadingsAreExplained) {
  expect_refused({
      {"a b = 1", {"1:1 this is not a valid key"}},
      {"é = 1", {"1:1 this is not a valid key"}},
      {"a 1", {"1:1 this line has no ="}},
      {"= 1", {"1:1 there is no key"}},
      {"a = 1\na = 2", {"2:1 `a` is given twice"}},
      {"[a]\nb = 1\n[a]\nb = 2", {"3:1 the table `a` is given twice"}},
  });
}

// With its assertions compiled in, the parser aborts on several of these.
TEST(Syntax, TyposInHeadingsAreErrorsAndNotCrashes) {
  for (const char* heading :
       {"[=]", "[[[pad]]", "[[pad]", "[pad", "[]", "[[]]", "[a.]", "[.a]", "[ [a] ]", "[#]"})
    expect_refused({{heading + std::string("\nb = 1\n"), {"1:[0-9] this is not a valid table heading"}}});
}

TEST(Syntax, ALineWhoseBracketsAreWrongRaisesNoErrorsBelowIt) {
  expect_refused({
      {"a = [[1, 2], [3[4, 5]]\n[b]\nc = 1", {"1:16 "}},
      {"a = [[1, 2]\", [3, 4]]\n[b]\nc = 1", {"1:12 "}},
      {"a = [\n[1]2, 3],\n[4, 5],\n]", {"2:4 "}},
      {"[[b]]\nc = 1\n][[b]]\nc = 1", {"3:1 "}},
  });
}

TEST(Syntax, SeveralErrorsComeAtOnce) {
  expect_refused({{"a = 1,5\n[b\nc = [\n  [1 2],\n  [3, 4],\n  [.5, 6]]\nd = e\nf = 1\n",
                   {"1:5 ", "2:3 ", "4:5 ", "6:4 ", "7:5 "}}});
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
