// One file of maps/.
#include "data/limits.h"
#include "data/sections.h"
#include "data/spelling.h"

namespace ballorcs {
namespace {

constexpr int kLeastRadius = 2;
constexpr int kMostSpawns = 19;
constexpr int kMostSlots = 7;

std::string hex_text(Hex hex) {
  return "[" + std::to_string(hex.q) + ", " + std::to_string(hex.r) + "]";
}

class MapReader {
 public:
  MapReader(const Rules& rules, const Problems& problems) : rules_(rules), problems_(problems) {}

  Map read(const std::string& name, const Value& root) {
    bool ranked = false;
    {
      Object object(root);
      read_named(name, object, map_);
      ranked = object.flag_or(false, "ranked");
      map_.starting_food = object.integer("starting_food", 0, limits::kAmount);
      map_.unit_cap = object.integer("unit_cap", 1, limits::kUnitsPerSide);
      map_.tick_limit = object.integer("tick_limit", 1, kLastTick);
      read_starting_units(object.optional("starting_units"));
      read_terrain(object.required("terrain"));
      ground_known_ = problems_.empty() && map_.grid.size() > 0;
      read_nodes(object.optional("nodes"));
      read_camps(object.required("camps"));
      read_hearth(object.optional("hearth"));
      read_hollow(object.optional("hollow"));
    }
    if (!problems_.empty()) return {};
    const std::string flaw = asymmetry();
    map_.mirrored = flaw.empty();
    if (ranked && !map_.mirrored) {
      root.fail("ranked: the map must be the same after (q, r) -> (-q, -r), but " + flaw);
    }
    return std::move(map_);
  }

 private:
  void read_starting_units(const Value& value) {
    map_.starting_units = read_per_role(value, names_of(rules_.roles), 0, 0, limits::kUnitsPerSide);
    int32_t total = 0;
    for (size_t i = 0; i < rules_.roles.size(); ++i) {
      const Role& role = rules_.roles[i];
      total += map_.starting_units[i];
      if (map_.starting_units[i] > 0 && (role.summoned || role.tribe != kNone)) {
        value.fail(role.name + " is not one of the roles that every side can buy");
      }
    }
    if (problems_.empty() && total > map_.unit_cap) value.fail("are more than the unit_cap");
  }

  void lay_ground(int32_t radius, int biome) {
    map_.grid = Grid(radius);
    map_.biome.assign(map_.grid.size(), static_cast<uint8_t>(std::max(biome, 0)));
    map_.node_at.assign(map_.grid.size(), kNone);
  }

  void read_terrain(const Value& value) {
    if (value.is_object()) {
      Object object(value);
      const int32_t radius = object.integer("radius", kLeastRadius, limits::kMapRadius);
      return lay_ground(radius, object.required("biome").choice("biome", names_of(rules_.biomes)));
    }
    const std::vector<Value> rows = value.list(2 * kLeastRadius + 1, 2 * limits::kMapRadius + 1);
    if (rows.empty()) return;
    if (rows.size() % 2 == 0) {
      return value.fail("has " + std::to_string(rows.size()) + " rows, but needs an odd number");
    }
    const int32_t radius = count_of(rows) / 2;
    lay_ground(radius, 0);
    for (int32_t r = -radius; r <= radius; ++r) read_row(rows[r + radius], r);
  }

  void read_row(const Value& row, int32_t r) {
    const int32_t radius = map_.grid.radius();
    std::string symbols = tidy_name(row.text(limits::kFileBytes));
    symbols.erase(std::remove_if(symbols.begin(), symbols.end(),
                                 [](char symbol) { return symbol == ' ' || symbol == '\t'; }),
                  symbols.end());
    const int32_t wanted = 2 * radius + 1 - std::abs(r);
    if (count_of(symbols) != wanted) {
      return row.fail("has " + std::to_string(symbols.size()) + " hexes, but row r = " +
                      std::to_string(r) + " needs " + std::to_string(wanted));
    }
    for (int32_t i = 0; i < wanted; ++i) {
      const Hex hex{std::max(-radius, -radius - r) + i, r};
      const auto biome = std::find_if(rules_.biomes.begin(), rules_.biomes.end(),
                                      [&](const Biome& each) { return each.symbol == symbols[i]; });
      if (biome == rules_.biomes.end()) {
        return row.fail("no biome has the symbol " + in_quotes(symbols.substr(i, 1)) + ", at hex " +
                        hex_text(hex));
      }
      map_.biome[map_.grid.cell(hex)] = static_cast<uint8_t>(biome - rules_.biomes.begin());
    }
  }

