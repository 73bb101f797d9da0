#include "phi/io/numpy.h"

#include <algorithm>
#include <limits>
#include <string>
#include <string_view>

#include "phi/api/recorder.h"
#include "phi/io/atomic_file.h"
#include "phi/io/input_stream.h"
#include "phi/io/numpy/npy.h"
#include "phi/io/numpy/npy_header.h"
#include "phi/io/numpy/sparse_npz.h"

namespace phi::io {
namespace numpy {
namespace {

namespace fs = std::filesystem;

// A file whose first bytes can be looked at before they are read, even if it is a pipe.
class FileSource final : public ByteSource {
 public:
  explicit FileSource(const fs::path& path) : stream_(path) {
    std::error_code error;
    const uintmax_t size = fs::file_size(path, error);
    if (!error) size_ = static_cast<int64_t>(size);
  }

  /// Only before anything is read.
  std::string Peek(size_t count) {
    peeked_ = ReadText(count);
    return peeked_;
  }

  uint64_t bytes_read() const { return stream_.file_bytes(); }

 private:
  size_t ReadSome(std::span<char> buffer) override {
    if (peeked_.empty()) return stream_.Read(buffer);
    const size_t count = peeked_.copy(buffer.data(), buffer.size());
    peeked_.erase(0, count);
    return count;
  }
  int64_t PlausibleSize() const override { return size_; }

  InputStream stream_;
  int64_t size_ = 0;
  std::string peeked_;
};

Tensor Load(FileSource& file) {
  const std::string start = file.Peek(kNpyMagic.size());
  if (start == kNpyMagic) return ReadNpy(file);
  if (start.starts_with("PK")) {
    const Bytes archive = file.ReadUpTo(std::numeric_limits<int64_t>::max());
    return ReadSparseNpz(ZipReader(archive.view(), file.bytes_read()));
  }
  if (start.empty()) Fail("the file is empty");
  if (start.starts_with('\x80')) Fail("it looks like a pickle, and phi never loads pickles");
  if (start.starts_with('%')) Fail("it looks like Matrix Market; use read_matrix_market");
  Fail("it is neither .npy nor .npz: it starts with ", Quoted(start));
}

void RequireSuffix(const fs::path& path, Format format) {
  std::string suffix = path.extension();
  for (char& letter : suffix) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  const std::string_view own = format == Format::DENSE ? ".npy" : ".npz";
  for (const std::string_view known : {".npy", ".npz", ".mtx", ".gz", ".zip"}) {
    if (suffix == known && suffix != own) {
      Fail("the name ends in ", suffix, ", but a ", format, " tensor is saved as ", own,
           suffix == ".mtx" ? "; see write_matrix_market" : "");
    }
  }
}

void RequireSavable(const fs::path& path, const Tensor& tensor) try {
  if (!tensor.defined()) Fail("the tensor is undefined");
  RequireSuffix(path, tensor.format());
  tensor.is_sparse() ? RequireFitsSparseNpz(tensor) : RequireFitsNpy(tensor);
} catch (const Error& error) {
  Fail(path.native(), ": cannot save: ", error.what());
}

}  // namespace
}  // namespace numpy

Tensor load(const std::filesystem::path& path) {
  const RecorderScope direct(nullptr);
  numpy::FileSource file(path);
  try {
    return numpy::Load(file);
  } catch (const Error& error) {
    Fail(path.native(), ": ", error.what());
  }
}

void save(const std::filesystem::path& path, const Tensor& tensor) {
  RequireFileName(path);
  numpy::RequireSavable(path, tensor);
  const RecorderScope direct(nullptr);
  const Tensor packed = tensor.to(CPUPlace()).contiguous();
  AtomicFile file(path);
  if (packed.is_sparse()) {
    numpy::WriteSparseNpz(packed, file);
  } else {
    file.Write(numpy::NpyHeaderOf(packed));
    file.Write(numpy::ElementBytes(packed));
  }
  file.Commit();
}

}  // namespace phi::io
