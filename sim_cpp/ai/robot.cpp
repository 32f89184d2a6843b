#include "ai/robot.h"

#include "learn/network.h"

namespace ballorcs {

Robots::Robots(const GameData& data) {
  for (Memory& memory : memories_) memory.begin(data);
}

const CommandList& Robots::decide(const View& view, const Setup& setup) {
  const int side = view.viewer();
  commands_.drop_through(kNever);
  if (const PolicyPtr policy = view.data().policy_of(setup.robot[side])) {
    if (!agent_) agent_.emplace(view.rules());
    const Agent::Seat seat{view, setup.seed[side], memories_[side]};
    agent_->look(seat);
    const uint64_t whim = whim_of(setup.seed[side], view.now());
    agent_->act(seat, choose(*policy, agent_->menu(), agent_->totals(), agent_->mask(), whim));
    return agent_->commands();
  }
  Turn turn{view,
            view.rules().robots[setup.robot[side]],
            setup.robot_role[side],
            setup.seed[side],
            memories_[side],
            survey_,
            commands_};
  take_survey(turn);
  cast_abilities(turn);
  run_errands(turn);
  direct_gatherers(turn);
  go_shopping(turn);
  direct_army(turn);
  return commands_;
}

void Robots::visit_fields(const FieldVisitor& visit) const {
  for (int side = 0; side < kMaxPlayers; ++side) {
    const std::string prefix = "robot" + std::to_string(side);
    visit_table(prefix + "_plan", memories_[side].plan, visit);
    visit_table(prefix + "_nodes", memories_[side].nodes, visit);
    visit_table(prefix + "_roles", memories_[side].roles, visit);
  }
}

bool Robots::suit(const GameData& data) const {
  return std::all_of(memories_.begin(), memories_.end(), [&](const Memory& memory) {
    return memory.nodes.size() == count_of(data.map.nodes) &&
           memory.roles.seen.size() == data.rules.roles.size() &&
           memory.plan.waypoint < count_of(data.map.nodes) &&
           memory.plan.next_role < count_of(data.rules.roles);
  });
}

}  // namespace ballorcs
