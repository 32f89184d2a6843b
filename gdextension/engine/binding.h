// Registers an ordinary C++ class, and its methods, as a RefCounted class of the engine.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/values.h"

namespace ballorcs::engine {

struct Signature {
  PointerCall call;
  std::vector<Type> arguments;
  std::optional<Type> result;
};

void* create_object(const char* class_name, void* instance, bool notify);
void register_class(const char* name, void* (*create)(void*, Bool), void (*destroy)(void*, void*));
void register_method(const char* class_name, const char* name, const Signature& signature,
                     const std::vector<const char*>& argument_names);
void unregister_class(const char* name);

template <auto kMethod>
struct Bound;

template <class Class, class Result, class... Arguments, Result (Class::*kMethod)(Arguments...)>
struct Bound<kMethod> {
  template <size_t... kIndex>
  static Result invoke(void* instance, [[maybe_unused]] const void* const* arguments,
                       std::index_sequence<kIndex...>) {
    return (static_cast<Class*>(instance)->*kMethod)(
        Codec<std::decay_t<Arguments>>::read(arguments[kIndex])...);
  }

  static void call(void*, void* instance, const void* const* arguments,
                   [[maybe_unused]] void* result) {
    if constexpr (std::is_void_v<Result>) {
      invoke(instance, arguments, std::index_sequence_for<Arguments...>());
    } else {
      Codec<Result>::write(result,
                           invoke(instance, arguments, std::index_sequence_for<Arguments...>()));
    }
  }

  static constexpr size_t kArity = sizeof...(Arguments);

  static const Signature& signature() {
    static const Signature described = [] {
      Signature made{call, {Codec<std::decay_t<Arguments>>::kType...}, {}};
      if constexpr (!std::is_void_v<Result>) made.result = Codec<Result>::kType;
      return made;
    }();
    return described;
  }
};

template <class Class>
class ClassBinding {
 public:
  explicit ClassBinding(const char* name) : name_(name) {
    register_class(
        name,
        [](void* class_name, Bool notify) {
          return create_object(static_cast<const char*>(class_name), new Class, notify != 0);
        },
        [](void*, void* instance) { delete static_cast<Class*>(instance); });
  }

  template <auto kMethod, class... Names>
  ClassBinding& method(const char* name, Names... argument_names) {
    static_assert(sizeof...(Names) == Bound<kMethod>::kArity, "name every argument");
    register_method(name_, name, Bound<kMethod>::signature(), {argument_names...});
    return *this;
  }

 private:
  const char* name_;
};

}  // namespace ballorcs::engine
