// A learned robot, as its file has it: a small network of integers. docs/learning.md has the
// format.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "data/named.h"
#include "data/reader.h"

namespace ballorcs {

constexpr int32_t kPolicyFormat = 1;

struct Layer {
  // These keep every sum within 32 bits.
  static constexpr int32_t kMostWidth = 2048, kMostActivation = 4095;
  // A row's sum is multiplied by its scale over this.
  static constexpr int32_t kScaleOne = 1 << 20;
  static constexpr int32_t kMostOutput = 1 << 24;

  int32_t inputs = 0;
  // A row for each output. They are bytes in the file, and wider here to multiply faster.
  std::vector<int16_t> weights;
  std::vector<int32_t> scales, biases;

  int32_t outputs() const { return count_of(biases); }
};

struct Policy : Named {
  std::string file;
  // They stop only a match that it is to play, so that one bad file does not stop the game.
  Problems problems;
  int32_t observation = 0;
  // Those of the data that it was trained on, which give its inputs and outputs their meaning.
  std::vector<std::string> roles, abilities, tribes;
  std::vector<Layer> layers;
  // One of these, drawn evenly, is added to each action's score.
  std::vector<int32_t> noise;
};
using PolicyPtr = std::shared_ptr<const Policy>;

// Any text as a plain name, since it comes from the name of a user's file.
std::string policy_name(std::string_view text);
PolicyPtr read_policy(const std::string& path, std::string_view name, const std::string& bytes);

}  // namespace ballorcs
