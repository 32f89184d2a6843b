#include "view/describe.h"

#include <nlohmann/json.hpp>

#include "rules/ending.h"

namespace ballorcs {
namespace {

Tree named(const Named& thing) {
  return {{"name", thing.name}, {"title", thing.title}, {"blurb", thing.blurb}};
}

Tree hex_tree(const Grid& grid, Cell cell) { return {grid.hex(cell).q, grid.hex(cell).r}; }

Tree id_tree(UnitId id) { return id == kNoUnit ? Tree() : Tree(id); }

template <class T>
Tree name_or_null(const std::vector<T>& things, int index) {
  return index == kNone ? Tree() : Tree(things[index].name);
}

// The counts that are not zero, by name.
template <class T>
Tree tally_tree(const std::vector<T>& things, Span<int64_t> counts) {
  Tree tree = Tree::object();
  for (size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > 0) tree[things[i].name] = counts[i];
  }
  return tree;
}

void add_reason(Tree& tree, Reason reason) {
  tree["reason"] = reason == Reason::kAccepted ? Tree() : Tree(reason_name(reason));
  tree["message"] = reason_text(reason);
}

Tree party_tree(const View& view, const Party& party) {
  if (party.cell == kNone) return {};
  const bool is_unit = party.unit != kNoUnit;
  return {{"unit", id_tree(party.unit)},
          {"side", is_unit ? Tree(public_side(party.side)) : Tree()},
          {"role", is_unit ? Tree(view.rules().roles[party.role].name) : Tree()},
          {"hex", hex_tree(view.grid(), party.cell)}};
}

Tree describe_map(const View& view) {
  const Map& map = view.map();
  Tree tree = named(map);
  tree["radius"] = map.grid.radius();
  tree["mirrored"] = map.mirrored;
  tree["has_hollow"] = map.hollow.has_value();
  tree["unit_cap"] = view.unit_cap();
  tree["tick_limit"] = map.tick_limit;
  tree["camp_radius"] = view.rules().camp_radius;
  tree["hearth"] = Tree();
  if (const std::optional<Hearth>& hearth = map.hearth) {
    tree["hearth"] = {{"radius", hearth->radius},
                      {"damage", hearth->damage},
                      {"spoils", hearth->spoils},
                      {"burns_out", hearth->burns_out}};
  }
  tree["camps"] = Tree::array();
  for (const Camp& camp : map.camps) tree["camps"].push_back(hex_tree(map.grid, camp.centre()));
  tree["biomes"] = Tree::array();
  for (const Biome& biome : view.rules().biomes) {
    Tree entry = named(biome);
    entry["symbol"] = std::string(1, biome.symbol);
    entry["passage"] = std::array{"land", "water", "blocked"}[static_cast<size_t>(biome.passage)];
    entry["speed"] = biome.speed;
    entry["food_yield"] = biome.yield;
    tree["biomes"].push_back(entry);
  }
  return tree;
}

Tree describe_roles(const View& view) {
  const auto side = static_cast<Side>(std::max(view.viewer(), 0));
  const std::vector<Role>& roles = view.rules().roles;
  Tree list = Tree::array();
  for (RoleId role = 0; role < roles.size(); ++role) {
    const Stats& stats = view.stats(side, role);
    Tree entry = named(roles[role]);
    entry.update({{"cost", stats.cost},
                  {"hp", stats.hp},
                  {"attack", stats.attack},
                  {"cooldown", stats.cooldown},
                  {"range", stats.range},
                  {"speed", stats.speed},
                  {"sight", stats.sight},
                  {"gather", stats.gather},
                  {"against", Tree::object()},
                  {"summoned", roles[role].summoned},
                  {"tribe", name_or_null(view.rules().tribes, roles[role].tribe)},
                  {"abilities", Tree::array()}});
    for (const int ability : roles[role].abilities)
      entry["abilities"].push_back(view.rules().abilities[ability].name);
    for (size_t other = 0; other < roles.size(); ++other) {
      const int32_t percent = roles[role].against[other];
      if (percent != 100) entry["against"][roles[other].name] = percent;
    }
    list.push_back(entry);
  }
  return list;
}

Tree describe_setup(const View& view) {
  Tree tribes = Tree::array(), bots = Tree::array(), teams = Tree::array();
  for (Side side = 0; side < view.map().players(); ++side) {
    const std::string robot = view.robot(side);
    bots.push_back(robot.empty() ? Tree() : Tree(robot));
    teams.push_back(view.team(side));
    tribes.push_back(name_or_null(view.rules().tribes, view.tribe(side)));
  }
  return {{"map", view.map().name},
          {"tribes", tribes},
          {"bots", bots},
          {"teams", teams},
          {"command_delay", view.command_delay()},
          {"fog", view.has_fog()},
          {"sandbox", view.is_sandbox()}};
}

Tree describe_result(const View& view) {
  const Progress& progress = view.progress();
  if (progress.outcome == Outcome::kUndecided) return {};
  return {{"winner", progress.winner == kNone ? Tree() : Tree(progress.winner)},
          {"outcome", outcome_name(progress.outcome)},
          {"ticks", progress.tick}};
}

Tree describe_sides(const View& view) {
  Tree list = Tree::array();
  for (Side side = 0; side < view.map().players(); ++side) {
    const Tick held = view.besieged_for(side);
    Tree entry{{"team", view.team(side)},
               {"playing", view.playing(side)},
               {"siege_left", held > 0 ? Tree(view.rules().siege_ticks - held) : Tree()}};
    if (const std::optional<SeenSide> own = view.side(side)) {
      entry.update({{"food", own->food},
                    {"units", own->units},
                    {"paid_for", own->paid_for},
                    {"army_value", view.army_value(side)},
                    {"gathered", own->gathered},
                    {"hits", own->hits},
                    {"kills", own->kills},
                    {"losses", own->losses},
                    {"hollowed", own->hollowed},
                    {"redeemed", own->redeemed},
                    {"turned", own->turned},
                    {"bought", tally_tree(view.rules().roles, view.bought(side))},
                    {"casts", tally_tree(view.rules().abilities, view.casts(side))},
                    {"rally", hex_tree(view.grid(), own->rally)},
                    {"gatherer_rally", hex_tree(view.grid(), own->gatherer_rally)}});
    }
    list.push_back(entry);
  }
  return list;
}

Tree describe_nodes(const View& view) {
  const Map& map = view.map();
  Tree list = Tree::array();
  for (int i = 0; i < count_of(map.nodes); ++i) {
    const Node& node = map.nodes[i];
    Tree entry{{"hex", hex_tree(map.grid, node.cell)},
               {"slots", node.slots},
               {"food_yield", view.rules().biomes[map.biome[node.cell]].yield},
               {"opens_at", node.opens_at}};
    if (const SeenNode seen = view.node(i); seen.visible) {
      entry.update({{"pays", seen.pays}, {"gatherers", seen.gatherers}, {"stock", seen.stock}});
    }
    list.push_back(entry);
  }
  return list;
}

Tree describe_shop(const View& view) {
  const auto side = static_cast<Side>(view.viewer());
  Tree list = Tree::array();
  for (RoleId role = 0; role < view.rules().roles.size(); ++role) {
    if (view.rules().roles[role].summoned) continue;
    Tree entry{{"role", view.rules().roles[role].name},
               {"price", view.stats(side, role).cost},
               {"paid_for", view.paid_for(side, role)}};
    add_reason(entry, view.may_buy(role));
    list.push_back(entry);
  }
  return list;
}

Tree describe_refusals(const View& view) {
  Tree list = Tree::array();
  for (const Refusal& refusal : view.refusals()) {
    Tree entry{{"tick", refusal.tick},
               {"side", refusal.side},
               {"sequence", refusal.sequence == kNone ? Tree() : Tree(refusal.sequence)},
               {"command", command_name(refusal.kind)},
               {"unit", id_tree(refusal.unit)}};
    add_reason(entry, refusal.reason);
    list.push_back(std::move(entry));
  }
  return list;
}

Tree event_detail(const View& view, const Event& event) {
  switch (event.kind) {
    case EventKind::kHit:
    case EventKind::kExplosion: return event.detail;
    case EventKind::kCast: return view.rules().abilities[event.detail].name;
    case EventKind::kWarning:
    case EventKind::kCalamity: return calamity_name(static_cast<Calamity>(event.detail));
    default: return {};
  }
}

Tree describe_abilities(const View& view) {
  Tree list = Tree::array();
  for (const Ability& ability : view.rules().abilities) {
    const Mechanic& mechanic = *ability.mechanic;
    Tree entry = named(ability);
    entry.update({{"mechanic", mechanic.name},
                  {"aim", std::array{"self", "hex", "unit"}[static_cast<size_t>(mechanic.aim)]},
                  {"cooldown", ability.cooldown},
                  {"everyone", ability.everyone},
                  {"is_spell", ability.is_spell},
                  {"can_autocast", can_autocast(ability)},
                  {"numbers", Tree::object()}});
    for (const Parameter& parameter : mechanic.parameters)
      entry["numbers"][parameter.key] = ability.*parameter.member;
    list.push_back(entry);
  }
  return list;
}

Tree describe_tribes(const View& view) {
  Tree list = Tree::array();
  for (const Tribe& tribe : view.rules().tribes) {
    Tree entry = named(tribe);
    entry["unit"] = name_or_null(view.rules().roles, tribe.unit);
    entry["spell"] = name_or_null(view.rules().abilities, tribe.spell);
    list.push_back(entry);
  }
  return list;
}

Tree describe_robots(const View& view) {
  Tree list = Tree::array();
  for (const RobotStyle& style : view.rules().robots) list.push_back(named(style));
  for (const PolicyPtr& policy : view.data().policies) list.push_back(named(*policy));
  return list;
}

Tree describe_patches(const View& view) {
  Tree list = Tree::array();
  for (const SeenPatch& patch : view.patches()) {
    list.push_back({{"kind", std::array{"flood", "rubble", "barricade", "fire",
                                        "vines"}[static_cast<size_t>(patch.kind)]},
                    {"hex", hex_tree(view.grid(), patch.cell)},
                    {"side", public_side(patch.side)},
                    {"until", patch.until}});
  }
  return list;
}

Tree describe_warning(const View& view) {
  const Omen* omen = view.warning();
  if (!omen) return {};
  return {{"kind", calamity_name(omen->kind)},
          {"hex", hex_tree(view.grid(), omen->cell)},
          {"radius", view.map().hollow->calamities[static_cast<size_t>(omen->kind)].radius},
          {"fires_at", omen->fires_at}};
}

Tree describe_events(const View& view) {
  Tree list = Tree::array();
  view.for_events([&](const Event& event) {
    list.push_back({{"tick", event.tick},
                    {"kind", event_name(event.kind)},
                    {"subject", party_tree(view, event.subject)},
                    {"other", party_tree(view, event.other)},
                    {"detail", event_detail(view, event)}});
  });
  return list;
}

}  // namespace

