#include <fmt/format.h>

#include "engine/data/key_path.hpp"
#include "engine/data/toml_tree.hpp"

namespace engine {
namespace {

std::vector<std::string_view> keys_of(const toml::node& node) {
  const toml::table* const table =
      node.is_array_of_tables() ? node.as_array()->front().as_table() : node.as_table();
  std::vector<std::string_view> names;
  if (!table) return names;
  for (const auto& entry : *table) names.push_back(entry.first.str());
  return names;
}

/// Walks a document beside its format.
class TableReader {
 public:
  TableReader(const Format& format, std::span<const KeyHint> hints, Diagnostics& diagnostics)
      : format_(format), hints_(hints), diagnostics_(diagnostics) {}

  Reading read(const toml::table& root) && {
    read_table(root, {});
    return std::move(reading_);
  }

 private:
  struct Scope {
    TableInfo table;
    std::size_t item = 0;

    std::string path_of(std::string_view name) const {
      return key_path(table.repeats() ? item_path(table.name, item) : table.name, name);
    }
    std::string where() const {
      return table.name.empty() ? "at the top of the file" : "in " + table.heading();
    }
  };

  void read_table(const toml::table& table, const Scope& scope) {
    for (const auto& [name, node] : table) {
      if (diagnostics_.size() > most_diagnostics) return;
      const std::string_view typed = name.str();
      const auto key = std::ranges::find_if(
          format_.keys, [&](const KeyInfo& k) { return k.table == scope.table.name && k.name == typed; });
      const auto inner = std::ranges::find_if(format_.tables, [&](const TableInfo& t) {
        return t.parent() == scope.table.name && t.last_name() == typed;
      });
      if (key != format_.keys.end()) {
        read_key(node, static_cast<std::size_t>(key - format_.keys.begin()), scope);
      } else if (inner != format_.tables.end()) {
        read_tables(node, *inner);
      } else {
        report_unknown(name, node, scope);
      }
    }
    report_missing(table, scope);
  }

  void read_key(const toml::node& node, std::size_t index, const Scope& scope) {
    if (std::optional<Value> value = read_value(node, format_.keys[index], diagnostics_)) {
      reading_.entries.push_back({index, scope.item, std::move(*value)});
    } else {
      reading_.faulty.insert(scope.path_of(format_.keys[index].name));
    }
  }

  void read_tables(const toml::node& node, const TableInfo& info) {
    const toml::array* const list = info.repeats() ? node.as_array() : nullptr;
    if (node.is_table()) {
      reading_.table_counts[info.name] = 1;
      read_table(*node.as_table(), {info});
    } else if (!list || (!list->empty() && !list->is_array_of_tables())) {
      refuse(node.source(),
             fmt::format("`{}` must be {} table", info.name, node.is_array_of_tables() ? "a single" : "a"),
             fmt::format("write {} on a line of its own, with its keys below", info.heading()));
      reading_.faulty.emplace(info.name);
    } else if (list->size() > info.most) {
      refuse((*list)[info.most].source(),
             fmt::format("there are {} of {}, and the limit is {}", list->size(), info.heading(), info.most),
             "remove some", Fault::file);
      reading_.faulty.emplace(info.name);
    } else {
      reading_.table_counts[info.name] = list->size();
      for (std::size_t i = 0; i < list->size(); ++i) read_table(*(*list)[i].as_table(), {info, i});
    }
  }

  void report_missing(const toml::table& table, const Scope& scope) {
    for (const KeyInfo& key : format_.keys) {
      if (!key.required || key.table != scope.table.name || table.contains(key.name)) continue;
      if (!reading_.faulty.insert(scope.path_of(key.name)).second) continue;
      refuse(table.source(), fmt::format("`{}` is missing {}", key.name, scope.where()),
             fmt::format("add `{} = ` and {}", key.name, describe(key)));
    }
  }

  void report_unknown(const toml::key& name, const toml::node& node, const Scope& scope) {
    const bool is_table = node.is_table() || node.is_array_of_tables();
    const std::string what = is_table ? "table" : "key";
    const std::string where = is_table && scope.table.name.empty() ? "" : " " + scope.where();
    const auto known = std::ranges::find_if(hints_, [&](const KeyHint& hint) {
      return hint.table == scope.table.name && std::ranges::count(hint.names, name.str()) > 0;
    });
    const Guess guess = known != hints_.end()
                            ? Guess{std::string(known->hint)}
                            : guess_meaning(format_, {name.str(), scope.table, is_table, keys_of(node),
                                                      node.is_array_of_tables()});
    refuse(name.source(), fmt::format("unknown {} {}{}", what, backticked(name.str()), where), guess.hint);

    // What was meant is marked as faulty, so that its absence is not reported as well.
    if (!guess.key.empty()) {
      reading_.faulty.insert(guess.table == scope.table.name ? scope.path_of(guess.key)
                                                             : key_path(guess.table, guess.key));
    } else if (!guess.table.empty()) {
      reading_.faulty.emplace(guess.table);
    }
  }

  void refuse(const toml::source_region& at, std::string message, std::string hint,
              Fault fault = Fault::content) {
    diagnostics_.push_back({Severity::error, fault, place_of(at), std::move(message), std::move(hint)});
  }

  const Format& format_;
  std::span<const KeyHint> hints_;
  Diagnostics& diagnostics_;
  Reading reading_;
};

}  // namespace

Reading Document::read(const Format& format, Diagnostics& diagnostics, std::span<const KeyHint> hints) const {
  return TableReader(format, hints, diagnostics).read(tree_->root);
}

}  // namespace engine
