// rules.json, biomes.json and robots.json.
#include "data/limits.h"
#include "data/sections.h"
#include "data/spelling.h"

namespace ballorcs {

void read_named(const std::string& name, Object& object, Named& named) {
  named.name = name;
  const Value title = object.optional("title");
  named.title = title.present() ? title.text(limits::kNameLength) : name;
  named.blurb = object.optional("blurb").text(limits::kTextLength);
}

std::vector<int32_t> read_per_role(const Value& value, const std::vector<std::string>& roles,
                                   int32_t fallback, int32_t least, int32_t most) {
  std::vector<int32_t> numbers(roles.size(), fallback);
  for (const auto& [role, number] : value.entries("role", roles)) {
    numbers[role] = number.integer(least, most);
  }
  return numbers;
}

void read_general(const Value& root, Rules& rules) {
  Object object(root);
  rules.hex_room = object.integer("hex_room", 1, 6);
  rules.notice = object.integer("notice", 0, limits::kReach);
  rules.leash = object.integer("leash", 0, limits::kSight);
  rules.spawn_interval = object.integer("spawn_interval", 1, limits::kDuration);
  rules.camp_radius = object.integer("camp_radius", 0, limits::kReach);
  rules.siege_ticks = object.integer("siege_ticks", 1, limits::kDuration);
  rules.opening_ticks = object.integer("opening_ticks", 0, limits::kDuration);

  Object hollow(object.required("hollow"));
  const Value role = hollow.required("role");
  const int index = role.choice("role", names_of(rules.roles));
  if (index != kNone && !rules.roles[index].summoned) role.fail("must be a summoned role");
  rules.hollow.role = static_cast<RoleId>(std::max(index, 0));
  rules.hollow.drain_ticks = hollow.integer("drain_ticks", 1, 30'000);
  rules.hollow.regrow_ticks = hollow.integer("regrow_ticks", 1, 30'000);
  rules.hollow.linger_ticks = hollow.integer("linger_ticks", 0, limits::kDuration);
  rules.hollow.rise_hp = hollow.integer("rise_hp", 1, 100);
}

void read_biomes(const Value& root, Rules& rules) {
  for (const auto& [name, value] : root.entries(limits::kBiomes)) {
    Object object(value);
    Biome biome;
    read_named(name, object, biome);
    const Value symbol = object.required("symbol");
    const std::string text = symbol.name();
    if (text.size() == 1 && text[0] > ' ' && text[0] <= '~') {
      biome.symbol = text[0];
      for (const Biome& other : rules.biomes) {
        if (other.symbol == biome.symbol) symbol.fail("is already used by " + other.name);
      }
    } else if (symbol.present()) {
      symbol.fail("must be one ASCII letter, digit or sign, not " + in_quotes(text));
    }
    const int passage = object.required("passage").choice("passage", {"land", "water", "blocked"});
    biome.passage = static_cast<Passage>(std::max(passage, 0));
    biome.speed = object.integer_or(100, "speed", 25, 400);
    biome.yield = object.integer_or(100, "yield", 0, 1000);
    rules.biomes.push_back(biome);
  }
  if (root.is_object() && rules.biomes.empty()) root.fail("there is no biome");
}

void read_robots(const Value& root, Rules& rules) {
  for (const auto& [name, value] : root.entries(limits::kRobots)) {
    Object object(value);
    RobotStyle& style = rules.robots.emplace_back();
    read_named(name, object, style);
    style.gatherers = object.integer("gatherers", 0, 100);
    style.economy_share = object.integer("economy_share", 0, 100);
    style.attack_value = object.integer("attack_value", 0, limits::kAmount);
    style.retreat_below = object.integer("retreat_below", 0, 1000);
    style.first_attack = object.integer_or(0, "first_attack", 0, limits::kDuration);
    style.variety = object.integer("variety", 0, 90);
    style.counters = object.integer_or(0, "counters", 0, 1000);
    style.raiders = object.integer_or(0, "raiders", 0, limits::kRaiders);
    style.scouts = object.flag_or(false, "scouts");
    style.casts = object.flag_or(true, "casts");
    style.hoard_until = object.integer_or(0, "hoard_until", 0, limits::kDuration);
    style.blob = object.flag_or(false, "blob");
    style.sally_above = object.integer_or(0, "sally_above", 0, 1000);
    for (const Value& never : object.optional("never").list(0, limits::kAbilities)) {
      const int ability = never.choice("ability", names_of(rules.abilities));
      if (ability != kNone) style.never |= uint64_t{1} << ability;
    }
    style.mix = read_per_role(object.required("mix"), names_of(rules.roles), kNone, 0, 1000);
    // One share stands for every tribe's own unit, so that a new tribe needs no entry here.
    const int32_t signature = object.integer_or(0, "signature", 0, 1000);
    for (size_t role = 0; role < style.mix.size(); ++role) {
      if (style.mix[role] == kNone)
        style.mix[role] = rules.roles[role].tribe == kNone ? 0 : signature;
    }
  }
}

}  // namespace ballorcs
