// libFuzzer's way into each of the project's readers. ci/fuzz.py builds it and makes its seeds.
// $FUZZ_READER names the reader, and $FUZZ_SAVE is a sound save whose match and data it starts
// from.
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <nlohmann/json.hpp>

#include "core/hasher.h"
#include "remote/link_reader.h"
#include "remote/written_command.h"
#include "save/playback.h"
#include "save/snapshot.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* bytes, size_t size, size_t most);

namespace ballorcs {
namespace {

constexpr size_t kHeaderBytes = 40;

std::string_view reader() { return std::getenv("FUZZ_READER"); }

const Match& sound_match() {
  static Result<Match> match = [] {
    std::ifstream file(std::getenv("FUZZ_SAVE"), std::ios::binary);
    return restore(std::string(std::istreambuf_iterator<char>(file), {}));
  }();
  return *match;
}

// Whatever loads must step, show and save, and that save must load as the same match.
void exercise(Match& match, int ticks) {
  match.keep_events(true);
  match.advance(ticks);
  for (const int viewer : {0, kSpectator}) {
    for (const char* part : {"sides", "nodes", "patches", "warning", "result", "refusals", "shop"})
      (void)describe_part(match.view(viewer), part);
  }
  ArchiveWriter writer;
  write_match(writer, match);
  const std::string bytes = writer.finish(ArchiveKind::kSave, 0);
  Result<Match> twin =
      read_match(*ArchiveReader::open(bytes, ArchiveKind::kSave), match.world().data);
  if (twin && twin->world().hash() == match.world().hash()) return;
  std::fprintf(stderr, "Its own save does not load: %s\n",
               twin ? "the hash differs" : twin.error().message.c_str());
  std::abort();
}

// Puts right the size and checksum of an archive and of those inside it, as a tamperer would.
std::string resealed(std::string_view input) {
  std::string bytes(input);
  if (bytes.size() >= kHeaderBytes) store_word(&bytes[16], bytes.size());
  for (size_t at = bytes.rfind("BALLORCS"); at != bytes.npos;
       at = at ? bytes.rfind("BALLORCS", at - 1) : bytes.npos) {
    const uint64_t size = at + kHeaderBytes <= bytes.size() ? load_word(&bytes[at + 16]) : 0;
    if (size < kHeaderBytes || size > bytes.size() - at) continue;
    Hasher hasher;
    hasher.add(&bytes[at + 16], size - 16);
    store_word(&bytes[at + 8], hasher.digest());
  }
  return bytes;
}

void read_data(const std::string& path, std::string_view contents) {
  Files files = sound_match().world().data->files;
  files[path] = contents;
  Result<GameDataPtr> data = load_game_data(files, "custom");
  if (!data) return;
  const bool has_two = (*data)->map.players() == 2;
  Result<Match> match = Match::create(
      *data, has_two ? R"({"bots": ["hard", "greedy"], "tribes": ["rootkin", "amberkin"]})"
                     : R"({"bots": ["hard", "greedy", "easy", null]})");
  if (match) exercise(*match, 100);
}

void read_policy(std::string_view contents) {
  Files files = sound_match().world().data->files;
  files["policies/own.policy"] = contents;
  Result<GameDataPtr> data = load_game_data(files, "custom");
  if (!data) return;
  Result<Match> match =
      Match::create(*data, R"({"bots": ["own", "own"], "tribes": ["rootkin", "amberkin"]})");
  if (match) exercise(*match, 100);
}

// Without its game data, which is the business of the other readers.
void read_save(const std::string& bytes) {
  Result<ArchiveReader> archive = ArchiveReader::open(bytes, ArchiveKind::kSave);
  if (!archive) return;
  Result<Match> match = read_match(*archive, sound_match().world().data);
  if (match) exercise(*match, 40);
}

void read_replay(const std::string& bytes) {
  Result<Playback> playback = Playback::open(bytes);
  if (!playback) return;
  // A hash that differs would end it before the tampering could do any harm.
  playback->check_hashes(bytes.size() % 2 == 0);
  Match match = playback->start();
  playback->advance(match, 100);
  playback->seek(match, playback->last_tick());
  playback->seek(match, playback->first_tick() + 5);
}

void read_commands(std::string_view lines) {
  Match match = sound_match().copy();
  for (int count = 0; count < 16 && !lines.empty(); ++count) {
    const size_t end = std::min(lines.find('\n'), lines.size());
    send_written(match, lines.substr(0, end));
    match.advance(1);
    lines.remove_prefix(std::min(end + 1, lines.size()));
  }
  exercise(match, 16);
}

// In pieces of a size that the first byte chooses, as a network would deliver them.
void read_link(size_t piece, std::string_view bytes) {
  const std::string token = "0123456789abcdef";
  LinkReader link;
  link.expect_token(token);
  for (size_t at = 0; at < bytes.size(); at += piece) {
    link.feed(bytes.substr(at, piece));
    for (Tree request = link.next(); !request.is_null(); request = link.next()) {
      if (request.contains("hang_up")) return;
      if (bytes.substr(0, token.size() + 1) != token + "\n") std::abort();
    }
  }
}

void read(std::string_view input) {
  static const char* const kFiles[] = {"rules.json", "biomes.json", "abilities.json",
                                       "roles.json", "tribes.json", "robots.json"};
  if (input.empty()) return;
  const auto first = static_cast<uint8_t>(input[0]);
  if (reader() == "data") read_data(kFiles[first % std::size(kFiles)], input.substr(1));
  if (reader() == "maps") read_data("maps/custom.json", input);
  if (reader() == "policies") read_policy(input);
  if (reader() == "saves") read_save(resealed(input));
  if (reader() == "replays") read_replay(resealed(input));
  if (reader() == "commands") read_commands(input);
  if (reader() == "link") read_link(first + 1, input.substr(1));
}

}  // namespace
}  // namespace ballorcs

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  ballorcs::read({reinterpret_cast<const char*>(bytes), size});
  return 0;
}

// An archive whose length changes is nearly always refused at once, so most changes keep it.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t size, size_t most, unsigned seed) {
  constexpr size_t kWindow = 8;
  const bool is_archive = ballorcs::reader() == "saves" || ballorcs::reader() == "replays";
  if (!is_archive || size <= kWindow || seed % 8 == 0) return LLVMFuzzerMutate(bytes, size, most);
  LLVMFuzzerMutate(bytes + seed / 8 % (size - kWindow), kWindow, kWindow);
  return size;
}