  // kNone if it is no land on this map.
  Cell read_land(const Value& value) {
    const Hex hex = value.hex();
    if (!value.present() || !ground_known_) return kNone;
    if (!map_.grid.contains(hex)) {
      value.fail(hex_text(hex) + " is off the map, whose radius is " +
                 std::to_string(map_.grid.radius()));
      return kNone;
    }
    const Biome& biome = rules_.biomes[map_.biome[map_.grid.cell(hex)]];
    if (biome.passage == Passage::kLand) return map_.grid.cell(hex);
    value.fail(hex_text(hex) + " is " + biome.name + ", which is not land");
    return kNone;
  }

  void read_nodes(const Value& value) {
    for (const Value& item : value.list(0, limits::kNodes)) {
      Object object(item);
      Node node;
      node.cell = read_land(object.required("at"));
      node.slots = object.integer("slots", 1, kMostSlots);
      node.opens_at = object.integer_or(0, "opens_at", 0, kLastTick);
      if (node.cell == kNone) continue;
      if (map_.node_at[node.cell] != kNone) item.fail("is on the same hex as an earlier node");
      map_.node_at[node.cell] = 0;
      map_.nodes.push_back(node);
    }
    std::stable_sort(map_.nodes.begin(), map_.nodes.end(),
                     [](const Node& a, const Node& b) { return a.cell < b.cell; });
    for (int i = 0; i < count_of(map_.nodes); ++i) {
      map_.node_at[map_.nodes[i].cell] = static_cast<int16_t>(i);
    }
  }

  void read_camps(const Value& value) {
    for (const Value& item : value.list(2, kMaxPlayers)) {
      Object object(item);
      Camp& camp = map_.camps.emplace_back();
      for (const Value& spawn : object.required("spawns").list(1, kMostSpawns)) {
        camp.spawns.push_back(read_land(spawn));
      }
      const auto rally = [&](const char* key) {
        const Value given = object.optional(key);
        return given.present() || camp.spawns.empty() ? read_land(given) : camp.centre();
      };
      camp.rally = rally("rally");
      camp.gatherer_rally = rally("gatherer_rally");
    }
  }

  void read_hollow(const Value& value) {
    if (!value.present()) return;
    HollowPlan& plan = map_.hollow.emplace(read_hollow_plan(value));
    if (!problems_.empty() || map_.camps.empty()) return;
    for (const Cell cell : map_.grid.cells()) {
      const auto too_near = [&](const Camp& camp) {
        return camp.spawns.empty() || map_.grid.distance(cell, camp.centre()) < plan.camp_clearance;
      };
      if (rules_.biomes[map_.biome[cell]].passage == Passage::kLand &&
          std::none_of(map_.camps.begin(), map_.camps.end(), too_near)) {
        plan.epicentres.push_back(cell);
      }
    }
    if (plan.epicentres.empty()) value.fail("camp_clearance leaves no land for an event to strike");
  }

  void read_hearth(const Value& value) {
    if (!value.present()) return;
    Object object(value);
    map_.hearth = {object.integer("radius", 0, limits::kSight), object.integer("damage", 10, 100),
                   object.integer("spoils", 0, 400),
                   object.integer_or(0, "burns_out", 0, limits::kDuration)};
  }

  // The first way in which the map differs from its reflection; empty if there is none.
  std::string asymmetry() const {
    const Grid& grid = map_.grid;
    for (const Cell cell : grid.cells()) {
      const Cell twin = grid.reflect(cell);
      const auto pair = [&] {
        return hex_text(grid.hex(cell)) + " and " + hex_text(grid.hex(twin));
      };
      if (map_.biome[cell] != map_.biome[twin]) return "the terrain differs at " + pair();
      const int node = map_.node_at[cell], other = map_.node_at[twin];
      if (node == kNone && other == kNone) continue;
      if (node == kNone || other == kNone || map_.nodes[node].slots != map_.nodes[other].slots ||
          map_.nodes[node].opens_at != map_.nodes[other].opens_at) {
        return "the nodes differ at " + pair();
      }
    }
    if (map_.players() % 2 != 0) return "it has an odd number of camps";
    for (int side = 0; side < map_.players(); side += 2) {
      const Camp &camp = map_.camps[side], &twin = map_.camps[side + 1];
      std::vector<Cell> spawns = twin.spawns;
      for (Cell& spawn : spawns) spawn = grid.reflect(spawn);
      if (camp.spawns != spawns || camp.rally != grid.reflect(twin.rally) ||
          camp.gatherer_rally != grid.reflect(twin.gatherer_rally)) {
        return "camps[" + std::to_string(side) + "] and camps[" + std::to_string(side + 1) +
               "] differ";
      }
    }
    return {};
  }

  const Rules& rules_;
  const Problems& problems_;
  Map map_;
  bool ground_known_ = false;
};

}  // namespace

Map read_map(const std::string& name, const Value& root, const Rules& rules,
             const Problems& problems) {
  return MapReader(rules, problems).read(name, root);
}

}  // namespace ballorcs
