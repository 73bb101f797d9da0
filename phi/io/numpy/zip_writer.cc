#include "phi/io/numpy/zip_writer.h"

#include <zlib.h>

#include <algorithm>

#include "phi/io/numpy/byte_source.h"
#include "phi/io/numpy/zip_format.h"

namespace phi::io::numpy {
namespace {

constexpr uint64_t kZip64Version = 45;
constexpr uint64_t kMadeOnUnix = (3U << 8) | kZip64Version;
constexpr uint64_t kRegularFileMode = 0100644U << 16;
constexpr uint64_t kFirstOfJanuary1980 = 0x21;

std::string U16(uint64_t value) { return ToLittleEndian(value, 2); }
std::string U32(uint64_t value) { return ToLittleEndian(value, 4); }
std::string U64(uint64_t value) { return ToLittleEndian(value, 8); }

std::string Zip64Extra(std::string_view values) {
  return Concat(U16(zip::kZip64Tag), U16(values.size()), values);
}

}  // namespace

void ZipWriter::Add(std::string_view name, std::initializer_list<std::string_view> parts) {
  uint64_t size = 0;
  uLong crc = 0;
  for (const std::string_view part : parts) {
    if (part.empty()) continue;  // Given a null pointer, zlib would start afresh.
    size += part.size();
    crc = crc32_z(crc, reinterpret_cast<const Bytef*>(part.data()), part.size());
  }
  const std::string description =
      Concat(U16(kZip64Version), /*flags*/ U16(0), U16(zip::kStored), /*time*/ U16(0),
             U16(kFirstOfJanuary1980), U32(crc), /*packed size*/ U32(zip::kSeeZip64),
             /*size*/ U32(zip::kSeeZip64), U16(name.size()));
  const std::string sizes = U64(size) + U64(size);

  const std::string extra = Zip64Extra(sizes + U64(offset_));
  directory_ += Concat(zip::kDirectoryEntry, U16(kMadeOnUnix), description, U16(extra.size()),
                       /*comment size*/ U16(0), /*disk*/ U16(0), /*text flag*/ U16(0),
                       U32(kRegularFileMode), /*offset*/ U32(zip::kSeeZip64), name, extra);
  ++members_;

  const std::string local_extra = Zip64Extra(sizes);
  Write(Concat(zip::kLocalHeader, description, U16(local_extra.size()), name, local_extra));
  for (const std::string_view part : parts) Write(part);
}

void ZipWriter::Finish() {
  const uint64_t start = offset_;
  Write(directory_);
  const std::string end64 =
      Concat(U16(kMadeOnUnix), U16(kZip64Version), /*disks*/ U32(0), U32(0),
             /*on this disk*/ U64(members_), U64(members_), U64(directory_.size()), U64(start));
  const std::string locator =
      Concat(zip::kEnd64Locator, /*disk*/ U32(0), U64(offset_), /*disks*/ U32(1));
  Write(Concat(zip::kEnd64, U64(end64.size()), end64, locator));
  Write(Concat(zip::kEnd, /*disks*/ U16(0), U16(0), /*on this disk*/ U16(members_), U16(members_),
               U32(directory_.size()), U32(std::min(start, zip::kSeeZip64)),
               /*comment size*/ U16(0)));
}

void ZipWriter::Write(std::string_view bytes) {
  file_.Write(bytes);
  offset_ += bytes.size();
}

}  // namespace phi::io::numpy
