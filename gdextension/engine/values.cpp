#include "engine/values.h"

#include <nlohmann/json.hpp>

namespace ballorcs::engine {
namespace {

BuiltinMethod builtin(Type type, const char* name, int64_t hash) {
  return api.variant_get_ptr_builtin_method(type, Native::string_name(name).get(), hash);
}

template <class T>
Native plain(T value) {
  Native native(Codec<T>::kType);
  Codec<T>::write(native.get(), value);
  return native;
}

Native from_tree(const nlohmann::ordered_json& tree) {
  if (tree.is_boolean()) return plain(tree.get<bool>());
  if (tree.is_number_float()) return plain(tree.get<float>());
  if (tree.is_string()) return Native::string(tree.get_ref<const std::string&>());
  if (tree.is_number()) {
    Native number(Type::kInt);
    *static_cast<int64_t*>(number.get()) = tree.get<int64_t>();
    return number;
  }
  if (tree.is_array()) {
    Native array(Type::kArray);
    array.resize(tree.size());
    int64_t index = 0;
    for (const auto& item : tree) write_tree(api.array_operator_index(array.get(), index++), item);
    return array;
  }
  Native dictionary(Type::kDictionary);
  for (const auto& [name, value] : tree.get_ref<const nlohmann::ordered_json::object_t&>()) {
    Native key(Type::kNil);
    Native::string(name).copy_to_variant(key.get());
    write_tree(api.dictionary_operator_index(dictionary.get(), key.get()), value);
  }
  return dictionary;
}

}  // namespace

Native::Native(Type type) : type_(type) {
  if (type == Type::kNil) {
    api.variant_new_nil(get());
  } else {
    api.variant_get_ptr_constructor(type, 0)(get(), nullptr);
  }
}

// The engine's values hold no pointers into themselves, so their bytes can be moved.
Native::Native(Native&& other) noexcept : type_(other.type_), bytes_(other.bytes_) {
  other.type_ = Type::kBool;
}

Native::~Native() {
  const Destructor destroy =
      type_ == Type::kNil ? api.variant_destroy : api.variant_get_ptr_destructor(type_);
  if (destroy) destroy(get());
}

Native Native::string(std::string_view text) {
  Native native;
  api.string_new_with_utf8_chars_and_len2(native.get(), text.data(),
                                          static_cast<int64_t>(text.size()));
  native.type_ = Type::kString;
  return native;
}

Native Native::string_name(const char* text) {
  Native native;
  api.string_name_new_with_utf8_chars(native.get(), text);
  native.type_ = Type::kStringName;
  return native;
}

Native Native::from_variant(Type type, const void* variant) {
  Native native;
  api.get_variant_to_type_constructor(type)(native.get(), const_cast<void*>(variant));
  native.type_ = type;
  return native;
}

void Native::resize(size_t size) {
  const auto count = static_cast<int64_t>(size);
  const void* arguments[] = {&count};
  int64_t error = 0;
  builtin(type_, "resize", kResizeHash)(get(), arguments, &error, 1);
}

void Native::copy_to_variant(void* target) {
  if (type_ == Type::kNil) return move_to(target, kVariantBytes);
  api.variant_destroy(target);
  api.get_variant_from_type_constructor(type_)(target, get());
}

// The old value ends up here, and is destroyed with this object.
void Native::move_to(void* target, size_t size) {
  std::swap_ranges(bytes_.data(), bytes_.data() + size, static_cast<unsigned char*>(target));
}

size_t size_of(Type type, const void* array) {
  int64_t size = 0;
  builtin(type, "size", kSizeHash)(const_cast<void*>(array), nullptr, &size, 0);
  return static_cast<size_t>(size);
}

std::string read_string(const void* string) {
  const int64_t size = api.string_to_utf8_chars(string, nullptr, 0);
  std::string text(static_cast<size_t>(size), '\0');
  api.string_to_utf8_chars(string, text.data(), size);
  return text;
}

void write_tree(void* variant, const nlohmann::ordered_json& tree) {
  (tree.is_null() ? Native(Type::kNil) : from_tree(tree)).copy_to_variant(variant);
}

}  // namespace ballorcs::engine
