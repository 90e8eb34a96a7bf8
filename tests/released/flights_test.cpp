#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace lander::test {
namespace {

using Json = nlohmann::json;

/// A later release may add fields, at any depth.
void expect_released_fields(const Json& report, const Json& released, const std::string& path = "report") {
  if (!released.is_object()) {
    EXPECT_EQ(report, released) << path;
    EXPECT_EQ(report.is_number_integer(), released.is_number_integer()) << path;
    return;
  }
  for (const auto& [name, value] : released.items()) {
    const std::string field = std::string(path).append(".").append(name);
    ASSERT_TRUE(report.contains(name)) << field;
    expect_released_fields(report[name], value, field);
  }
}

/// Each flight is flown by scripted keys. None is the autopilot's, which is free to improve.
void expect_released_reports(const engine::Path& file, std::size_t count) {
  const Json flights = Json::parse(read_text(file));
  ASSERT_EQ(flights.size(), count);
  const ScratchFolder home;
  for (const Json& flight : flights) {
    SCOPED_TRACE(flight["arguments"].dump());
    Words command{LANDER_PROGRAM, "run"};
    for (const Json& argument : flight["arguments"]) command.push_back(argument.get<std::string>());
    const Finished run = run_program(
        command, {{"HOME", home.path()}, {"XDG_DATA_HOME", ""}, {"XDG_CONFIG_HOME", ""}}, file.parent_path());
    ASSERT_EQ(run.exit, 0) << run.errors;
    expect_released_fields(Json::parse(run.output), flight["report"]);
  }
}

TEST(Release1_0, AFlightOnEachBuiltInLevelGivesEveryFieldOfItsReport) {
  expect_released_reports(source_path("tests/data/released/1.0/flights.json"), 20);
}

TEST(Release1_0, ALandingGivesEveryFieldOfItsReport) {
  expect_released_reports(source_path("tests/data/released/1.0/landings.json"), 3);
}

}  // namespace
}  // namespace lander::test
