#pragma once

#include <emscripten/val.h>

#include <functional>
#include <string>

// Values as the page's script takes them.
namespace lander {

/// A copy, since a string would be taken for UTF-8.
inline emscripten::val byte_array(std::string_view bytes) {
  const auto* const start = reinterpret_cast<const unsigned char*>(bytes.data());
  return emscripten::val(emscripten::typed_memory_view(bytes.size(), start)).call<emscripten::val>("slice");
}

struct Property {
  const char* name;
  emscripten::val value;

  template <class Value>
  Property(const char* key, const Value& content) : name(key), value(content) {}
};

inline emscripten::val object_of(std::initializer_list<Property> properties) {
  emscripten::val object = emscripten::val::object();
  for (const Property& property : properties) object.set(property.name, property.value);
  return object;
}

/// What `convert` makes of each item.
template <class Items, class Convert>
emscripten::val array_of(const Items& items, Convert convert) {
  emscripten::val array = emscripten::val::array();
  for (const auto& item : items) array.call<void>("push", std::invoke(convert, item));
  return array;
}

inline emscripten::val named_file(const std::string& name, std::string_view bytes) {
  return object_of({{"name", name}, {"bytes", byte_array(bytes)}});
}

}  // namespace lander
