// Errors are values, because the web build has no exceptions.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace ballorcs {

struct Error {
  std::string message;
};

using Failure = std::optional<Error>;

template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return *value_; }
  T* operator->() { return &*value_; }
  const Error& error() const { return error_; }

 private:
  std::optional<T> value_;
  Error error_;
};

}  // namespace ballorcs
