// Names as people type them.
#pragma once

#include <string>
#include <vector>

namespace ballorcs {

// In lower case, without surrounding spaces.
std::string tidy_name(std::string_view text);

// In single quotes, shortened, and with anything but printable ASCII escaped.
std::string in_quotes(std::string_view text);

// The known name nearest to `typed`, or an empty string if none is plausibly meant.
std::string nearest_name(std::string_view typed, const std::vector<std::string>& known);

// "unknown role 'slnger'; did you mean 'slinger'?", or the list of choices.
std::string unknown_name(std::string_view kind, std::string_view typed,
                         const std::vector<std::string>& known);

}  // namespace ballorcs
