#include "save/archive.h"

#include "core/hasher.h"
#include "data/spelling.h"

namespace ballorcs {
namespace {

constexpr std::string_view kMagic = "BALLORCS";

struct Header {
  char magic[8];
  // Of everything after it.
  uint64_t checksum;
  uint64_t size;
  ArchiveKind kind;
  uint32_t format_version;
  int32_t rules_version;
  uint32_t entries_start;
};
static_assert(sizeof(Header) == 40);

struct EntryHeader {
  uint16_t name_size;
  uint16_t width;
  uint32_t size;
};
static_assert(sizeof(EntryHeader) == 8);

uint64_t checksum(std::string_view bytes) {
  bytes.remove_prefix(offsetof(Header, size));
  Hasher hasher;
  hasher.add(bytes.data(), bytes.size());
  return hasher.digest();
}

template <class T>
T peek(std::string_view bytes) {
  T value;
  std::memcpy(&value, bytes.data(), sizeof value);
  return value;
}

const char* noun(ArchiveKind kind) { return kind == ArchiveKind::kSave ? "save" : "replay"; }

Failure check_header(std::string_view bytes, ArchiveKind kind) {
  const std::string wanted = noun(kind);
  if (bytes.empty()) return Error{"the " + wanted + " is empty"};
  if (bytes.substr(0, kMagic.size()) != kMagic.substr(0, bytes.size())) {
    return Error{"not a BallOrcs Battle " + wanted};
  }
  if (bytes.size() > kMostArchiveBytes) return Error{"larger than the limit of 1 GiB"};
  if (bytes.size() < sizeof(Header)) return Error{"the " + wanted + " is truncated in its header"};
  const auto header = peek<Header>(bytes);
  if (bytes.size() < header.size) {
    return Error{"the " + wanted + " is truncated: it has " + std::to_string(bytes.size()) +
                 " of " + std::to_string(header.size) + " bytes"};
  }
  if (bytes.size() > header.size || checksum(bytes) != header.checksum) {
    return Error{"the " + wanted + " is damaged or altered: its checksum does not match"};
  }
  if (header.kind != kind) {
    return Error{"this is a " + std::string(noun(header.kind)) + ", not a " + wanted};
  }
  if (header.format_version != kFormatVersion || header.entries_start != sizeof header) {
    return Error{"the " + wanted + " has format version " + std::to_string(header.format_version) +
                 ", and this game reads up to " + std::to_string(kFormatVersion) + "; update it"};
  }
  return {};
}

}  // namespace

std::string field_name(const Field& field) {
  return std::string(field.table).append(".").append(field.name);
}

ArchiveWriter::ArchiveWriter(size_t expected_bytes) {
  bytes_.reserve(expected_bytes);
  bytes_.resize(sizeof(Header));
}

void ArchiveWriter::add(const Field& field) {
  add_entry(field_name(field), field.width, {static_cast<const char*>(field.data), field.bytes()});
}

void ArchiveWriter::add_bytes(const std::string& name, std::string_view bytes) {
  add_entry(name, 1, bytes);
}

void ArchiveWriter::add_entry(const std::string& name, size_t width, std::string_view bytes) {
  const EntryHeader header{static_cast<uint16_t>(name.size()), static_cast<uint16_t>(width),
                           static_cast<uint32_t>(bytes.size())};
  bytes_.append(reinterpret_cast<const char*>(&header), sizeof header).append(name).append(bytes);
}

std::string ArchiveWriter::finish(ArchiveKind kind, int32_t rules_version) {
  Header header{{}, 0, bytes_.size(), kind, kFormatVersion, rules_version, sizeof header};
  kMagic.copy(header.magic, sizeof header.magic);
  std::memcpy(bytes_.data(), &header, sizeof header);
  store_word(&bytes_[offsetof(Header, checksum)], checksum(bytes_));
  return std::move(bytes_);
}

Result<ArchiveReader> ArchiveReader::open(std::string_view bytes, ArchiveKind kind) {
  if (Failure failure = check_header(bytes, kind)) return *failure;
  ArchiveReader reader;
  reader.rules_version_ = peek<Header>(bytes).rules_version;
  const Error broken{"the " + std::string(noun(kind)) + " is damaged: its fields do not fit it"};
  for (bytes.remove_prefix(sizeof(Header)); !bytes.empty();) {
    if (bytes.size() < sizeof(EntryHeader)) return broken;
    const auto entry = peek<EntryHeader>(bytes);
    bytes.remove_prefix(sizeof entry);
    if (bytes.size() < uint64_t{entry.name_size} + entry.size) return broken;
    const Entry value{entry.width, bytes.substr(entry.name_size, entry.size)};
    if (!reader.entries_.emplace(bytes.substr(0, entry.name_size), value).second) return broken;
    bytes.remove_prefix(entry.name_size + entry.size);
  }
  return reader;
}

void ArchiveReader::read(const Field& field) {
  if (failure_) return;
  const std::string name = field_name(field);
  const auto found = entries_.find(name);
  if (found == entries_.end()) {
    failure_ = Error{"the field " + name + " is missing"};
    return;
  }
  const auto [width, bytes] = found->second;
  entries_.erase(found);
  const size_t count = bytes.size() / field.width;
  if (field.resize && table_ != field.table) table_ = field.table, table_rows_ = count;
  if (width != field.width || bytes.size() != width * (field.resize ? table_rows_ : field.count)) {
    failure_ = Error{"the field " + name + " has the wrong size"};
    return;
  }
  void* data = field.resize ? field.resize(field.column, count) : field.data;
  bytes.copy(static_cast<char*>(data), bytes.size());
}

std::map<std::string, std::string_view> ArchiveReader::take_bytes(const std::string& prefix) {
  std::map<std::string, std::string_view> taken;
  auto entry = entries_.lower_bound(prefix);
  for (; entry != entries_.end() && entry->first.rfind(prefix, 0) == 0;
       entry = entries_.erase(entry)) {
    taken[entry->first.substr(prefix.size())] = entry->second.bytes;
  }
  return taken;
}

Failure ArchiveReader::finish() const {
  if (failure_ || entries_.empty()) return failure_;
  return Error{"the field " + in_quotes(entries_.begin()->first) + " is unknown"};
}

}  // namespace ballorcs
