#pragma once

#include <array>

#include "game/levels/level_keys.hpp"

// Shorthand for the rows of the table of keys, which are in level_keys.cpp and in each kind's file.
namespace lander::keys {

using engine::KeyInfo;
using engine::KeyType;
using engine::Range;
using Words = std::string_view;
using D = Design;

inline constexpr double huge = 1e6;
inline constexpr Range any{-huge, huge};
inline constexpr Range from_zero{0, huge};
inline constexpr Range positive{0.001, huge};

inline constexpr auto material_words =
    std::to_array<Words>({"rock", "metal", "ice", "wood", "brick", "glass", "crystal", "plant"});

/// `path` is such as `world.width`. A kind of object gives only the name, since its keys share one table.
constexpr KeyInfo other(Words path, KeyType type, Range range, Range usual, Words unit, Words help) {
  const std::size_t dot = path.rfind('.');
  return {path.substr(0, dot == Words::npos ? 0 : dot), path.substr(dot + 1), type, range, usual, unit, help};
}

constexpr KeyInfo number(Words path, Range range, Range usual, Words unit, Words help) {
  return other(path, KeyType::number, range, usual, unit, help);
}

constexpr KeyInfo whole(Words path, Range range, Range usual, Words help) {
  return other(path, KeyType::whole, range, usual, "", help);
}

constexpr KeyInfo pair(Words path, Range range, Range usual, Words unit, Words help) {
  return other(path, KeyType::pair, range, usual, unit, help);
}

constexpr KeyInfo points(Words path, Words help) {
  return other(path, KeyType::points, any, {}, "", help);
}

constexpr KeyInfo flag(Words path, Words help) {
  return other(path, KeyType::flag, {}, {}, "", help);
}

constexpr KeyInfo text(Words path, double longest, Words help) {
  return other(path, KeyType::text, {0, longest}, {}, "", help);
}

constexpr KeyInfo keyword(Words path, std::span<const Words> words, Words help) {
  KeyInfo info = other(path, KeyType::keyword, {}, {}, "", help);
  info.keywords = words;
  return info;
}

constexpr KeyInfo required(KeyInfo info) {
  info.required = true;
  return info;
}

constexpr KeyInfo otherwise(Words fallback, KeyInfo info) {
  info.otherwise = fallback;
  return info;
}

inline constexpr double longest_name = 40;

constexpr KeyInfo event(Words name, Words help) {
  return otherwise("no event", text(name, longest_name, help));
}

constexpr KeyInfo after(Words help) {
  return otherwise("no event", other("after", KeyType::texts, {0, longest_name}, {}, "", help));
}

inline constexpr KeyInfo centre = required(pair("position", any, {0, 1280}, "units", "Where its centre is."));
inline constexpr KeyInfo phase = number("phase", {0, 1}, {0, 1}, "", "How far through its period it starts.");
inline constexpr KeyInfo material =
    keyword("material", material_words, "What it looks like. The flight is the same.");

template <auto... Members>
constexpr LevelKey key(const KeyInfo& info) {
  return engine::bind_key<Design, Members...>(info);
}

}  // namespace lander::keys
