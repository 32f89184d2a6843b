// A policy file.
#include <algorithm>
#include <charconv>

#include "data/limits.h"
#include "data/policy.h"
#include "data/sections.h"
#include "data/spelling.h"

namespace ballorcs {
namespace {

constexpr int kMostLayers = 8, kMostNoise = 1024;

std::vector<std::string> read_names(const Value& value) {
  std::vector<std::string> names;
  for (const Value& name : value.list(0, limits::kRoles)) names.push_back(name.name());
  return names;
}

std::vector<int32_t> read_integers(const Value& value, int fewest, int most, int32_t bound) {
  std::vector<int32_t> numbers;
  for (const Value& each : value.list(fewest, most)) numbers.push_back(each.integer(-bound, bound));
  return numbers;
}

// Two hex digits for each signed byte.
bool read_row(const std::string& digits, std::vector<int16_t>& weights) {
  for (const char* at = digits.data(); at != digits.data() + digits.size(); at += 2) {
    uint8_t byte = 0;
    if (std::from_chars(at, at + 2, byte, 16).ptr != at + 2) return false;
    weights.push_back(static_cast<int16_t>(byte < 128 ? byte : byte - 256));
  }
  return true;
}

// `inputs` is 0 for the first layer, whose first row then decides.
Layer read_layer(const Value& value, int32_t inputs) {
  Object object(value);
  Layer layer;
  const std::vector<Value> rows = object.required("weights").list(1, Layer::kMostWidth);
  for (const Value& row : rows) {
    const std::string digits = row.text(2 * Layer::kMostWidth);
    if (inputs == 0) inputs = std::max(1, count_of(digits) / 2);
    if (count_of(digits) == 2 * inputs && read_row(digits, layer.weights)) continue;
    row.fail("must be " + std::to_string(2 * inputs) + " hex digits");
    break;
  }
  layer.inputs = inputs;
  const int outputs = count_of(rows);
  layer.scales = read_integers(object.required("scales"), outputs, outputs, 1 << 30);
  layer.biases = read_integers(object.required("biases"), outputs, outputs, Layer::kMostOutput);
  return layer;
}

}  // namespace

std::string policy_name(std::string_view text) {
  std::string name = tidy_name(text).substr(0, limits::kNameLength);
  const auto is_odd = [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); };
  std::replace_if(name.begin(), name.end(), is_odd, '_');
  return name;
}

PolicyPtr read_policy(const std::string& path, std::string_view name, const std::string& bytes) {
  auto policy = std::make_shared<Policy>();
  policy->file = bytes;
  const Document document(path, bytes, policy->problems);
  Object object(document.root());
  read_named(policy_name(name), object, *policy);
  const Value format = object.required("format");
  if (format.integer(1, INT32_MAX) > kPolicyFormat) {
    format.fail("a later version of the game made it");
    object.ignore_the_rest();
    return policy;
  }
  policy->observation = object.integer("observation", 1, INT32_MAX);
  policy->roles = read_names(object.required("roles"));
  policy->abilities = read_names(object.required("abilities"));
  policy->tribes = read_names(object.required("tribes"));
  policy->noise = read_integers(object.required("noise"), 1, kMostNoise, Layer::kMostOutput);
  for (const Value& layer : object.required("layers").list(1, kMostLayers)) {
    const int32_t inputs = policy->layers.empty() ? 0 : policy->layers.back().outputs();
    policy->layers.push_back(read_layer(layer, inputs));
  }
  return policy;
}

}  // namespace ballorcs
