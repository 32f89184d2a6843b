// SimServer: the player's selection and commands.
#include <algorithm>

#include "cast_plan.h"
#include "remote/written_command.h"
#include "sim_server.h"

namespace ballorcs {
namespace {

constexpr size_t kRememberedCommands = 64;

bool body_is_in(const Window& box, const SeenUnit& unit) {
  return box.has(unit.position() - Pointer::kBodyShift);
}

}  // namespace

engine::Vector2i SimServer::hex_at(engine::Vector2 point) {
  const Hex hex = ballorcs::hex_at(from_plane(point), 1);
  return {hex.q, hex.r};
}

engine::Vector2 SimServer::hex_centre(engine::Vector2i hex) {
  const auto bounded = [](int32_t value) {
    return std::clamp(value, -limits::kCoordinate, limits::kCoordinate);
  };
  return to_plane(centre_of({bounded(hex.x), bounded(hex.y)}));
}

void SimServer::point_at(engine::Vector2 point, float reach) {
  pointer_ = {from_plane(point), from_plane({reach, 0}).x};
}

Tree SimServer::pointed() {
  if (!match_) return {};
  const Cell node = pointer_.node(view());
  const std::optional<SeenUnit> foe = view().unit(pointer_.foe(view()));
  const Hex hex = foe             ? foe->hex()
                  : node != kNone ? view().grid().hex(node)
                                  : ballorcs::hex_at(pointer_.ground, 1);
  return {{"hex", {hex.q, hex.r}},
          {"node", node != kNone},
          {"foe", foe.has_value()},
          {"own", pointer_.own(view()) != kNoUnit}};
}

void SimServer::select_pointed(bool add) {
  if (!match_) return;
  if (!add) select_kind("nobody");
  if (const std::optional<SeenUnit> unit = view().unit(pointer_.own(view()))) {
    selection_.set(unit->id(), 0, !selection_.has(*unit, viewer_));
  }
}

void SimServer::select_like_pointed(engine::Rect2 box, bool add) {
  if (!match_) return;
  const std::optional<SeenUnit> model = view().unit(pointer_.own(view()));
  selection_.choose(view(), 0, add, [&, area = Window::of(box)](const SeenUnit& unit) {
    return model && unit.role() == model->role() && body_is_in(area, unit);
  });
}

void SimServer::select_box(engine::Rect2 box, bool add) {
  if (!match_) return;
  const Window area = Window::of(box);
  bool has_army = false;
  view().for_own_units(
      [&](const SeenUnit& unit) { has_army |= body_is_in(area, unit) && !unit.body().gathers(); });
  selection_.choose(view(), 0, add, [&](const SeenUnit& unit) {
    return body_is_in(area, unit) && !(has_army && unit.gait() == Gait::kGathering);
  });
}

void SimServer::select_kind(const std::string& kind) {
  if (!match_) return;
  const int role = find_named(view().rules().roles, kind);
  const bool army = kind == "army", idle = kind == "idle";
  selection_.choose(view(), 0, false, [&](const SeenUnit& unit) {
    if (army) return !unit.body().gathers();
    return idle ? is_idle_gatherer(unit) : unit.role() == role && selection_.has(unit, viewer_);
  });
}

void SimServer::store_group(int32_t group, bool add) {
  if (!has_group(group)) return;
  selection_.choose(view(), group, add,
                    [&](const SeenUnit& unit) { return selection_.has(unit, viewer_); });
}

void SimServer::recall_group(int32_t group, bool add) {
  if (!has_group(group)) return;
  selection_.choose(view(), 0, add,
                    [&](const SeenUnit& unit) { return selection_.has(unit, viewer_, group); });
}

engine::PackedInts SimServer::selected() {
  std::vector<UnitId> ids;
  if (match_) selection_.for_each(view(), [&](const SeenUnit& unit) { ids.push_back(unit.id()); });
  return engine::PackedInts(ids);
}

engine::Vector2 SimServer::selection_centre() {
  if (!match_) return {};
  int64_t x = 0, y = 0, count = 0;
  selection_.for_each(view(), [&](const SeenUnit& unit) {
    x += unit.position().x.raw, y += unit.position().y.raw, ++count;
  });
  if (count == 0) return {};
  const Vec middle = raw_vec(static_cast<int32_t>(x / count), static_cast<int32_t>(y / count));
  const UnitId nearest = unit_at(view(), middle, Fixed{INT32_MAX}, [&](const SeenUnit& unit) {
    return selection_.has(unit, viewer_);
  });
  return to_plane(view().unit(nearest)->position());
}

Tree SimServer::muster() { return match_ ? selection_.muster(view()) : Tree(); }

std::string SimServer::send(const std::string& kind, Span<UnitId> units, engine::Vector2i hex,
                            UnitId target, const std::string& what, int32_t count, bool queued) {
  if (!match_) return kNoMatch;
  Result<Command> command = named_command(match_->world().rules, kind, what);
  if (!command) return command.error().message;
  command->units = units;
  command->hex = {hex.x, hex.y};
  command->target = target;
  command->count = count;
  command->queued = queued;
  return send_as_viewer(*command);
}

std::string SimServer::send_as_viewer(Command command) {
  if (playback_ || viewer_ == kSpectator) return "a spectator gives no commands";
  command.side = viewer_;
  selection_sizes_[match_->inputs().next_sequence[viewer_]] = count_of(command.units);
  if (selection_sizes_.size() > kRememberedCommands)
    selection_sizes_.erase(selection_sizes_.begin());
  return cause(match_->send(command));
}

std::string SimServer::attack_pointed(bool queued) {
  if (!match_) return kNoMatch;
  const std::optional<SeenUnit> foe = view().unit(pointer_.foe(view()));
  if (!foe) return reason_text(Reason::kUnknownTarget);
  const UnitId target = foe->id();
  const engine::Vector2i hex{foe->hex().q, foe->hex().r};
  std::vector<UnitId> fighters, others;
  selection_.for_each(view(), [&](const SeenUnit& unit) {
    (unit.stats().fights() ? fighters : others).push_back(unit.id());
  });
  // With no fighter among them, the sim's refusal tells the player why nothing happens.
  if (fighters.empty()) std::swap(fighters, others);
  const std::string error = send("attack", fighters, hex, target, "", 1, queued);
  return error.empty() && !others.empty() ? send("attack_move", others, hex, kNoUnit, "", 1, queued)
                                          : error;
}

Tree SimServer::preview_cast(int32_t ability) {
  if (!has_ability(ability)) return {};
  return describe_plan(view(), plan_cast(view(), selection_, ability, pointer_, true));
}

std::string SimServer::cast(int32_t ability, bool single, bool queued) {
  if (!has_ability(ability)) return reason_text(Reason::kUnknownAbility);
  CastPlan plan = plan_cast(view(), selection_, ability, pointer_, single);
  if (plan.casters.empty()) return reason_text(plan.lead_reason);
  plan.command.units = plan.casters;
  plan.command.queued = queued;
  return send_as_viewer(plan.command);
}

std::string SimServer::direct_side(int32_t side, const std::string& kind, engine::Vector2i hex,
                                   const std::string& what, int32_t count) {
  if (!match_) return kNoMatch;
  if (playback_ || !view().is_sandbox()) return reason_text(Reason::kSandboxOnly);
  Result<Command> command = named_command(match_->world().rules, kind, what);
  if (!command) return command.error().message;
  std::vector<UnitId> ids;
  if (command->kind != CommandKind::kPlace) {
    match_->view(kSpectator).for_units([&](const SeenUnit& unit) {
      if (unit.side() == side) ids.push_back(unit.id());
    });
  }
  command->side = side;
  command->units = ids;
  command->hex = {hex.x, hex.y};
  command->count = count;
  return cause(match_->send(*command));
}

std::string SimServer::send_written(const std::string& json) {
  if (!match_) return kNoMatch;
  return playback_ ? "a replay takes no commands" : cause(ballorcs::send_written(*match_, json));
}

// Some of a mixed selection refusing is no news, as long as one unit accepted.
std::string SimServer::refusal() {
  if (!match_) return {};
  for (const Refusal& refusal : view().refusals()) {
    const auto sent = selection_sizes_.find(refusal.sequence);
    if (refusal.unit == kNoUnit || refusal.sequence == kNone ||
        (sent != selection_sizes_.end() && --sent->second == 0)) {
      return reason_text(refusal.reason);
    }
  }
  return {};
}

}  // namespace ballorcs
