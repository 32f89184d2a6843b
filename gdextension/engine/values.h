// Godot's values, and how each C++ type of a bound method maps to one.
#pragma once

#include <array>
#include <cstring>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "core/span.h"
#include "engine/interface.h"

namespace ballorcs::engine {

struct Vector2 {
  float x, y;
};

struct Vector2i {
  int32_t x, y;
};

struct Rect2 {
  Vector2 position, size;
};

// Owns one value of any type. Type::kNil stands for a Variant.
class Native {
 public:
  // The type's default value.
  explicit Native(Type type);
  Native(Native&& other) noexcept;
  ~Native();

  static Native string(std::string_view text);
  static Native string_name(const char* text);
  static Native from_variant(Type type, const void* variant);

  void* get() { return bytes_.data(); }
  // For an array or a packed array.
  void resize(size_t size);
  // Both replace the value that is at `target`.
  void copy_to_variant(void* target);
  void move_to(void* target, size_t size);

 private:
  Native() = default;

  Type type_ = Type::kBool;
  alignas(8) std::array<unsigned char, kVariantBytes> bytes_{};
};

size_t size_of(Type type, const void* array);
std::string read_string(const void* string);
void write_tree(void* variant, const nlohmann::ordered_json& tree);

// A packed array that C++ fills in place, so that nothing is copied on the way to the engine.
template <class T, Type kType>
class Packed {
 public:
  explicit Packed(size_t size) { native.resize(size); }
  explicit Packed(Span<T> values) : Packed(values.size()) {
    std::copy(values.begin(), values.end(), data(values.size()));
  }

  // Null if `size`, the array's, is 0.
  T* data(size_t size) {
    if (size == 0) return nullptr;
    if constexpr (kType == Type::kPackedByteArray) {
      return reinterpret_cast<T*>(api.packed_byte_array_operator_index(native.get(), 0));
    } else if constexpr (kType == Type::kPackedInt32Array) {
      return api.packed_int32_array_operator_index(native.get(), 0);
    } else {
      return api.packed_float32_array_operator_index(native.get(), 0);
    }
  }

  Native native{kType};
};

using PackedBytes = Packed<char, Type::kPackedByteArray>;
using PackedInts = Packed<int32_t, Type::kPackedInt32Array>;
using PackedFloats = Packed<float, Type::kPackedFloat32Array>;

// read() takes an argument from the engine; write() replaces its return value.
template <class T>
struct Codec;

template <class T, class Stored, Type kTypeOf>
struct PlainCodec {
  static constexpr Type kType = kTypeOf;
  static T read(const void* from) { return static_cast<T>(*static_cast<const Stored*>(from)); }
  static void write(void* to, T value) { *static_cast<Stored*>(to) = static_cast<Stored>(value); }
};

template <>
struct Codec<bool> : PlainCodec<bool, Bool, Type::kBool> {};
template <>
struct Codec<int32_t> : PlainCodec<int32_t, int64_t, Type::kInt> {};
template <>
struct Codec<float> : PlainCodec<float, double, Type::kFloat> {};
template <>
struct Codec<Vector2> : PlainCodec<Vector2, Vector2, Type::kVector2> {};
template <>
struct Codec<Vector2i> : PlainCodec<Vector2i, Vector2i, Type::kVector2i> {};
template <>
struct Codec<Rect2> : PlainCodec<Rect2, Rect2, Type::kRect2> {};

template <>
struct Codec<std::string> {
  static constexpr Type kType = Type::kString;
  static std::string read(const void* from) { return read_string(from); }
  static void write(void* to, const std::string& text) {
    Native::string(text).move_to(to, sizeof(void*));
  }
};

// Raw bytes.
template <>
struct Codec<std::string_view> {
  static constexpr Type kType = Type::kPackedByteArray;
  static std::string_view read(const void* from) {
    const size_t size = size_of(kType, from);
    if (size == 0) return {};
    return {reinterpret_cast<const char*>(api.packed_byte_array_operator_index_const(from, 0)),
            size};
  }
};

template <>
struct Codec<Span<int32_t>> {
  static constexpr Type kType = Type::kPackedInt32Array;
  static Span<int32_t> read(const void* from) {
    const size_t size = size_of(kType, from);
    return {size == 0 ? nullptr : api.packed_int32_array_operator_index_const(from, 0), size};
  }
};

template <class T, Type kTypeOf>
struct Codec<Packed<T, kTypeOf>> {
  static constexpr Type kType = kTypeOf;
  static void write(void* to, Packed<T, kTypeOf> array) {
    array.native.move_to(to, 2 * sizeof(void*));
  }
};

template <>
struct Codec<nlohmann::ordered_json> {
  static constexpr Type kType = Type::kNil;
  static void write(void* to, const nlohmann::ordered_json& tree) { write_tree(to, tree); }
};

}  // namespace ballorcs::engine
