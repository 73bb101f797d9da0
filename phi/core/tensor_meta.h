#pragma once

// Everything about a tensor but its elements.

#include <cstdint>
#include <memory>

#include "phi/core/data_type.h"
#include "phi/core/dim.h"
#include "phi/core/layout.h"
#include "phi/core/lod.h"
#include "phi/core/place.h"

namespace phi {

class SparsePattern;

/// What tensors of all formats have. `format` tells which of the two below this is.
struct TensorMeta {
  Dims dims;
  DataType dtype = DataType::UNDEFINED;
  /// Of a sparse tensor: the layout of the dense tensor that it stands for.
  DataLayout layout = DataLayout::NCHW;
  Format format;
  /// Of a tensor without storage: where its elements would be, if that is known.
  Place place;

 protected:
  explicit TensorMeta(Format format) : format(format) {}
};

struct DenseTensorMeta : TensorMeta {
  DenseTensorMeta() : TensorMeta(Format::DENSE) {}
  DenseTensorMeta(const Dims& sizes, DataType type, DataLayout tag = DataLayout::NCHW)
      : DenseTensorMeta() {
    dims = sizes;
    dtype = type;
    layout = tag;
  }

  /// In elements, one per axis, or none if the tensor is contiguous. They may be 0 or negative.
  Shape strides;
  /// Bytes from the start of the storage to the first element.
  int64_t offset = 0;
  LoD lod;
};

struct SparseTensorMeta : TensorMeta {
  explicit SparseTensorMeta(Format format) : TensorMeta(format) {}

  /// How many leading axes the pattern indexes. Each entry holds a dense block of the others.
  int sparse_dim = 0;
  DataType index_dtype = DataType::INT64;
  Dim nnz = Dim::Unknown();
  /// Null at compile time, and in an output whose pattern the kernel has yet to build.
  std::shared_ptr<const SparsePattern> pattern;
  /// Internal: what a program knows instead: tensors with one label, other than 0, will share a
  /// pattern. The label is odd if that will be coalesced, and coalescing it gives `pattern_label |
  /// 1`.
  uint64_t pattern_label = 0;
};

}  // namespace phi
