#include "phi/io/numpy/sparse_npz.h"

#include <algorithm>
#include <string>
#include <vector>

#include "phi/api/from_memory.h"
#include "phi/io/numpy/npy.h"
#include "phi/io/numpy/scipy_formats.h"
#include "phi/io/numpy/zip_writer.h"
#include "phi/ops/creation.h"
#include "phi/ops/joining.h"
#include "phi/ops/shape.h"
#include "phi/ops/sparse/construction.h"

namespace phi::io::numpy {
namespace {

// Our one addition to SciPy's members. SciPy ignores it.
constexpr std::string_view kLayoutMember = "phi_layout.npy";

// Reads an archive's arrays, and names the member in any error.
class Members {
 public:
  explicit Members(const ZipReader& archive) : archive_(archive) {}

  bool Has(std::string_view name) const { return archive_.Has(name); }

  std::string String(std::string_view name) const { return Read(name, ReadNpyString); }

  Tensor Array(std::string_view name, int rank) const {
    Tensor array = Read(name, ReadNpy);
    if (array.rank() != rank) {
      Fail(name, ": it has shape ", array.shape(), "; it must have rank ", rank);
    }
    return array;
  }

  Tensor Integers(std::string_view name, int rank = 1) const {
    const Tensor array = Array(name, rank);
    if (KindOf(array.dtype()) != NumberKind::kInteger) {
      Fail(name, ": it has dtype ", array.dtype(), "; it must hold integers");
    }
    return array.dtype() < DataType::INT32 ? cast(array, DataType::INT32) : array;
  }

 private:
  template <typename Result>
  Result Read(std::string_view name, Result (*read)(ByteSource&)) const try {
    return read(*archive_.Open(name));
  } catch (const Error& error) {
    Fail(name, ": ", error.what());
  }

  const ZipReader& archive_;
};

Shape ReadShape(const Members& members) {
  const Tensor sizes = members.Integers("shape.npy");
  if (sizes.numel() < 1 || sizes.numel() > kMaxRank) {
    Fail("shape.npy: it has ", sizes.numel(), " sizes; a sparse tensor has 1 to ", kMaxRank);
  }
  const Shape shape = cast(sizes, DataType::INT64).to_vector<int64_t>();
  if (std::ranges::min(shape) < 0) Fail("shape.npy: the shape ", shape, " has a negative size");
  return shape;
}

DataLayout ReadLayout(const Members& members) {
  using enum DataLayout;
  if (!members.Has(kLayoutMember)) return NCHW;
  const std::string name = members.String(kLayoutMember);
  for (const DataLayout layout : {NCHW, NHWC, NCDHW, NDHWC}) {
    if (name == ToString(layout)) return layout;
  }
  Fail(kLayoutMember, ": the layout ", Quoted(name), " is unknown");
}

Tensor ReadCoordinates(const Members& members) {
  if (members.Has("coords.npy")) return members.Integers("coords.npy", 2);
  const Tensor row = members.Integers("row.npy");
  const Tensor col = members.Integers("col.npy");
  if (row.numel() != col.numel()) {
    Fail("row has length ", row.numel(), " and col has ", col.numel(), "; they must be equal");
  }
  return reshape(concat({row, col}), {2, row.numel()});
}

Compressed ReadCompressed(const Members& members, int data_rank = 1) {
  return {members.Integers("indptr.npy"), members.Integers("indices.npy"),
          members.Array("data.npy", data_rank)};
}

Tensor ReadEntries(const Members& members) {
  const std::string format = members.String("format.npy");
  const Shape shape = ReadShape(members);
  if (format == "coo") {
    const Tensor indices = ReadCoordinates(members);
    return sparse::sparse_coo_tensor(members.Array("data.npy", 1), indices, shape);
  }
  if (format == "csr" && shape.size() == 1) {
    return CooFromCsrVector(ReadCompressed(members), shape[0]);
  }
  if (format != "csr" && format != "csc" && format != "bsr" && format != "dia") {
    Fail("the sparse format is ", Quoted(format), "; phi reads coo, csr, csc, bsr and dia");
  }
  if (shape.size() != 2) Fail("a ", format, " matrix cannot have the shape ", shape);
  if (format == "csr") {
    const auto [indptr, indices, data] = ReadCompressed(members);
    return sparse::sparse_csr_tensor(indptr, indices, data, shape);
  }
  if (format == "csc") return CooFromCsc(ReadCompressed(members), shape[0], shape[1]);
  if (format == "bsr") return CooFromBsr(ReadCompressed(members, 3), shape[0], shape[1]);
  const Tensor offsets = members.Integers("offsets.npy");
  return CooFromDia(offsets, members.Array("data.npy", 2), shape[0], shape[1]);
}

[[noreturn]] void RefuseOtherArchive(const ZipReader& archive) {
  constexpr size_t kMaxListed = 5;
  const std::vector<std::string_view> names = archive.Names();
  std::vector<std::string> listed;
  for (size_t i = 0; i < std::min(names.size(), kMaxListed); ++i) {
    listed.push_back(Quoted(names[i]));
  }
  if (names.size() > kMaxListed) listed.push_back(Concat(names.size() - kMaxListed, " more"));
  Fail("the archive holds ", names.empty() ? "nothing" : Enumerate(listed),
       ", but no format.npy; phi reads the .npz of scipy.sparse.save_npz, not of numpy.savez");
}

}  // namespace

Tensor ReadSparseNpz(const ZipReader& archive) {
  if (!archive.Has("format.npy")) RefuseOtherArchive(archive);
  const Members members(archive);
  return ReadEntries(members).with_layout(ReadLayout(members));
}

void RequireFitsSparseNpz(const Tensor& x) {
  if (IsHalf(x.dtype())) {
    Fail("SciPy has no sparse ", x.dtype(), "; cast the values to float32, which is exact");
  }
  if (x.format() == Format::CSR && x.rank() != 2) {
    Fail("SciPy has no batched CSR, and the shape is ", x.shape(),
         "; convert it with sparse::to_sparse_coo");
  }
  if (x.format() == Format::COO && x.sparse_dim() != x.rank()) {
    Fail("SciPy has no hybrid COO, and the shape ", x.shape(), " has sparse_dim ", x.sparse_dim(),
         "; save sparse::indices and sparse::values apart");
  }
}

void WriteSparseNpz(const Tensor& x, AtomicFile& file) {
  ZipWriter archive(file);
  const auto add = [&](std::string_view name, const DenseTensor& elements) {
    const Tensor array(elements);
    archive.Add(name, {NpyHeaderOf(array), ElementBytes(array)});
  };
  if (const auto* csr = x.as_if<SparseCsrTensor>()) {
    add("indices.npy", csr->cols());
    add("indptr.npy", csr->crows());
  } else if (const DenseTensor& indices = x.as<SparseCooTensor>().indices(); x.rank() == 2) {
    add("row.npy", indices.Strided({x.nnz()}, {1}));
    add("col.npy", indices.Strided({x.nnz()}, {1}, x.nnz()));
  } else {
    add("coords.npy", indices);
  }
  archive.Add("format.npy", {EncodeNpyString(ToString(x.format()))});
  add("shape.npy", tensor<int64_t>(x.shape()).elements());
  add("data.npy", x.elements());
  add("_is_array.npy", tensor<bool>({true}, {}).elements());
  if (x.layout() != DataLayout::NCHW) {
    archive.Add(kLayoutMember, {EncodeNpyString(ToString(x.layout()))});
  }
  archive.Finish();
}

}  // namespace phi::io::numpy
