// A read-only run of values that somebody else owns.
#pragma once

#include <cstddef>
#include <vector>

namespace ballorcs {

template <class T>
class Span {
 public:
  constexpr Span() = default;
  constexpr Span(const T* first, size_t size) : first_(first), size_(size) {}
  template <size_t kSize>
  constexpr Span(const T (&values)[kSize]) : first_(values), size_(kSize) {}
  Span(const std::vector<T>& values) : first_(values.data()), size_(values.size()) {}

  const T* begin() const { return first_; }
  const T* end() const { return first_ + size_; }
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const T& operator[](size_t index) const { return first_[index]; }

 private:
  const T* first_ = nullptr;
  size_t size_ = 0;
};

template <class Container>
int count_of(const Container& values) {
  return static_cast<int>(values.size());
}

}  // namespace ballorcs
