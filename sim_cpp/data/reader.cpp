#include "data/reader.h"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <set>

#include "core/ids.h"
#include "core/span.h"
#include "data/limits.h"
#include "data/spelling.h"

namespace ballorcs {
namespace {

using Json = nlohmann::ordered_json;

constexpr size_t kMostProblems = 50;
constexpr size_t kMostKeys = 256;

// A first pass that finds what the tree builder would hide or choke on.
class SyntaxCheck : public nlohmann::json_sax<Json> {
 public:
  std::string problem;

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }
  bool start_object(size_t) override { return open(); }
  bool start_array(size_t) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& text) override {
    Level& level = levels_.back();
    level.key = tidy_name(text);
    if (!level.keys.insert(level.key).second) return fail("this key is given twice");
    return level.keys.size() <= kMostKeys ||
           fail("an object may have at most " + std::to_string(kMostKeys) + " keys");
  }

  bool parse_error(size_t, const std::string&, const Json::exception& error) override {
    // The library's text is "[id] parse error at line L, column C: cause; last read: bytes".
    problem = error.what();
    problem = problem.substr(0, std::min(problem.find("; last read"), size_t{300}));
    const size_t line = problem.find("line ");
    problem = problem.substr(line == problem.npos ? problem.find("] ") + 2 : line);
    return false;
  }

 private:
  struct Level {
    std::string key;
    std::set<std::string> keys;
  };

  bool open() {
    levels_.emplace_back();
    return count_of(levels_) <= limits::kNesting ||
           fail("nested more than " + std::to_string(limits::kNesting) + " deep");
  }

  bool close() {
    levels_.pop_back();
    return true;
  }

  bool fail(const std::string& cause) {
    std::string place;
    for (const Level& level : levels_) {
      if (!level.key.empty()) place += (place.empty() ? "" : ".") + level.key;
    }
    problem = place.empty() ? cause : in_quotes(place) + ": " + cause;
    return false;
  }

  std::vector<Level> levels_;
};

std::string describe(const Json& json) {
  if (json.is_string()) return "the text " + in_quotes(json.get_ref<const std::string&>());
  if (json.is_array()) return "a list of " + std::to_string(json.size());
  return json.is_object() ? "an object" : json.dump();
}

std::string name_rule() {
  return "1 to " + std::to_string(limits::kNameLength) + " letters, digits or underscores";
}

bool is_valid_name(const std::string& name) {
  return !name.empty() && count_of(name) <= limits::kNameLength &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == name.npos;
}

}  // namespace

Error as_error(const Problems& problems) {
  Error error;
  for (const std::string& line : problems) {
    error.message += (error.message.empty() ? "" : "\n") + line;
  }
  return error;
}

Document::Document(const std::string& file, std::string_view bytes, Problems& problems) {
  root_.file_ = file;
  root_.problems_ = &problems;
  SyntaxCheck check;
  if (bytes.size() > limits::kFileBytes) {
    root_.fail("larger than the limit of " + std::to_string(limits::kFileBytes >> 20) + " MiB");
  } else if (bytes.find('\0') != bytes.npos) {
    root_.fail("not UTF-8 text; save it as UTF-8");
  } else if (!Json::sax_parse(bytes, &check, Json::input_format_t::json, true, true)) {
    root_.fail(check.problem);
  } else {
    json_ = std::make_unique<Json>(Json::parse(bytes, nullptr, false, true));
    root_.json_ = json_.get();
  }
}

Document::~Document() = default;

bool Value::is_object() const { return present() && json_->is_object(); }

bool Value::is_null() const { return present() && json_->is_null(); }

void Value::fail(const std::string& cause) const {
  if (problems_->size() >= kMostProblems) return;
  problems_->push_back(file_ + ": " + (place_.empty() ? "" : place_ + ": ") + cause);
}

Value Value::child(const Json* json, const std::string& step) const {
  Value value = *this;
  value.json_ = json;
  value.place_ += (place_.empty() || step[0] == '[' ? "" : ".") + step;
  return value;
}

bool Value::expect(bool is_right, const std::string& wanted) const {
  if (!is_right) fail("must be " + wanted + ", not " + describe(*json_));
  return is_right;
}

