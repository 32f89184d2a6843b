// Reads JSON into checked values. A bad value is reported with its file and key and replaced by a
// harmless one, so that a single run lists every mistake.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "core/hex.h"
#include "core/result.h"

namespace ballorcs {

// Each is one line: "file: place: cause".
using Problems = std::vector<std::string>;

Error as_error(const Problems& problems);

class Object;

// A value at a place in a file. It may be absent: then every getter gives its harmless value.
class Value {
 public:
  bool present() const { return json_ != nullptr; }
  bool is_object() const;
  bool is_null() const;
  void fail(const std::string& cause) const;

  int32_t integer(int32_t least, int32_t most) const;
  // Written as a string of digits, because Godot's JSON would round a large number.
  uint64_t seed() const;
  bool flag() const;
  std::string text(size_t longest) const;
  std::string name() const;
  // A name that is being given to something, and so must be a valid one.
  std::string new_name() const;
  // The index of this name among `known`, or kNone.
  int choice(std::string_view kind, const std::vector<std::string>& known) const;
  Hex hex() const;
  std::vector<Value> list(int least, int most) const;
  // The members of an object whose keys the author chooses, in the file's order.
  std::vector<std::pair<std::string, Value>> entries(int most) const;
  // The same, for keys that must be among `known`: each with its index there.
  std::vector<std::pair<int, Value>> entries(std::string_view kind,
                                             const std::vector<std::string>& known) const;

 private:
  friend class Document;
  friend class Object;

  Value child(const nlohmann::ordered_json* json, const std::string& step) const;
  bool expect(bool is_right, const std::string& wanted) const;

  const nlohmann::ordered_json* json_ = nullptr;
  std::string file_, place_;
  Problems* problems_ = nullptr;
};

// An object with fixed keys. When it goes out of scope it reports the missing and the unknown.
class Object {
 public:
  explicit Object(Value value);
  Object(const Object&) = delete;
  ~Object();

  Value required(const std::string& key);
  // A null counts as absent.
  Value optional(const std::string& key);
  int32_t integer(const std::string& key, int32_t least, int32_t most);
  int32_t integer_or(int32_t fallback, const std::string& key, int32_t least, int32_t most);
  bool flag_or(bool fallback, const std::string& key);
  // For when a mistake has made it impossible to tell which keys belong.
  void ignore_the_rest();

 private:
  Value value_;
  std::vector<std::pair<std::string, Value>> members_;
  std::vector<std::string> asked_, missing_;
};

class Document {
 public:
  Document(const std::string& file, std::string_view bytes, Problems& problems);
  ~Document();

  // Absent if the file could not be parsed.
  const Value& root() const { return root_; }

 private:
  std::unique_ptr<nlohmann::ordered_json> json_;
  Value root_;
};

}  // namespace ballorcs
