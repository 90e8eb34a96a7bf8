#pragma once

#include <optional>
#include <type_traits>

#include "engine/data/keys.hpp"

namespace engine {

/// A key, tied to the member of `Owner` that it sets. `item` picks one of a table that repeats.
template <class Owner>
struct Key : KeyInfo {
  Value (*getter)(const KeyInfo&, const Owner&, std::size_t);
  void (*setter)(const KeyInfo&, Owner&, std::size_t, Value);

  Value get(const Owner& owner, std::size_t item = 0) const { return getter(*this, owner, item); }

  /// `value` is of the key's type, and within its range.
  void set(Owner& owner, Value value, std::size_t item = 0) const {
    setter(*this, owner, item, std::move(value));
  }
};

namespace binding {

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

template <class T>
Value to_value(const KeyInfo& key, const T& member) {
  if constexpr (is_optional<T>) {
    return member ? to_value(key, *member) : Value{};
  } else if constexpr (std::is_enum_v<T>) {
    return std::string(key.keywords[static_cast<std::size_t>(member)]);
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    return static_cast<double>(member);
  } else {
    return member;
  }
}

template <class T>
T from_value(const KeyInfo& key, Value&& value) {
  if constexpr (is_optional<T>) {
    return std::holds_alternative<std::monostate>(value)
               ? T{}
               : T{from_value<typename T::value_type>(key, std::move(value))};
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(std::ranges::find(key.keywords, std::get<std::string>(value)) -
                          key.keywords.begin());
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    return static_cast<T>(std::get<double>(value));
  } else {
    return std::get<T>(std::move(value));
  }
}

/// Follows member pointers from `from`: into a vector by `item`, and into an optional where it is filled.
template <auto First, auto... Rest, class From>
auto* follow(From& from, std::size_t item) {
  auto& member = from.*First;
  if constexpr (sizeof...(Rest) == 0) {
    return &member;
  } else if constexpr (requires { member.has_value(); }) {
    return member ? follow<Rest...>(*member, item) : nullptr;
  } else if constexpr (requires { member[item]; }) {
    return item < member.size() ? follow<Rest...>(member[item], item) : nullptr;
  } else {
    return follow<Rest...>(member, item);
  }
}

}  // namespace binding

/// Ties a key to a member, or to a member of a member: `bind_key<Design, &Design::world, &World::wind>(...)`.
template <class Owner, auto... Members>
constexpr Key<Owner> bind_key(const KeyInfo& info) {
  return {info,
          [](const KeyInfo& key, const Owner& owner, std::size_t item) {
            const auto* member = binding::follow<Members...>(owner, item);
            return member ? binding::to_value(key, *member) : Value{};
          },
          [](const KeyInfo& key, Owner& owner, std::size_t item, Value value) {
            auto* member = binding::follow<Members...>(owner, item);
            if (member)
              *member =
                  binding::from_value<std::remove_reference_t<decltype(*member)>>(key, std::move(value));
          }};
}

}  // namespace engine
