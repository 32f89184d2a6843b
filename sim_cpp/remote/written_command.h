// A command as text, which is how one arrives from another process.
#pragma once

#include "match.h"

namespace ballorcs {

// A JSON object of side and kind, and optionally units, hex, target, what, count and queued.
Failure send_written(Match& match, std::string_view json);

}  // namespace ballorcs
