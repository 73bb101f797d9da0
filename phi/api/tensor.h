#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "phi/core/dense_tensor.h"
#include "phi/core/export.h"
#include "phi/core/scalar.h"
#include "phi/core/sparse_tensor.h"

namespace phi {

/// One of the classes that kernels work on.
template <typename T>
concept KernelTensor = std::same_as<T, DenseTensor> || std::same_as<T, SparseCooTensor> ||
                       std::same_as<T, SparseCsrTensor>;

class Recorder;

namespace detail {
/// What makes a tensor symbolic: it is the value with this number in what `recorder` has recorded.
struct RecordedValue {
  std::shared_ptr<Recorder> recorder;
  int value = 0;
};
}  // namespace detail

/// A handle to a dense or sparse tensor. Copies are shallow: they share the elements.
class PHI_API Tensor {
 public:
  /// An undefined tensor, which can only be assigned to.
  Tensor() = default;

  template <KernelTensor T>
  explicit Tensor(T tensor) : impl_(Ref<Impl>::Make(std::move(tensor))) {}

  bool defined() const { return static_cast<bool>(impl_); }

  const Shape& shape() const;
  const Dims& dims() const { return meta().dims; }
  int rank() const { return dims().size(); }
  /// The product of the shape, for a sparse tensor too.
  int64_t numel() const { return shape().numel(); }
  DataType dtype() const { return meta().dtype; }
  DataLayout layout() const { return meta().layout; }
  Format format() const { return meta().format; }
  bool is_sparse() const { return format() != Format::DENSE; }
  /// Of a placeholder that stands for no tensor, it is undefined.
  Place place() const { return is_sparse() ? sparse().place() : elements().place(); }

  /// Of a dense tensor. Strides are in elements.
  Shape strides() const { return as<DenseTensor>().strides(); }
  bool is_contiguous() const { return as<DenseTensor>().is_contiguous(); }
  const LoD& lod() const;

  /// Of a sparse tensor. `nnz` counts stored entries, zeros and duplicates too.
  int64_t nnz() const;
  int sparse_dim() const { return sparse().sparse_dim(); }
  DataType index_dtype() const { return sparse().index_dtype(); }
  /// Whether the entries rise strictly in row-major order, as those of a CSR tensor always do.
  bool is_coalesced() const;
  /// Frees what kernels have cached on the pattern. They rebuild it when they need it.
  void release_caches() const { sparse().pattern().cache().Clear(); }

  /// True for index tensors, and for tensors over a `const` blob.
  bool is_read_only() const { return !is_placeholder() && elements().storage()->is_read_only(); }

  /// Whether it has metadata and no elements. See placeholder.h.
  bool is_placeholder() const { return !elements().initialized(); }

  /// Whether it is a placeholder that stands for a tensor of a `Program`. An op that is given one
  /// is recorded there, as are the functions below that make a tensor from this one.
  bool is_symbolic() const { return impl_ && impl_->recorded.recorder; }

  /// The first element of a dense tensor whose dtype is `T`, in the memory of `place()`. The others
  /// are at `strides()`.
  template <Element T>
  const T* data() const {
    return as<DenseTensor>().data<T>();
  }

  /// The same for writing. Read-only memory is never handed out: this handle is first rebound to a
  /// contiguous copy. `data<const T>()` only reads, and never copies.
  template <Element T>
  T* data() {
    if (!std::is_const_v<T> && is_read_only()) *this = clone();
    return const_cast<T*>(std::as_const(*this).data<T>());
  }

  /// The elements of a dense tensor whose dtype is `T`, in row-major order.
  template <Element T>
  std::vector<T> to_vector() const {
    const Tensor packed = to(CPUPlace()).contiguous();
    const T* first = packed.data<T>();
    return std::vector<T>(first, first + packed.numel());
  }

  /// The same elements under another tag.
  Tensor with_layout(DataLayout layout) const;
  /// The same elements, with their rows grouped into sequences.
  Tensor with_lod(LoD lod) const;

  /// A contiguous copy of the elements. A sparse copy shares the pattern.
  Tensor clone() const;
  /// This tensor if it is contiguous or sparse, else its `clone`.
  Tensor contiguous() const;
  /// This tensor if it is at `place`, else a contiguous copy there. A copy to the CPU waits for the
  /// current context's stream.
  Tensor to(Place place) const;

  /// See `phi::copy_`.
  Tensor& copy_(const Tensor& source);

  // What kernels and InferMeta functions see.

  const TensorMeta& meta() const {
    if (impl().recorded.recorder) [[unlikely]]
      Refresh();
    return *impl_->meta;
  }

  /// Internal.
  const detail::RecordedValue& recorded() const { return impl().recorded; }

  /// An error if the format is another.
  template <KernelTensor T>
  const T& as() const {
    const T* tensor = std::get_if<T>(&impl().tensor);
    if (tensor == nullptr) FailFormat(T::kFormat);
    return *tensor;
  }

  /// Null if the format is another, or the tensor is undefined.
  template <KernelTensor T>
  const T* as_if() const {
    return impl_ ? std::get_if<T>(&impl_->tensor) : nullptr;
  }

  /// Internal: the number that this tensor stands for, if its dtype could not hold it. See
  /// `NumberFor`.
  const std::optional<Scalar>& exact_number() const { return impl().number; }

  /// An error if the tensor is dense.
  const SparseTensor& sparse() const;

  /// A dense tensor itself, or the values of a sparse one.
  const DenseTensor& elements() const {
    return is_sparse() ? sparse().values() : as<DenseTensor>();
  }

 private:
  friend class NewTensor;
  friend class SpareTensors;

  struct Impl : RefCounted {
    template <KernelTensor T>
    explicit Impl(T value) : tensor(std::move(value)), meta(&std::get<T>(tensor).mutable_meta()) {}
    template <KernelTensor T>
    explicit Impl(std::in_place_type_t<T> type)
        : tensor(type), meta(&std::get<T>(tensor).mutable_meta()) {}

    std::variant<DenseTensor, SparseCooTensor, SparseCsrTensor> tensor;
    TensorMeta* meta;
    std::optional<Scalar> number;
    detail::RecordedValue recorded;

    /// May keep it for the thread's next small result. See spare_tensors.h.
    PHI_API static void Retire(Impl* impl) noexcept;
  };

  Impl& impl() const {
    if (!impl_) Fail("the tensor is undefined");
    return *impl_;
  }
  void Refresh() const;
  [[noreturn]] void FailFormat(Format wanted) const;

  Ref<Impl> impl_;
};

/// Makes `target` hold the elements of `source`, with its layout and LoD, and returns it.
///
/// A dense target is written in place: `source` is broadcast and converted to fit, and may overlap
/// it or be at another place. A sparse target is rebound to the source's pattern and a copy of its
/// values in the target's dtype, which if it is another coalesces them first; other handles stay as
/// they were. An undefined target becomes a clone.
PHI_API Tensor& copy_(Tensor& target, const Tensor& source);

/// The metadata and the elements; of a large tensor, those near its edges.
PHI_API std::string ToString(const Tensor& tensor);
PHI_API std::ostream& operator<<(std::ostream& stream, const Tensor& tensor);

}  // namespace phi
