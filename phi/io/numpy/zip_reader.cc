#include "phi/io/numpy/zip_reader.h"

#include <zlib.h>

#include <algorithm>
#include <new>
#include <utility>

#include "phi/core/error.h"
#include "phi/io/expansion.h"
#include "phi/io/numpy/zip_format.h"

namespace phi::io::numpy {
namespace {

// Reads the fields of a record in turn, and never past the end.
class Fields {
 public:
  explicit Fields(std::string_view bytes, uint64_t offset = 0) : rest_(bytes) { Take(offset); }

  bool Has(size_t count) const { return rest_.size() >= count; }

  std::string_view Take(uint64_t count) {
    if (!Has(count)) Fail("the zip archive is damaged: a size or offset reaches past the end");
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }

  uint64_t Number(size_t bytes) { return FromLittleEndian(Take(bytes)); }

  void Expect(std::string_view signature, std::string_view record) {
    if (Take(signature.size()) != signature) Fail("the zip archive has a damaged ", record);
  }

 private:
  std::string_view rest_;
};

// The end record is followed by a comment, which may hold the same signature. The true record is
// the last one whose comment fits.
size_t FindEndRecord(std::string_view archive) {
  constexpr size_t kRecordBytes = 22;
  constexpr size_t kMaxCommentBytes = 0xffff;
  for (size_t after = 0; after <= kMaxCommentBytes && after + kRecordBytes <= archive.size();
       ++after) {
    const size_t start = archive.size() - after - kRecordBytes;
    const std::string_view record = archive.substr(start, kRecordBytes);
    if (record.starts_with(zip::kEnd) &&
        FromLittleEndian(record.substr(kRecordBytes - 2)) <= after) {
      return start;
    }
  }
  Fail("the zip archive has no end record; it may be truncated");
}

std::string_view FindDirectory(std::string_view archive) {
  constexpr size_t kLocatorBytes = 20;
  const size_t end = FindEndRecord(archive);
  const bool zip64 =
      end >= kLocatorBytes && archive.substr(end - kLocatorBytes).starts_with(zip::kEnd64Locator);
  Fields record(archive, end);
  if (zip64) {
    Fields locator(archive, end - kLocatorBytes);
    locator.Take(8);  // The signature and a disk number.
    record = Fields(archive, locator.Number(8));
    record.Expect(zip::kEnd64, "zip64 end record");
  }
  record.Take(zip64 ? 36 : 12);  // Up to the directory's size: versions, disks and counts.
  const uint64_t size = record.Number(zip64 ? 8 : 4);
  const uint64_t offset = record.Number(zip64 ? 8 : 4);
  return Fields(archive, offset).Take(size);
}

void ReadZip64Sizes(Fields extras, ZipEntry& entry) {
  while (extras.Has(4)) {
    const uint64_t tag = extras.Number(2);
    Fields extra(extras.Take(extras.Number(2)));
    if (tag != zip::kZip64Tag) continue;
    for (uint64_t* value : {&entry.size, &entry.packed_size, &entry.offset}) {
      if (*value == zip::kSeeZip64) *value = extra.Number(8);
    }
  }
}

// The directory repeats the sizes of the local header, and has them even if they came only after
// the member, in a data descriptor. So neither of those is needed.
std::string_view PackedBytes(std::string_view archive, const ZipEntry& entry) {
  Fields header(archive, entry.offset);
  header.Expect(zip::kLocalHeader, "member header");
  header.Take(22);
  const uint64_t name_size = header.Number(2);
  header.Take(name_size + header.Number(2));
  return header.Take(entry.packed_size);
}

std::string MethodName(uint64_t method) {
  if (method == 12) return "bzip2";
  if (method == 14) return "LZMA";
  return method == 93 ? "zstd" : Concat("method ", method);
}

class Member final : public ByteSource {
 public:
  Member(std::string_view packed, const ZipEntry& entry) : packed_(packed), entry_(entry) {
    if (deflated() && inflateInit2(&stream_, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  ~Member() override {
    if (deflated()) inflateEnd(&stream_);
  }

 private:
  bool deflated() const { return entry_.method == zip::kDeflated; }

  int64_t PlausibleSize() const override {
    constexpr int64_t kUsualRatio = 4;
    return std::ssize(packed_) * (deflated() ? kUsualRatio : 1);
  }

  size_t ReadSome(std::span<char> buffer) override {
    const size_t count = deflated() ? Inflate(buffer) : Copy(buffer);
    crc_ = crc32_z(crc_, reinterpret_cast<const Bytef*>(buffer.data()), count);
    size_ += count;
    if (size_ > entry_.size) {
      Fail("it is longer than the ", entry_.size, " bytes that the archive's directory says");
    }
    if (count > 0) return count;
    if (size_ < entry_.size) {
      Fail("it has ", size_, " bytes, and the archive's directory says ", entry_.size);
    }
    if (crc_ != entry_.crc) Fail("its CRC is wrong, so the file is damaged");
    return 0;
  }

  size_t Copy(std::span<char> buffer) {
    const size_t count = packed_.copy(buffer.data(), buffer.size());
    packed_.remove_prefix(count);
    return count;
  }

  size_t Inflate(std::span<char> buffer) {
    constexpr size_t kMaxStep = size_t{1} << 30;  // zlib counts in 32 bits.
    const auto room = static_cast<uInt>(std::min(buffer.size(), kMaxStep));
    stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream_.avail_out = room;
    while (!ended_ && stream_.avail_out == room) {
      const auto offered = static_cast<uInt>(std::min(packed_.size(), kMaxStep));
      stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed_.data()));
      stream_.avail_in = offered;
      const int status = inflate(&stream_, Z_NO_FLUSH);
      packed_.remove_prefix(offered - stream_.avail_in);
      ended_ = status == Z_STREAM_END;
      if (status == Z_MEM_ERROR) throw std::bad_alloc();
      if (status == Z_BUF_ERROR) Fail("its compressed data are truncated");
      if (status != Z_OK && !ended_) {
        Fail("its compressed data are corrupt: ",
             stream_.msg != nullptr ? stream_.msg : zError(status));
      }
    }
    return room - stream_.avail_out;
  }

  std::string_view packed_;  // What is left of them.
  ZipEntry entry_;
  z_stream stream_{};
  bool ended_ = false;
  uint64_t size_ = 0;
  uLong crc_ = 0;
};

}  // namespace

ZipReader::ZipReader(std::string_view archive, uint64_t file_bytes)
    : archive_(archive), file_bytes_(file_bytes) {
  for (Fields directory(FindDirectory(archive)); directory.Has(1);) {
    ZipEntry entry;
    directory.Expect(zip::kDirectoryEntry, "directory");
    directory.Take(4);  // Versions.
    entry.flags = directory.Number(2);
    entry.method = directory.Number(2);
    directory.Take(4);  // Time and date.
    entry.crc = directory.Number(4);
    entry.packed_size = directory.Number(4);
    entry.size = directory.Number(4);
    const uint64_t name_size = directory.Number(2);
    const uint64_t extra_size = directory.Number(2);
    const uint64_t comment_size = directory.Number(2);
    directory.Take(8);  // Disk and attributes.
    entry.offset = directory.Number(4);
    const std::string_view name = directory.Take(name_size);
    ReadZip64Sizes(Fields(directory.Take(extra_size)), entry);
    directory.Take(comment_size);
    entries_[name] = entry;  // As in Python, a member that was appended replaces its namesake.
  }
}

std::vector<std::string_view> ZipReader::Names() const {
  std::vector<std::string_view> names;
  names.reserve(entries_.size());
  for (const auto& [name, entry] : entries_) names.push_back(name);
  return names;
}

std::unique_ptr<ByteSource> ZipReader::Open(std::string_view name) const {
  constexpr uint64_t kEncrypted = 1;
  const auto found = entries_.find(name);
  if (found == entries_.end()) Fail("the archive has no such member");
  const ZipEntry& entry = found->second;
  if ((entry.flags & kEncrypted) != 0) Fail("it is encrypted");
  if (entry.method != zip::kStored && entry.method != zip::kDeflated) {
    Fail("it is compressed with ", MethodName(entry.method),
         "; phi reads stored and deflated members");
  }
  if (entry.method == zip::kDeflated && ExpandsTooFar(file_bytes_, entry.size))
    Fail(ExpansionCause());
  return std::make_unique<Member>(PackedBytes(archive_, entry), entry);
}

}  // namespace phi::io::numpy
