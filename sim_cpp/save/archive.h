// The container of saves and replays: a checked header, then named columns of integers.
// docs/files.md gives the layout.
#pragma once

#include <map>
#include <string>

#include "core/result.h"
#include "world/fields.h"

namespace ballorcs {

// Raise it when a field is added, dropped or changed, and migrate older files in ArchiveReader.
constexpr uint32_t kFormatVersion = 1;
constexpr size_t kMostArchiveBytes = size_t{1} << 30;

enum class ArchiveKind : uint32_t { kSave = 0x45564153, kReplay = 0x59414C50 };

class ArchiveWriter {
 public:
  // `expected_bytes` only saves copying.
  explicit ArchiveWriter(size_t expected_bytes = 0);

  void add(const Field& field);
  void add_bytes(const std::string& name, std::string_view bytes);
  std::string finish(ArchiveKind kind, int32_t rules_version);

 private:
  void add_entry(const std::string& name, size_t width, std::string_view bytes);

  std::string bytes_;
};

// It points into the bytes that it was opened on. After its first failure it reads nothing more.
class ArchiveReader {
 public:
  static Result<ArchiveReader> open(std::string_view bytes, ArchiveKind kind);

  int32_t rules_version() const { return rules_version_; }

  // Fills a column. The resizable columns of a table must come one after another.
  void read(const Field& field);
  // Takes the entries whose names start with `prefix`, by the rest of the name.
  std::map<std::string, std::string_view> take_bytes(const std::string& prefix);
  // The first failure, or else an entry that nobody asked for.
  Failure finish() const;
  const Failure& failure() const { return failure_; }

 private:
  struct Entry {
    size_t width;
    std::string_view bytes;
  };

  std::map<std::string, Entry> entries_;
  int32_t rules_version_ = 0;
  Failure failure_;
  std::string table_;
  size_t table_rows_ = 0;
};

std::string field_name(const Field& field);

}  // namespace ballorcs