int32_t Value::integer(int32_t least, int32_t most) const {
  if (!present()) return least;
  // Some tools write 60 as 60.0. The library compares the two kinds of number exactly.
  if (json_->is_number() && *json_ >= least && *json_ <= most) {
    const auto whole = json_->get<int32_t>();
    if (*json_ == whole && !(json_->is_number_unsigned() && json_->get<int64_t>() < 0))
      return whole;
  }
  expect(false, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  return least;
}

uint64_t Value::seed() const {
  const std::string digits = text(limits::kTextLength);
  uint64_t seed = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
  if (present() && (error != std::errc() || end != digits.data() + digits.size())) {
    fail("must be a whole number from 0 to " + std::to_string(UINT64_MAX) + ", not " +
         in_quotes(digits));
  }
  return seed;
}

bool Value::flag() const {
  return present() && expect(json_->is_boolean(), "true or false") && json_->get<bool>();
}

std::string Value::text(size_t longest) const {
  if (!present() || !expect(json_->is_string(), "text in double quotes")) return {};
  const auto& text = json_->get_ref<const std::string&>();
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  if (static_cast<size_t>(std::count_if(text.begin(), text.end(), starts_character)) <= longest)
    return text;
  fail("is longer than " + std::to_string(longest) + " characters");
  return {};
}

std::string Value::name() const { return tidy_name(text(limits::kTextLength)); }

std::string Value::new_name() const {
  if (present()) expect(is_valid_name(name()), name_rule());
  return name();
}

int Value::choice(std::string_view kind, const std::vector<std::string>& known) const {
  if (!present() || !expect(json_->is_string(), "a name in double quotes")) return kNone;
  const auto found = std::find(known.begin(), known.end(), name());
  if (found != known.end()) return static_cast<int>(found - known.begin());
  fail(unknown_name(kind, name(), known));
  return kNone;
}

Hex Value::hex() const {
  if (!present() || !expect(json_->is_array() && json_->size() == 2, "a hex, [q, r]")) return {};
  const std::vector<Value> parts = list(2, 2);
  return {parts[0].integer(-limits::kCoordinate, limits::kCoordinate),
          parts[1].integer(-limits::kCoordinate, limits::kCoordinate)};
}

std::vector<Value> Value::list(int least, int most) const {
  if (!present()) return {};
  const bool fits = json_->is_array() && count_of(*json_) >= least && count_of(*json_) <= most;
  const std::string size =
      std::to_string(least) + (least == most ? "" : " to " + std::to_string(most));
  if (!expect(fits, "a list of " + size)) return {};
  std::vector<Value> items;
  for (const Json& item : *json_) {
    items.push_back(child(&item, "[" + std::to_string(items.size()) + "]"));
  }
  return items;
}

std::vector<std::pair<std::string, Value>> Value::entries(int most) const {
  std::vector<std::pair<std::string, Value>> members;
  if (!present() || !expect(json_->is_object(), "an object in { }")) return members;
  for (const auto& [key, json] : json_->get_ref<const Json::object_t&>()) {
    const std::string name = tidy_name(key);
    if (!is_valid_name(name)) {
      fail("the key " + in_quotes(key) + " must be " + name_rule());
    } else if (count_of(members) == most) {
      fail("has more than the limit of " + std::to_string(most) + " entries");
      break;
    } else {
      members.emplace_back(name, child(&json, name));
    }
  }
  return members;
}

std::vector<std::pair<int, Value>> Value::entries(std::string_view kind,
                                                  const std::vector<std::string>& known) const {
  std::vector<std::pair<int, Value>> members;
  for (const auto& [name, value] : entries(kMostKeys)) {
    const auto found = std::find(known.begin(), known.end(), name);
    if (found == known.end()) {
      value.fail(unknown_name(kind, name, known));
    } else {
      members.emplace_back(static_cast<int>(found - known.begin()), value);
    }
  }
  return members;
}

Object::Object(Value value) : value_(std::move(value)), members_(value_.entries(kMostKeys)) {}

Object::~Object() {
  if (!value_.is_object()) return;
  for (const auto& [key, member] : members_) {
    if (std::find(asked_.begin(), asked_.end(), key) != asked_.end()) continue;
    member.fail(unknown_name("key", key, asked_));
    // One misspelling is one mistake, not also a missing key.
    const std::string meant = nearest_name(key, asked_);
    missing_.erase(std::remove(missing_.begin(), missing_.end(), meant), missing_.end());
  }
  for (const std::string& key : missing_) value_.fail("the key '" + key + "' is missing");
}

void Object::ignore_the_rest() { members_.clear(); }

Value Object::optional(const std::string& key) {
  asked_.push_back(key);
  for (const auto& [name, member] : members_) {
    if (name == key && !member.is_null()) return member;
  }
  return value_.child(nullptr, key);
}

Value Object::required(const std::string& key) {
  const Value value = optional(key);
  if (!value.present()) missing_.push_back(key);
  return value;
}

int32_t Object::integer(const std::string& key, int32_t least, int32_t most) {
  return required(key).integer(least, most);
}

int32_t Object::integer_or(int32_t fallback, const std::string& key, int32_t least, int32_t most) {
  const Value value = optional(key);
  return value.present() ? value.integer(least, most) : fallback;
}

bool Object::flag_or(bool fallback, const std::string& key) {
  const Value value = optional(key);
  return value.present() ? value.flag() : fallback;
}

}  // namespace ballorcs
