#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "phi/api/context.h"
#include "phi/api/recorder.h"
#include "phi/backends/cpu/parallel.h"
#include "phi/io/atomic_file.h"
#include "phi/io/expansion.h"
#include "phi/io/matrix_market.h"
#include "phi/io/matrix_market/values.h"

namespace phi::io {
namespace mtx {
namespace {

// Pieces are printed in parallel, a batch at a time. Their size is fixed, so that the bytes of a
// compressed file do not depend on the number of threads.
constexpr int64_t kPieceEntries = int64_t{1} << 14;
constexpr int64_t kBatchPieces = 64;

constexpr size_t kMaxIndexChars = 20;
constexpr size_t kMaxLineChars = 2 * (kMaxIndexChars + 1) + kMaxValueChars + 1;

// One gzip member. Members in a row are a gzip file.
std::string Gzip(std::string text, int strategy = Z_DEFAULT_STRATEGY) {
  constexpr int kGzipFormat = MAX_WBITS + 16;
  constexpr int kMemoryLevel = 8;
  constexpr size_t kWrapperBytes = 18;
  std::string member(compressBound(text.size()) + kWrapperBytes, '\0');
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipFormat, kMemoryLevel,
                   strategy) != Z_OK) {
    throw std::bad_alloc();
  }
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(member.data());
  stream.avail_out = static_cast<uInt>(member.size());
  const int status = deflate(&stream, Z_FINISH);
  member.resize(stream.total_out);
  deflateEnd(&stream);
  if (status != Z_STREAM_END) Fail("zlib cannot compress: ", zError(status));
  // The reader would refuse a long file of such members. Without matches, text shrinks 8 times at
  // most.
  if (text.size() > kMostExpansion * member.size()) return Gzip(std::move(text), Z_HUFFMAN_ONLY);
  return member;
}

std::string_view FieldName(DataType dtype) {
  if (KindOf(dtype) == NumberKind::kComplex) return "complex";
  return KindOf(dtype) == NumberKind::kFloating ? "real" : "integer";
}

// The text of a matrix, any part of it on demand.
class Printer {
 public:
  explicit Printer(const Tensor& matrix)
      : matrix_(matrix),
        rows_(matrix.shape()[0]),
        cols_(matrix.shape()[1]),
        values_(matrix.elements()),
        print_(PrinterFor(matrix.dtype())) {}

  int64_t entries() const { return values_.numel(); }

  std::string Head() const {
    const bool sparse = matrix_.is_sparse();
    return Concat("%%MatrixMarket matrix ", sparse ? "coordinate " : "array ",
                  FieldName(matrix_.dtype()), " general\n", rows_, ' ', cols_,
                  sparse ? Concat(' ', entries()) : "", '\n');
  }

  std::string Lines(int64_t begin, int64_t end) const {
    if (begin == end) return {};
    const Buffer<char> text = ctx_.Scratch<char>((end - begin) * int64_t{kMaxLineChars});
    if (!matrix_.is_sparse()) return {text.data(), PrintDense(begin, end, text.data())};
    return {text.data(), VisitIndexType(matrix_.index_dtype(), [&]<typename Index>(Index) {
              return matrix_.format() == Format::COO ? PrintCoo<Index>(begin, end, text.data())
                                                     : PrintCsr<Index>(begin, end, text.data());
            })};
  }

 private:
  char* PrintDense(int64_t begin, int64_t end, char* text) const {
    const Shape strides = values_.strides();
    for (int64_t i = begin; i < end; ++i) {
      text = PrintValue(i % rows_ * strides[0] + i / rows_ * strides[1], text);
    }
    return text;
  }

  // With one sparse axis, each index stands for a whole row of values.
  template <typename Index>
  char* PrintCoo(int64_t begin, int64_t end, char* text) const {
    const auto* rows = matrix_.as<SparseCooTensor>().indices().data<Index>();
    const Index* cols = rows + matrix_.nnz();
    const bool whole_rows = matrix_.sparse_dim() == 1;
    for (int64_t i = begin; i < end; ++i) {
      text = whole_rows ? PrintEntry(rows[i / cols_], i % cols_, i, text)
                        : PrintEntry(rows[i], cols[i], i, text);
    }
    return text;
  }

  template <typename Index>
  char* PrintCsr(int64_t begin, int64_t end, char* text) const {
    const auto* crows = matrix_.as<SparseCsrTensor>().crows().data<Index>();
    const auto* cols = matrix_.as<SparseCsrTensor>().cols().data<Index>();
    int64_t row = std::upper_bound(crows, crows + rows_, begin) - crows - 1;
    for (int64_t i = begin; i < end; ++i) {
      while (crows[row + 1] <= i) ++row;
      text = PrintEntry(row, cols[i], i, text);
    }
    return text;
  }

  char* PrintEntry(int64_t row, int64_t col, int64_t offset, char* text) const {
    for (const int64_t index : {row, col}) {
      text = std::to_chars(text, text + kMaxIndexChars, index + 1).ptr;
      *text++ = ' ';
    }
    return PrintValue(offset, text);
  }

  char* PrintValue(int64_t offset, char* text) const {
    text = print_(values_.bytes() + offset * SizeOf(values_.dtype()), text);
    *text++ = '\n';
    return text;
  }

  const CPUContext& ctx_ = Context::current().cpu();
  const Tensor& matrix_;
  int64_t rows_;
  int64_t cols_;
  const DenseTensor& values_;
  ValuePrinter print_;
};

void Write(const Printer& printer, bool compress, AtomicFile& file) {
  const int64_t pieces = std::max<int64_t>(CeilDiv(printer.entries(), kPieceEntries), 1);
  for (int64_t first = 0; first < pieces; first += kBatchPieces) {
    std::vector<std::string> batch(std::min(kBatchPieces, pieces - first));
    parallel_for(Context::current().cpu(), std::ssize(batch), 1, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) {
        const int64_t start = (first + i) * kPieceEntries;
        std::string text = printer.Lines(start, std::min(start + kPieceEntries, printer.entries()));
        if (start == 0) text.insert(0, printer.Head());
        batch[i] = compress ? Gzip(std::move(text)) : std::move(text);
      }
    });
    for (const std::string& bytes : batch) file.Write(bytes);
  }
}

}  // namespace
}  // namespace mtx

void write_matrix_market(const std::filesystem::path& path, const Tensor& matrix) {
  if (!matrix.defined()) Fail("write_matrix_market: matrix is undefined");
  if (matrix.is_placeholder())
    Fail("write_matrix_market: matrix is a placeholder, and has no elements");
  const RecorderScope direct(nullptr);
  if (matrix.rank() != 2) {
    Fail("write_matrix_market: matrix has shape ", matrix.shape(), "; it must have 2 axes");
  }
  const Tensor on_cpu = matrix.to(CPUPlace());
  AtomicFile file(path);
  mtx::Write(mtx::Printer(on_cpu), path.native().ends_with(".gz"), file);
  file.Commit();
}

}  // namespace phi::io
