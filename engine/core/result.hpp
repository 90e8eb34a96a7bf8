#pragma once

#include <string>
#include <utility>
#include <variant>

namespace engine {

/// Why something could not be done, in words for the user.
struct Failure {
  std::string message;
  bool operator==(const Failure&) const = default;
};

/// The value of a `Result` that only succeeds or fails.
struct Done {};

/// A value, or the failure that stood in its way.
template <class T = Done>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::move(value)) {}
  Result(Failure failure) : content_(std::move(failure)) {}

  explicit operator bool() const { return content_.index() == 0; }
  T& operator*() { return std::get<T>(content_); }
  const T& operator*() const { return std::get<T>(content_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Failure& failure() const { return std::get<Failure>(content_); }
  const std::string& message() const { return failure().message; }
  bool operator==(const Result&) const = default;

 private:
  std::variant<T, Failure> content_;
};

}  // namespace engine
