#include "learn/network.h"

#include <algorithm>

#include "core/fixed.h"
#include "core/flags.h"

namespace ballorcs {
namespace {

BALLORCS_WIDE int32_t dot(const int16_t* a, const int16_t* b, int32_t count) {
  int32_t sum = 0;
  for (int32_t i = 0; i < count; ++i) sum += a[i] * b[i];
  return sum;
}

int32_t output(const Layer& layer, const int16_t* inputs, int32_t row) {
  const int64_t sum =
      dot(&layer.weights[static_cast<size_t>(row) * layer.inputs], inputs, layer.inputs);
  const int64_t value =
      divide_rounded(sum * layer.scales[row], Layer::kScaleOne) + layer.biases[row];
  return static_cast<int32_t>(std::clamp<int64_t>(value, -Layer::kMostOutput, Layer::kMostOutput));
}

}  // namespace

Action choose(const Policy& policy, const Menu& menu, Span<uint8_t> totals, Span<uint8_t> mask,
              uint64_t whim) {
  int16_t buffers[2][Layer::kMostWidth];
  int16_t *inputs = buffers[0], *outputs = buffers[1];
  std::copy(totals.begin(), totals.end(), inputs);
  for (size_t depth = 0; depth + 1 < policy.layers.size(); ++depth) {
    const Layer& layer = policy.layers[depth];
    for (int32_t row = 0; row < layer.outputs(); ++row)
      outputs[row] =
          static_cast<int16_t>(std::clamp(output(layer, inputs, row), 0, Layer::kMostActivation));
    std::swap(inputs, outputs);
  }
  Action action{};
  for (int head = 0; head < kHeads; ++head) {
    int32_t highest = INT32_MIN;
    for (int32_t index = menu.starts[head]; index < menu.starts[head + 1]; ++index) {
      if (!mask[index]) continue;
      const int32_t noise = policy.noise[random_below(whim, index, count_of(policy.noise))];
      const int32_t score = output(policy.layers.back(), inputs, index) + noise;
      if (score > highest) highest = score, action[head] = index - menu.starts[head];
    }
  }
  return action;
}

}  // namespace ballorcs
