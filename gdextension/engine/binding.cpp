#include "engine/binding.h"

namespace ballorcs::engine {
namespace {

constexpr const char* kParent = "RefCounted";

// Untyped GDScript calls with Variants. They are unpacked and passed to the typed call.
void call_with_variants(void* method, void* instance, const void* const* variants, int64_t count,
                        void* result, CallError* error) {
  const Signature& signature = *static_cast<const Signature*>(method);
  const int32_t arity = count_of(signature.arguments);
  if (count != arity) {
    *error = {count < arity ? CallStatus::kTooFewArguments : CallStatus::kTooManyArguments, 0,
              arity};
    return;
  }
  std::vector<Native> values;
  std::vector<const void*> arguments;
  for (int32_t i = 0; i < arity; ++i) {
    const Type type = signature.arguments[i];
    if (!api.variant_can_convert_strict(api.variant_get_type(variants[i]), type)) {
      *error = {CallStatus::kInvalidArgument, i, static_cast<int32_t>(type)};
      return;
    }
    values.push_back(Native::from_variant(type, variants[i]));
  }
  for (Native& value : values) arguments.push_back(value.get());
  Native returned(signature.result.value_or(Type::kNil));
  signature.call(method, instance, arguments.data(), returned.get());
  returned.copy_to_variant(result);
  error->error = CallStatus::kOk;
}

}  // namespace

void* create_object(const char* class_name, void* instance, bool notify) {
  void* object = api.classdb_construct_object2(Native::string_name(kParent).get());
  api.object_set_instance(object, Native::string_name(class_name).get(), instance);
  if (notify) {
    const void* notification =
        api.classdb_get_method_bind(Native::string_name("Object").get(),
                                    Native::string_name("notification").get(), kNotificationHash);
    const Bool reversed = false;
    const void* arguments[] = {&kNotificationPostinitialize, &reversed};
    api.object_method_bind_ptrcall(notification, object, arguments, nullptr);
  }
  return object;
}

void register_class(const char* name, void* (*create)(void*, Bool), void (*destroy)(void*, void*)) {
  ClassCreationInfo5 info{};
  info.is_exposed = true;
  info.create_instance_func = create;
  info.free_instance_func = destroy;
  info.class_userdata = const_cast<char*>(name);
  api.classdb_register_extension_class5(api.library, Native::string_name(name).get(),
                                        Native::string_name(kParent).get(), &info);
}

void register_method(const char* class_name, const char* name, const Signature& signature,
                     const std::vector<const char*>& argument_names) {
  Native method_name = Native::string_name(name);
  Native no_name(Type::kStringName), no_hint(Type::kString);
  const auto property = [&](Type type, void* property_name) {
    const uint32_t usage =
        kPropertyUsageDefault | (type == Type::kNil ? kPropertyUsageNilIsVariant : 0);
    return PropertyInfo{type, property_name, no_name.get(), 0, no_hint.get(), usage};
  };
  std::vector<Native> names;
  for (const char* argument : argument_names) names.push_back(Native::string_name(argument));
  std::vector<PropertyInfo> arguments;
  for (size_t i = 0; i < names.size(); ++i) {
    arguments.push_back(property(signature.arguments[i], names[i].get()));
  }
  std::vector<uint32_t> metadata(arguments.size());
  PropertyInfo result = property(signature.result.value_or(Type::kNil), no_name.get());

  ClassMethodInfo info{};
  info.name = method_name.get();
  info.method_userdata = const_cast<Signature*>(&signature);
  info.call_func = call_with_variants;
  info.ptrcall_func = signature.call;
  info.method_flags = kMethodFlagsDefault;
  info.has_return_value = signature.result.has_value();
  info.return_value_info = &result;
  info.argument_count = static_cast<uint32_t>(arguments.size());
  info.arguments_info = arguments.data();
  info.arguments_metadata = metadata.data();
  api.classdb_register_extension_class_method(api.library, Native::string_name(class_name).get(),
                                              &info);
}

void unregister_class(const char* name) {
  api.classdb_unregister_extension_class(api.library, Native::string_name(name).get());
}

}  // namespace ballorcs::engine
