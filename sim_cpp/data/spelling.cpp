#include "data/spelling.h"

#include <algorithm>
#include <numeric>

#include "data/limits.h"

namespace ballorcs {
namespace {

// Insertions, deletions, changes and swaps of neighbours each count one.
size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1), above(row), two_above(row);
  std::iota(row.begin(), row.end(), size_t{0});
  for (size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string tidy_name(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const size_t first = text.find_first_not_of(kSpaces);
  if (first == text.npos) return {};
  std::string name(text.substr(first, text.find_last_not_of(kSpaces) - first + 1));
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return name;
}

std::string in_quotes(std::string_view text) {
  constexpr size_t kShown = 60;
  std::string quoted = "'";
  for (const char letter : text.substr(0, kShown)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= ' ' && byte <= '~') {
      quoted += letter;
    } else {
      quoted += {'\\', 'x', "0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    }
  }
  return quoted + (text.size() > kShown ? "...'" : "'");
}

std::string nearest_name(std::string_view typed, const std::vector<std::string>& known) {
  typed = typed.substr(0, 2 * limits::kNameLength);
  std::string best;
  size_t least = typed.size() / 3 + 2;
  for (const std::string& name : known) {
    const size_t edits = edit_distance(typed, name);
    if (edits < least && edits < name.size()) least = edits, best = name;
  }
  return best;
}

std::string unknown_name(std::string_view kind, std::string_view typed,
                         const std::vector<std::string>& known) {
  std::string message = "unknown " + std::string(kind) + " " + in_quotes(typed);
  const std::string meant = nearest_name(typed, known);
  if (!meant.empty()) return message + "; did you mean " + in_quotes(meant) + "?";
  if (known.empty()) return message + "; there are none";
  const char* separator = "; choose from ";
  for (const std::string& name : known) {
    message += separator + name;
    separator = ", ";
  }
  return message;
}

}  // namespace ballorcs
