#include "data/game_data.h"

#include "data/sections.h"
#include "data/spelling.h"

namespace ballorcs {
namespace {

constexpr std::string_view kMapFolder = "maps/";
constexpr std::string_view kExtension = ".json";
constexpr std::string_view kPolicyFolder = "policies/";
constexpr std::string_view kPolicyExtension = ".policy";

struct Section {
  const char* file;
  void (*read)(const Value&, Rules&);
  bool required;
};

// A file comes after those whose names it uses.
constexpr Section kSections[] = {
    {"biomes.json", read_biomes, true}, {"abilities.json", read_abilities, true},
    {"roles.json", read_roles, true},   {"tribes.json", read_tribes, false},
    {"rules.json", read_general, true}, {"robots.json", read_robots, true},
};

std::string map_file(std::string_view name) {
  return std::string(kMapFolder).append(name).append(kExtension);
}

bool is_map_file(const std::string& path) {
  return path.size() > kMapFolder.size() + kExtension.size() && path.rfind(kMapFolder, 0) == 0;
}

bool is_policy_file(const std::string& path) {
  return path.size() > kPolicyFolder.size() + kPolicyExtension.size() &&
         path.rfind(kPolicyFolder, 0) == 0;
}

// Finds a file whatever its letter case, since some file systems ignore that.
const Files::value_type* find_file(const Files& files, const std::string& path,
                                   Problems& problems) {
  const Files::value_type* found = nullptr;
  for (const auto& file : files) {
    if (tidy_name(file.first) != path) continue;
    if (found) problems.push_back(file.first + ": has the same name as " + found->first);
    found = &file;
  }
  return found;
}

// A misspelt optional file would otherwise vanish from the game without a word.
void reject_strays(const Files& files, Problems& problems) {
  std::vector<std::string> known;
  for (const Section& section : kSections) known.push_back(section.file);
  for (const auto& file : files) {
    const std::string path = tidy_name(file.first);
    if (is_map_file(path) || is_policy_file(path) ||
        std::count(known.begin(), known.end(), path) > 0)
      continue;
    problems.push_back(file.first + ": " + unknown_name("data file", path, known));
  }
}

void load_policies(const Files& files, GameData& data, Problems& problems) {
  std::map<std::string, PolicyPtr> by_name;
  for (const auto& [given, bytes] : files) {
    const std::string path = tidy_name(given);
    if (!is_policy_file(path)) continue;
    if (count_of(by_name) == limits::kPolicies) {
      return problems.push_back("policies: there are more than the limit of " +
                                std::to_string(limits::kPolicies));
    }
    const std::string stem = path.substr(0, path.size() - kPolicyExtension.size());
    const PolicyPtr policy = read_policy(given, stem.substr(kPolicyFolder.size()), bytes);
    if (find_named(data.rules.robots, policy->name) != kNone ||
        !by_name.emplace(policy->name, policy).second) {
      problems.push_back(given + ": another robot is called " + policy->name);
    }
  }
  for (const auto& entry : by_name) data.policies.push_back(entry.second);
}

void load_rules(const Files& files, GameData& data, Problems& problems) {
  reject_strays(files, problems);
  for (const Section& section : kSections) {
    if (const auto* file = find_file(files, section.file, problems)) {
      const Document document(file->first, file->second, problems);
      section.read(document.root(), data.rules);
      // Without this file's names, every later use of one would be reported too.
      if (!document.root().is_object()) return;
      data.files[section.file] = file->second;
    } else if (section.required) {
      problems.push_back(std::string(section.file) + ": the file is missing");
      return;
    }
  }
  load_policies(files, data, problems);
  Rules& rules = data.rules;
  for (const Role& role : rules.roles) {
    rules.longest_range = std::max(rules.longest_range, role.stats.range);
    rules.longest_sight = std::max(rules.longest_sight, role.stats.sight);
  }
}

void load_map(const Files& files, const std::string& name, GameData& data, Problems& problems) {
  const auto* file = find_file(files, map_file(name), problems);
  if (!file) return problems.push_back(unknown_name("map", name, map_names(files)));
  const Document document(file->first, file->second, problems);
  data.map = read_map(name, document.root(), data.rules, problems);
  data.files[map_file(name)] = file->second;
}

}  // namespace

std::vector<std::string> map_names(const Files& files) {
  std::vector<std::string> names;
  for (const auto& file : files) {
    const std::string path = tidy_name(file.first);
    if (!is_map_file(path)) continue;
    names.push_back(
        path.substr(kMapFolder.size(), path.size() - kMapFolder.size() - kExtension.size()));
  }
  return names;
}

Result<GameDataPtr> load_game_data(const Files& files, std::string_view map_name) {
  auto data = std::make_shared<GameData>();
  Problems problems;
  load_rules(files, *data, problems);
  if (problems.empty()) load_map(files, tidy_name(map_name), *data, problems);
  if (!problems.empty()) return as_error(problems);
  return GameDataPtr(std::move(data));
}

GameDataPtr carrying(const GameData& data, std::vector<PolicyPtr> policies) {
  auto narrow = std::make_shared<GameData>(data);
  narrow->policies = std::move(policies);
  for (const PolicyPtr& policy : narrow->policies) {
    const std::string path =
        std::string(kPolicyFolder).append(policy->name).append(kPolicyExtension);
    narrow->files[path] = policy->file;
  }
  return narrow;
}

Problems check_game_data(const Files& files) {
  GameData data;
  Problems problems;
  load_rules(files, data, problems);
  if (!problems.empty()) return problems;
  if (map_names(files).empty()) return {"maps: there is no map file"};
  for (const PolicyPtr& policy : data.policies)
    problems.insert(problems.end(), policy->problems.begin(), policy->problems.end());
  for (const std::string& name : map_names(files)) {
    Problems in_map;
    load_map(files, name, data, in_map);
    problems.insert(problems.end(), in_map.begin(), in_map.end());
  }
  return problems;
}

}  // namespace ballorcs
