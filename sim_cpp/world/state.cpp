#include "world/state.h"

#include "core/hasher.h"

namespace ballorcs {

void State::visit_fields(const FieldVisitor& visit) const {
  visit_table("progress", progress, visit);
  visit_table("units", units, visit);
  visit_table("sides", sides, visit);
  visit_table("purchases", purchases, visit);
  visit_table("queued", queued, visit);
  visit_table("nodes", nodes, visit);
  visit_table("patches", patches, visit);
  visit_table("omen", omen, visit);
  visit_table("bought", bought, visit);
  visit_table("casts", casts, visit);
}

uint64_t State::hash() const {
  Hasher hasher;
  visit_fields([&](const Field& field) { hasher.add(field.data, field.bytes()); });
  return hasher.digest();
}

}  // namespace ballorcs
