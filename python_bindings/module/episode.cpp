#include "episode.h"

#include <algorithm>

#include "learn/network.h"
#include "rules/ending.h"

namespace ballorcs::python {
namespace {

// More food than this is a hoard, which is no lead.
constexpr int32_t kPurse = 200;

// From -1 to 1: its team's share of all the orcs and food. It sees through the fog.
double lead_of(const World& world, Side side) {
  PerSide<int64_t> worth = army_values(world);
  const Purchases& bought = world.purchases;
  for (int32_t row = 0; row < bought.size(); ++row)
    worth[bought.side[row]] +=
        int64_t{bought.count[row]} * world.stats(bought.side[row], bought.role[row]).cost;
  int64_t own = 0, rivals = 0;
  for (Side each = 0; each < world.map.players(); ++each)
    (world.hostile(side, each) ? rivals : own) +=
        worth[each] + std::min(world.sides.food[each], kPurse);
  return static_cast<double>(own - rivals) / static_cast<double>(own + rivals + 1);
}

double verdict_of(const World& world, Side side) {
  if (!world.over()) return world.sides.standing[side] == Standing::kOut ? -1 : 0;
  if (world.progress.winner == kNone) return 0;
  return world.hostile(side, static_cast<Side>(world.progress.winner)) ? -1 : 1;
}

}  // namespace

Episode::Episode(Match match, const std::vector<Side>& sides, const std::vector<Outputs>& outputs)
    : match_(std::move(match)) {
  players_.reserve(sides.size());
  for (size_t i = 0; i < sides.size(); ++i) {
    players_.push_back({sides[i], outputs[i], Agent(match_.world().rules)});
    Player& player = players_.back();
    player.memory.begin(*match_.world().data);
    observe(player);
    std::fill_n(player.out.rewards, kRewards, 0.0F);
    std::fill_n(player.out.masked, kHeads, false);
  }
}

Agent::Seat Episode::seat(Player& player) const {
  return {player.view, match_.world().setup.seed[player.side], player.memory};
}

void Episode::step(const int32_t* actions) {
  history_.insert(history_.end(), actions, actions + kHeads * players_.size());
  match_.forget_reports();
  for (Player& player : players_) {
    Action action;
    std::copy_n(std::exchange(actions, actions + kHeads), kHeads, action.begin());
    const unsigned masked = player.agent.act(seat(player), action);
    for (int head = 0; head < kHeads; ++head) player.out.masked[head] = (masked >> head & 1) != 0;
    match_.send_all(player.side, player.agent.commands());
  }
  for (Tick tick = 0; tick < kDecisionTicks && !match_.world().over(); ++tick) {
    match_.advance(1);
    unit_ticks_ += match_.world().living();
  }
  for (Player& player : players_) observe(player);
}

void Episode::observe(Player& player) {
  const World& world = match_.world();
  const Side side = player.side;
  const Outputs& out = player.out;
  player.view.look(world, side);
  player.agent.look(seat(player));
  const Span<uint8_t> totals = player.agent.totals(), mask = player.agent.mask();
  std::transform(totals.begin(), totals.end(), out.totals,
                 [](uint8_t total) { return total / 255.0F; });
  std::copy(mask.begin(), mask.end(), out.mask);
  if (out.planes) player.planes.write(player.view, player.memory, out.planes);
  *out.whim = whim_of(world.setup.seed[side], world.now());
  *out.over = world.over() || world.sides.standing[side] == Standing::kOut;
  // A channel that breaks later is no fault of the command that began it.
  const auto is_own = [&](const Refusal& refusal) {
    return refusal.side == side && refusal.sequence != kNone;
  };
  *out.refused =
      static_cast<int32_t>(std::count_if(world.refusals.begin(), world.refusals.end(), is_own));
  const std::array<double, kRewards> standing{verdict_of(world, side), lead_of(world, side),
                                              static_cast<double>(world.sides.gathered[side]),
                                              static_cast<double>(world.sides.kills[side]),
                                              static_cast<double>(world.sides.losses[side])};
  for (int i = 0; i < kRewards; ++i)
    out.rewards[i] = static_cast<float>(standing[i] - player.standing[i]);
  player.standing = standing;
}

}  // namespace ballorcs::python
