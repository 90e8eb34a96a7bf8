#include "game/levels/identity.hpp"

#include "engine/core/hash.hpp"
#include "engine/core/polygon.hpp"
#include "game/levels/level_keys.hpp"

namespace lander {
namespace {

/// The ways to know an object again, as digests. Zero stands for none.
struct Identity {
  std::uint64_t name = 0;
  std::uint64_t content = 0;
  std::uint64_t required = 0;  ///< Of the keys that it must have, which say where it is.
  Vec2 place{0, 0};            ///< Roughly where it is.
};

Identity identity_of(const Design& design, std::string_view table, std::size_t item) {
  Identity identity;
  engine::Hash content;
  engine::Hash required;
  for (const LevelKey& key : keys_of(table)) {
    const engine::Value value = key.get(design, item);
    const auto* const points = std::get_if<std::vector<Vec2>>(&value);
    engine::Hash own;
    if (points) {
      for (const Vec2 point : *points) own.point(point);
      if (key.required && !points->empty()) identity.place = engine::bounds_of(*points).centre();
    } else {
      own.bytes(engine::toml_text(value));
    }
    content.whole(own.value());
    if (key.required) required.whole(own.value());
    if (key.name == "name" && value != engine::Value(std::string())) identity.name = own.value();
    if (key.name == "position" && std::holds_alternative<Vec2>(value)) identity.place = std::get<Vec2>(value);
    if (key.name == "left") identity.place.x = std::get<double>(value);
  }
  identity.content = content.value();
  identity.required = required.value();
  return identity;
}

class Matcher {
 public:
  Matcher(const Design& before, const Design& after, std::string_view table) {
    for (std::size_t i = 0; i < table_count(before, table); ++i)
      old_.push_back(identity_of(before, table, i));
    for (std::size_t i = 0; i < table_count(after, table); ++i) new_.push_back(identity_of(after, table, i));
    origins_.resize(new_.size());
    taken_.resize(old_.size());
  }

  /// Pairs what is alike in one respect. Of several that are alike, those in the same order are paired first.
  void pair_by(std::uint64_t Identity::*digest) {
    const auto alike = [&](std::size_t was, std::size_t is) {
      return new_[is].*digest != 0 && old_[was].*digest == new_[is].*digest;
    };
    pair_in_order(digest, alike);
    for (std::size_t is = 0; is < new_.size(); ++is) {
      for (std::size_t was = 0; was < old_.size() && !origins_[is]; ++was) {
        if (alike(was, is)) pair(was, is);
      }
    }
  }

  /// Pairs what is left with what stood in its place in the list.
  engine::Origins finish() && {
    pair_in_order(&Identity::content, [](std::size_t, std::size_t) { return true; });
    return std::move(origins_);
  }

 private:
  void pair(std::size_t was, std::size_t is) {
    if (taken_[was] || origins_[is]) return;
    taken_[was] = true;
    origins_[is] = was;
  }

  template <class Accepts>
  void pair_in_order(std::uint64_t Identity::*digest, const Accepts& accepts) {
    // Each pair that is known already gets a digest of its own, and so anchors its neighbours.
    std::vector<engine::DiffKey> before;
    std::vector<engine::DiffKey> after;
    for (std::size_t i = 0; i < old_.size(); ++i)
      before.push_back({taken_[i] ? i + 1 : old_[i].*digest, old_[i].place});
    for (std::size_t i = 0; i < new_.size(); ++i)
      after.push_back({origins_[i] ? *origins_[i] + 1 : new_[i].*digest, new_[i].place});
    const engine::Origins aligned = engine::align(before, after);
    for (std::size_t is = 0; is < aligned.size(); ++is) {
      if (aligned[is] && accepts(*aligned[is], is)) pair(*aligned[is], is);
    }
  }

  std::vector<Identity> old_;
  std::vector<Identity> new_;
  engine::Origins origins_;
  std::vector<bool> taken_;
};

}  // namespace

engine::Origins origins_of(const Design& before, const Design& after, std::string_view table) {
  Matcher matcher(before, after, table);
  for (const auto digest : {&Identity::name, &Identity::content, &Identity::required})
    matcher.pair_by(digest);
  return std::move(matcher).finish();
}

}  // namespace lander
