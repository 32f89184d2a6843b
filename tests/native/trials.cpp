// Runs a script of trials on the sim as some other toolchain built it, for ballorcs parity.
// tools/ballorcs_tools/parity/script.py describes the lines that it reads and writes.
#include <fstream>
#include <iostream>
#include <iterator>

#include "core/hasher.h"
#include "remote/written_command.h"
#include "save/snapshot.h"

int main() {
  using namespace ballorcs;
  std::ifstream script("script.txt", std::ios::binary);
  std::ofstream answers("answers.txt", std::ios::binary);
  std::optional<Match> start, match;
  for (std::string verb, rest; script >> verb && script.ignore() && std::getline(script, rest);) {
    if (verb == "load") {
      std::ifstream file(rest, std::ios::binary);
      Result<Match> loaded = restore(std::string(std::istreambuf_iterator<char>(file), {}));
      if (!loaded) return std::cerr << rest << ": " << loaded.error().message << '\n', 1;
      start = std::move(*loaded);
      match = start->copy();
    } else if (verb == "again") {
      match = start->copy();
    } else if (verb == "keep") {
      std::ofstream(rest, std::ios::binary) << snapshot(*match);
    } else if (verb == "send") {
      answers << (send_written(*match, rest) ? "rejected " : "taken ");
    } else {
      match->forget_reports();
      match->advance(std::stoi(rest));
      answers << hash_text(match->world().hash()) << ' '
              << hash_text(load_word(&snapshot(*match)[8]));
      for (const Refusal& refusal : match->world().refusals)
        answers << ' ' << reason_name(refusal.reason);
      answers << '\n';
    }
  }
}
