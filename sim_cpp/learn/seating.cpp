#include "learn/seating.h"

#include <algorithm>

#include "learn/menu.h"
#include "learn/totals.h"

namespace ballorcs {

Failure check_policy(const Policy& policy, const Rules& rules) {
  if (!policy.problems.empty()) return as_error(policy.problems);
  const auto misfit = [&](const std::string& cause) {
    return Error{"the policy " + policy.name + " " + cause + "; train it again"};
  };
  if (policy.observation != kObservationVersion) {
    return misfit("has observation version " + std::to_string(policy.observation) +
                  ", and the game has " + std::to_string(kObservationVersion));
  }
  if (policy.roles != names_of(rules.roles)) return misfit("learned with other roles");
  if (policy.abilities != names_of(rules.abilities)) return misfit("learned with other abilities");
  if (policy.tribes != names_of(rules.tribes)) return misfit("learned with other tribes");
  const int32_t inputs = Totals::size(rules), outputs = count_of(Menu(rules).choices);
  if (policy.layers.front().inputs == inputs && policy.layers.back().outputs() == outputs)
    return {};
  return misfit("must have " + std::to_string(inputs) + " inputs and " + std::to_string(outputs) +
                " outputs");
}

Failure check_policies(const GameData& data, const Setup& setup) {
  for (int side = 0; side < data.map.players(); ++side) {
    const PolicyPtr policy = data.policy_of(setup.robot[side]);
    if (Failure failure = policy ? check_policy(*policy, data.rules) : Failure()) return failure;
  }
  return {};
}

GameDataPtr keep_playing_policies(const GameDataPtr& data, Setup& setup) {
  const int first = count_of(data->rules.robots);
  std::vector<PolicyPtr> playing;
  for (int index = 0; index < count_of(data->policies); ++index) {
    const auto old = static_cast<int8_t>(first + index),
               next = static_cast<int8_t>(first + playing.size());
    if (std::count(setup.robot.begin(), setup.robot.end(), old) == 0) continue;
    std::replace(setup.robot.begin(), setup.robot.end(), old, next);
    playing.push_back(data->policies[index]);
  }
  return playing.empty() ? data : carrying(*data, std::move(playing));
}

}  // namespace ballorcs
