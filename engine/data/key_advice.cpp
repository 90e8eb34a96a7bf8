#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/data/spelling.hpp"
#include "engine/data/toml_tree.hpp"

namespace engine {
namespace {

constexpr std::string_view top_of_file = "at the top of the file, before any [table]";

std::vector<std::string_view> keys_in(const Format& format, std::string_view table) {
  std::vector<std::string_view> names;
  for (const KeyInfo& key : format.keys) {
    if (key.table == table) names.push_back(key.name);
  }
  return names;
}

std::string all_that_fits(const Format& format, const TableInfo& table) {
  const std::vector<std::string_view> keys = keys_in(format, table.name);
  std::vector<std::string> names(keys.begin(), keys.end());
  for (const TableInfo& inner : format.tables) {
    if (inner.parent() == table.name) names.push_back(inner.heading());
  }
  return fmt::format("{} takes {}", table.name.empty() ? "it" : table.heading(), fmt::join(names, ", "));
}

bool holds_all(const Format& format, std::string_view table, std::span<const std::string_view> names) {
  const std::vector<std::string_view> keys = keys_in(format, table);
  return !names.empty() && std::ranges::all_of(names, [&](std::string_view name) {
    return std::ranges::find(keys, name) != keys.end();
  });
}

std::optional<Guess> guess_table_by_keys(const Format& format, const UnknownName& unknown) {
  if (holds_all(format, {}, unknown.keys)) return Guess{fmt::format("its keys belong {}", top_of_file)};
  const TableInfo* meant = nullptr;
  for (const TableInfo& table : format.tables) {
    const bool better = !meant || (meant->repeats() != unknown.is_list && table.repeats() == unknown.is_list);
    if (better && holds_all(format, table.name, unknown.keys)) meant = &table;
  }
  if (!meant) return std::nullopt;
  // Another sort of item may well have the same keys, so that is not called a slip.
  if (meant->repeats()) return Guess{fmt::format("its keys are those of {}", meant->heading()), meant->name};
  return Guess{fmt::format("did you mean {}?", meant->heading()), meant->name};
}

/// By its name, or else by the keys in it.
std::optional<Guess> guess_table(const Format& format, const UnknownName& unknown) {
  std::vector<std::string_view> names;
  for (const TableInfo& table : format.tables) names.push_back(table.last_name());
  const std::optional<std::string_view> name = closest_name(unknown.name, names);
  if (!name) return guess_table_by_keys(format, unknown);
  // In an item of a list, a key that only resembles a table is more likely a wish for a key of that item.
  if (!unknown.is_table && unknown.within.repeats() && *name != unknown.name) return std::nullopt;
  const TableInfo& meant = *std::ranges::find(format.tables, *name, &TableInfo::last_name);
  const bool only_misspelt = unknown.is_table && meant.parent() == unknown.within.name;
  return Guess{only_misspelt
                   ? fmt::format("did you mean {}?", meant.heading())
                   : fmt::format("write {} on a line of its own, with its keys below", meant.heading()),
               meant.name};
}

std::optional<Guess> guess_key(const Format& format, const UnknownName& unknown) {
  const TableInfo& here = unknown.within;
  const auto is_exact = [&](const KeyInfo& key) { return key.name == unknown.name; };
  const auto nearby = closest_name(unknown.name, keys_in(format, here.name));
  auto key = std::ranges::find_if(format.keys, is_exact);
  if (key == format.keys.end() && nearby)
    return Guess{fmt::format("did you mean `{}`?", *nearby), here.name, *nearby};

  if (key == format.keys.end()) {
    key = std::ranges::find_if(format.keys,
                               [&](const KeyInfo& k) { return is_slip_for(unknown.name, k.name); });
  }
  if (key == format.keys.end()) return std::nullopt;
  // A key that several tables have, such as `name`, is not a stray from any one of them.
  if (here.repeats() && std::ranges::count(format.keys, key->name, &KeyInfo::name) > 1) {
    return Guess{fmt::format("a {} has no `{}`; {}", here.heading(), key->name, all_that_fits(format, here))};
  }
  const auto home = std::ranges::find(format.tables, key->table, &TableInfo::name);
  std::string hint =
      fmt::format("`{}` belongs {}", key->name,
                  home == format.tables.end() ? std::string(top_of_file) : "in " + home->heading());
  // A name such as `width` is as likely a guess at one of this table's keys as a stray from another.
  if (nearby) hint += fmt::format("; or did you mean `{}`?", *nearby);
  if (!nearby && here.repeats()) hint += "; " + all_that_fits(format, here);
  return Guess{hint, key->table, key->name};
}

}  // namespace

Guess guess_meaning(const Format& format, const UnknownName& unknown) {
  const auto first = unknown.is_table ? guess_table : guess_key;
  const auto second = unknown.is_table ? guess_key : guess_table;
  if (std::optional<Guess> guess = first(format, unknown)) return *guess;
  return second(format, unknown).value_or(Guess{all_that_fits(format, unknown.within)});
}

}  // namespace engine
