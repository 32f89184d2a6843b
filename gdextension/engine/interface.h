// The part of Godot's C interface that the extension uses, so that building needs no engine.
// tests/godot/test_interface.py checks all of it against the engine's own header.
#pragma once

#include <cstdint>

namespace ballorcs::engine {

using Bool = uint8_t;

enum class Type : uint32_t {
  kNil = 0,
  kBool = 1,
  kInt = 2,
  kFloat = 3,
  kString = 4,
  kVector2 = 5,
  kVector2i = 6,
  kRect2 = 7,
  kStringName = 21,
  kDictionary = 27,
  kArray = 28,
  kPackedByteArray = 29,
  kPackedInt32Array = 30,
  kPackedFloat32Array = 32,
};

enum class Level : uint32_t { kScene = 2 };
enum class CallStatus : uint32_t {
  kOk = 0,
  kInvalidArgument = 2,
  kTooManyArguments = 3,
  kTooFewArguments = 4,
};

constexpr int64_t kSizeHash = 3173160232;
constexpr int64_t kResizeHash = 848867239;
constexpr int64_t kNotificationHash = 4023243586;
constexpr int64_t kNotificationPostinitialize = 0;
constexpr uint32_t kMethodFlagsDefault = 1;
constexpr uint32_t kPropertyUsageDefault = 6;
constexpr uint32_t kPropertyUsageNilIsVariant = 131072;
// The largest value of any type, in a single-precision engine.
constexpr int kVariantBytes = 24;

struct Initialization {
  Level minimum_initialization_level;
  void* userdata;
  void (*initialize)(void*, Level);
  void (*deinitialize)(void*, Level);
};

struct CallError {
  CallStatus error;
  int32_t argument;
  int32_t expected;
};

struct PropertyInfo {
  Type type;
  void* name;
  void* class_name;
  uint32_t hint;
  void* hint_string;
  uint32_t usage;
};

using PointerCall = void (*)(void* method, void* instance, const void* const* arguments,
                             void* result);

struct ClassMethodInfo {
  void* name;
  void* method_userdata;
  void (*call_func)(void*, void*, const void* const*, int64_t, void*, CallError*);
  PointerCall ptrcall_func;
  uint32_t method_flags;
  Bool has_return_value;
  PropertyInfo* return_value_info;
  uint32_t return_value_metadata;
  uint32_t argument_count;
  PropertyInfo* arguments_info;
  uint32_t* arguments_metadata;
  uint32_t default_argument_count;
  void** default_arguments;
};

struct ClassCreationInfo5 {
  Bool is_virtual;
  Bool is_abstract;
  Bool is_exposed;
  Bool is_runtime;
  const void* icon_path;
  void* unused_property_hooks[11];
  void* (*create_instance_func)(void*, Bool);
  void (*free_instance_func)(void*, void*);
  void* unused_virtual_hooks[4];
  void* class_userdata;
};

using Converter = void (*)(void* to, void* from);
using Constructor = void (*)(void*, const void* const*);
using Destructor = void (*)(void*);
using BuiltinMethod = void (*)(void*, const void* const*, void*, int32_t);
using ProcAddress = void (*)();
using GetProcAddress = ProcAddress (*)(const char*);

#define BALLORCS_ENGINE_CALLS(CALL)                                                               \
  CALL(array_operator_index, void*(void*, int64_t))                                               \
  CALL(classdb_construct_object2, void*(const void*))                                             \
  CALL(classdb_get_method_bind, const void*(const void*, const void*, int64_t))                   \
  CALL(classdb_register_extension_class5,                                                         \
       void(void*, const void*, const void*, const ClassCreationInfo5*))                          \
  CALL(classdb_register_extension_class_method, void(void*, const void*, const ClassMethodInfo*)) \
  CALL(classdb_unregister_extension_class, void(void*, const void*))                              \
  CALL(dictionary_operator_index, void*(void*, const void*))                                      \
  CALL(get_variant_from_type_constructor, Converter(Type))                                        \
  CALL(get_variant_to_type_constructor, Converter(Type))                                          \
  CALL(object_method_bind_ptrcall, void(const void*, void*, const void* const*, void*))           \
  CALL(object_set_instance, void(void*, const void*, void*))                                      \
  CALL(packed_byte_array_operator_index, uint8_t*(void*, int64_t))                                \
  CALL(packed_byte_array_operator_index_const, const uint8_t*(const void*, int64_t))              \
  CALL(packed_float32_array_operator_index, float*(void*, int64_t))                               \
  CALL(packed_int32_array_operator_index, int32_t*(void*, int64_t))                               \
  CALL(packed_int32_array_operator_index_const, const int32_t*(const void*, int64_t))             \
  CALL(string_name_new_with_utf8_chars, void(void*, const char*))                                 \
  CALL(string_new_with_utf8_chars_and_len2, int64_t(void*, const char*, int64_t))                 \
  CALL(string_to_utf8_chars, int64_t(const void*, char*, int64_t))                                \
  CALL(variant_can_convert_strict, Bool(Type, Type))                                              \
  CALL(variant_destroy, void(void*))                                                              \
  CALL(variant_get_ptr_builtin_method, BuiltinMethod(Type, const void*, int64_t))                 \
  CALL(variant_get_ptr_constructor, Constructor(Type, int32_t))                                   \
  CALL(variant_get_ptr_destructor, Destructor(Type))                                              \
  CALL(variant_get_type, Type(const void*))                                                       \
  CALL(variant_new_nil, void(void*))

template <class Signature>
using PointerTo = Signature*;

struct Interface {
#define BALLORCS_DECLARE(name, ...) PointerTo<__VA_ARGS__> name;
  BALLORCS_ENGINE_CALLS(BALLORCS_DECLARE)
#undef BALLORCS_DECLARE

  void* library;

  // False if the engine lacks a call.
  bool load(GetProcAddress find) {
    bool complete = true;
#define BALLORCS_LOAD(name, ...) \
  complete &= (name = reinterpret_cast<PointerTo<__VA_ARGS__>>(find(#name))) != nullptr;
    BALLORCS_ENGINE_CALLS(BALLORCS_LOAD)
#undef BALLORCS_LOAD
    return complete;
  }
};

inline Interface api;

}  // namespace ballorcs::engine
