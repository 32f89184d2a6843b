#include "cues.h"

#include "abilities/mechanic.h"

namespace ballorcs {

std::optional<Cue> cue_of(const View& view, const Event& event) {
  const Party &subject = event.subject, &other = event.other;
  const bool sees_subject = subject.cell != kNone, sees_other = other.cell != kNone;
  Cue cue{event_name(event.kind), event.tick, subject.side, sees_subject ? subject.at : other.at,
          sees_other ? other.at : subject.at};
  switch (event.kind) {
    case EventKind::kHit:
      cue.name = sees_subject && view.stats(subject.side, subject.role).range > 1 ? "shot" : "blow";
      cue.common = true;
      break;
    case EventKind::kCast: {
      const Ability& ability = view.rules().abilities[event.detail];
      cue.name = ability.mechanic->name;
      cue.radius = ability.radius;
      cue.common = ability.mechanic->aim == Aim::kSelf;
      if (!sees_other && !cue.common) return {};
      break;
    }
    case EventKind::kRedeem:
    case EventKind::kTurn:
      if (!sees_other) return {};
      break;
    case EventKind::kCalamity:
      cue.name = calamity_name(static_cast<Calamity>(event.detail));
      cue.radius = view.map().hollow->calamities[event.detail].radius;
      break;
    case EventKind::kExplosion: cue.radius = event.detail; break;
    default: cue.common = event.kind == EventKind::kSpawn;
  }
  return cue;
}

std::vector<Cue> node_cues(const View& view, Tick since) {
  std::vector<Cue> cues;
  for (int i = 0; i < count_of(view.map().nodes); ++i) {
    const SeenNode node = view.node(i);
    const Cell cell = view.map().nodes[i].cell;
    const bool drained = node.pays && view.occupant(cell) == kHollow;
    if (!drained && !(node.pays && node.gatherers > 0)) continue;
    const Tick period = drained ? 6 : std::max(6, 48 / node.gatherers), phase = 7 * i;
    if ((view.now() + phase) / period == (since + phase) / period) continue;
    const Vec at = view.grid().centre(cell);
    cues.push_back({drained ? "drain" : "harvest", view.now() - 1, kHollow, at, at});
  }
  return cues;
}

void News::add(std::vector<Item>& items, std::string_view name, Vec at) {
  for (Item& item : items) {
    if (item.name != name) continue;
    item = {name, item.count + 1, at};
    return;
  }
  items.push_back({name, 1, at});
}

void News::hear(const Cue& cue) { add(heard_, cue.name, cue.to); }

void News::watch(const View& view, const Event& event, const Window& window) {
  const auto was_ours = [&](const Party& party) {
    return party.unit != kNoUnit && party.side == view.viewer();
  };
  if (event.kind == EventKind::kHit) {
    if (was_ours(event.other) && !window.has(event.other.at))
      add(alerts_, "attacked", event.other.at);
  } else if (event.kind == EventKind::kRise && was_ours(event.subject)) {
    add(alerts_, "hollowed", event.subject.at);
  } else if (event.kind == EventKind::kTurn && was_ours(event.other)) {
    add(alerts_, "turned", event.other.at);
  } else if (event.kind == EventKind::kNodeSpent || event.kind == EventKind::kWarning) {
    add(alerts_, event_name(event.kind), event.subject.at);
  }
}

Tree News::take() {
  const auto take_all = [](std::vector<Item>& items) {
    Tree tree = Tree::object();
    for (const Item& item : items)
      tree[std::string(item.name)] = {{"count", item.count}, {"at", point_tree(item.at)}};
    items.clear();
    return tree;
  };
  return {{"heard", take_all(heard_)}, {"alerts", take_all(alerts_)}};
}

}  // namespace ballorcs
