#include "world/state.h"

#include "core/hasher.h"

namespace ballorcs {

void State::visit_fields(const FieldVisitor& visit) const {
  visit_table("progress", progress, visit);
  visit_table("units", units, visit);
  visit_table("sides", sides, visit);
  visit_table("purchases", purchases, visit);
  visit_table("queued", queued, visit);
}

uint64_t State::hash() const {
  Hasher hasher;
  visit_fields([&](const Field& field) { hasher.add(field.data, field.bytes()); });
  return hasher.digest();
}

}  // namespace ballorcs
