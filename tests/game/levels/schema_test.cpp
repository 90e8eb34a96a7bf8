#include "game/levels/schema.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdlib>
#include <regex>

#include "game/levels/level_keys.hpp"
#include "tests/support/fixtures.hpp"

namespace lander::test {
namespace {

using Json = nlohmann::json;

void expect_up_to_date(std::string_view file, const std::string& wanted) {
  if (std::getenv("LANDER_REWRITE") != nullptr) write_text(source_path(file), wanted);
  EXPECT_TRUE(read_text(source_path(file)) == wanted)
      << file << " is behind the table of keys. Rewrite it with: LANDER_REWRITE=1 ./dev test -R Schema";
}

Json schema_of_table(const Json& schema, std::string_view table) {
  if (table.empty()) return schema;
  if (schema.at("definitions").contains(table)) return schema.at("definitions").at(table);
  const std::string pointer = std::regex_replace('.' + std::string(table), std::regex("\\."), "/properties/");
  return schema.at(Json::json_pointer(pointer));
}

std::string default_in_reference(const LevelKey& key) {
  if (key.required) return "required";
  if (!key.otherwise.empty()) return std::string(key.otherwise);
  return fmt::format("`{}`", engine::toml_text(key.get(default_design())));
}

std::string reference_rows(std::string_view table) {
  std::string rows;
  for (const LevelKey& key : level_keys()) {
    if (key.table != table) continue;
    rows += fmt::format("| `{}` | {} | {} | {} | {} |\n", key.name, default_in_reference(key), describe(key),
                        key.unit, key.help);
  }
  return rows.empty() ? rows : "\n| Key | Default | Takes | Unit | Meaning |\n|---|---|---|---|---|\n" + rows;
}

/// The level format as Markdown: a heading and a table of keys for each of its tables.
std::string level_reference() {
  std::string text = "### The top of the file\n" + reference_rows({});
  for (const engine::TableInfo& table : level_tables()) {
    text += fmt::format("\n### `{}`\n\n{}", table.heading(), table.help);
    if (table.repeats())
      text += fmt::format(" A level may have up to {}. A single one may also be written `[{}]`.", table.most,
                          table.name);
    text += '\n' + reference_rows(table.name);
  }
  return text;
}

TEST(Schema, TheCopyInLevelsIsUpToDate) {
  expect_up_to_date("levels/level.schema.json", level_schema());
}

TEST(Schema, TheKeyTablesInTheReferenceAreUpToDate) {
  const std::string page = read_text(source_path("docs/level-reference.md"));
  const std::string begin = "<!-- Generated from game/levels: begin -->\n";
  const std::size_t from = page.find(begin);
  const std::size_t to = page.find("<!-- Generated: end -->");
  ASSERT_TRUE(from < to && to != std::string::npos);
  expect_up_to_date("docs/level-reference.md",
                    page.substr(0, from) + begin + '\n' + level_reference() + '\n' + page.substr(to));
}

TEST(Schema, DescribesEveryKeyAndAllowsNoOther) {
  const Json schema = Json::parse(level_schema());
  for (const LevelKey& key : level_keys()) {
    const Json table = schema_of_table(schema, key.table);
    EXPECT_EQ(table.at("additionalProperties"), false) << key.path();
    EXPECT_THAT(table.at("properties").at(key.name).at("description").get<std::string>(),
                testing::StartsWith(std::string(key.help)));
  }
}

TEST(Schema, GivesRangesAndDefaults) {
  const Json drag = Json::parse(level_schema())["properties"]["world"]["properties"]["drag"];
  EXPECT_EQ(drag.at("minimum").dump() + ' ' + drag.at("maximum").dump() + ' ' + drag.at("default").dump(),
            "0 10 0");
}

TEST(Schema, OffersKeywordsInLowerCaseAndAcceptsThemInAny) {
  const Json choices = Json::parse(level_schema())["properties"]["world"]["properties"]["edges"]["anyOf"];
  EXPECT_EQ(choices.at(0).at("enum"), Json::array({"wrap", "walls", "solid"}));
  const std::regex pattern(choices.at(1).at("pattern").get<std::string>());
  EXPECT_TRUE(std::regex_search("WaLLs", pattern));
  EXPECT_FALSE(std::regex_search("wrapped", pattern));
}

TEST(Schema, TakesOnePadOrAListOfThem) {
  EXPECT_EQ(Json::parse(level_schema())["properties"]["pad"]["anyOf"], Json::parse(R"([
    {"type": "array", "items": {"$ref": "#/definitions/pad"}, "maxItems": 64},
    {"$ref": "#/definitions/pad"}])"));
}

}  // namespace
}  // namespace lander::test
