#pragma once

#include <cstddef>
#include <deque>
#include <string_view>

#include "phi/core/export.h"
#include "phi/core/tensor_meta.h"

namespace phi {

/// What an InferMeta function reads and writes: a view of dense or sparse metadata.
class PHI_API MetaTensor {
 public:
  /// An optional input that was not given. It converts to false, and reading it is an error.
  MetaTensor() = default;

  /// `name` is what error messages call the tensor.
  explicit MetaTensor(TensorMeta* meta, std::string_view name = "the tensor")
      : meta_(meta), name_(name) {}

  /// An input, which must stay const.
  MetaTensor(const TensorMeta& meta, std::string_view name = "the tensor")
      : MetaTensor(const_cast<TensorMeta*>(&meta), name) {}

  explicit operator bool() const { return meta_ != nullptr; }
  std::string_view name() const { return name_; }

  const Dims& dims() const { return meta().dims; }
  int rank() const { return dims().size(); }
  Dim numel() const { return dims().numel(); }
  DataType dtype() const { return meta().dtype; }
  DataLayout layout() const { return meta().layout; }
  Format format() const { return meta().format; }
  bool is_sparse() const { return format() != Format::DENSE; }

  /// Empty for a sparse tensor.
  const LoD& lod() const;

  /// These three are errors for a dense tensor.
  int sparse_dim() const { return sparse().sparse_dim; }
  DataType index_dtype() const { return sparse().index_dtype; }
  Dim nnz() const { return sparse().nnz; }

  /// A shared pattern is given up unless it fits the new dims.
  void set_dims(const Dims& dims);
  void set_dtype(DataType dtype) { meta().dtype = dtype; }
  void set_layout(DataLayout layout) { meta().layout = layout; }
  void set_lod(LoD lod);
  void set_sparse_dim(int sparse_dim) { sparse().sparse_dim = sparse_dim; }
  void set_index_dtype(DataType dtype) { sparse().index_dtype = dtype; }
  /// Without this or `share_pattern`, nnz is open. Either way the kernel builds the pattern.
  void set_nnz(Dim nnz) { sparse().nnz = nnz; }

  /// Takes the dims, dtype, layout and LoD of `x`, and its pattern if the formats are the same.
  void share_meta(const MetaTensor& x);
  void share_dims(const MetaTensor& x) { set_dims(x.dims()); }
  void share_lod(const MetaTensor& x);
  /// Takes the pattern of `x`. The kernel then finds the values allocated, and only fills them.
  void share_pattern(const MetaTensor& x);

 private:
  TensorMeta& meta() const {
    if (meta_ == nullptr) Fail("an optional input that was not given has no metadata");
    return *meta_;
  }
  SparseTensorMeta& sparse() const;

  TensorMeta* meta_ = nullptr;
  std::string_view name_;
};

/// A `Tensor[]` output, whose length InferMeta sets by appending to it.
class MetaTensorList {
 public:
  explicit MetaTensorList(std::string_view name = "the list") : name_(name) {}

  /// Adds a dense tensor. The view stays valid while the list grows.
  MetaTensor append() { return MetaTensor(&metas_.emplace_back(), name_); }

  size_t size() const { return metas_.size(); }
  const DenseTensorMeta& operator[](size_t index) const { return metas_.at(index); }

 private:
  std::string_view name_;
  std::deque<DenseTensorMeta> metas_;
};

}  // namespace phi