Result<Tree> describe_part(const View& view, std::string_view part) {
  if (part == "map") return describe_map(view);
  if (part == "setup") return describe_setup(view);
  if (part == "roles") return describe_roles(view);
  if (part == "abilities") return describe_abilities(view);
  if (part == "tribes") return describe_tribes(view);
  if (part == "robots") return describe_robots(view);
  if (part == "patches") return describe_patches(view);
  if (part == "warning") return describe_warning(view);
  if (part == "result") return describe_result(view);
  if (part == "sides") return describe_sides(view);
  if (part == "nodes") return describe_nodes(view);
  if (part == "shop" && view.viewer() != kSpectator) return describe_shop(view);
  if (part == "refusals") return describe_refusals(view);
  if (part == "events") return describe_events(view);
  return Error{"there is no " + std::string(part) + " to describe"};
}

Tree describe_commands(const Rules& rules, const CommandList& commands) {
  Tree list = Tree::array();
  for (int32_t row = 0; row < commands.size(); ++row) {
    const Command command = commands[row];
    list.push_back({{"tick", command.tick},
                    {"side", command.side},
                    {"sequence", command.sequence},
                    {"kind", command_name(command.kind)},
                    {"units", std::vector<UnitId>(command.units.begin(), command.units.end())},
                    {"hex", {command.hex.q, command.hex.r}},
                    {"target", id_tree(command.target)},
                    {"what", what_name(rules, command)},
                    {"count", command.count},
                    {"queued", command.queued}});
  }
  return list;
}

const char* order_name(Order order) {
  switch (order) {
    case Order::kIdle: return "idle";
    case Order::kHold: return "hold";
    case Order::kMove: return "move";
    case Order::kAttackMove: return "attack_move";
    case Order::kAttack: return "attack";
    case Order::kGuard: return "guard";
    case Order::kCast: return "cast";
    case Order::kChannel: return "channel";
    case Order::kSeek: return "seek";
  }
  return "";
}

}  // namespace ballorcs
