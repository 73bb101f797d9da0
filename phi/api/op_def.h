#pragma once

// The constant description of an op that the generator writes, and that `Call` runs.

#include <array>
#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <variant>

#include "phi/api/argument_type.h"
#include "phi/backends/cpu/context.h"
#include "phi/backends/cpu/pointwise_loop.h"
#include "phi/backends/gpu/context.h"
#include "phi/backends/gpu/formula.h"
#include "phi/core/export.h"
#include "phi/core/layout.h"
#include "phi/core/place.h"

namespace phi {

class Attribute;
struct Invocation;
struct Replacement;

namespace detail {

struct Gradient;
struct OpDef;

struct Parameter {
  std::string_view name;
  ArgumentType type;
  /// It takes part in choosing the kernel's dtype, and a tensor is promoted to that.
  bool sets_dtype = false;
  /// A tensor is converted to the kernel's dtype, which others choose.
  bool follows_dtype = false;
  /// It reaches the kernel as it is: not made contiguous, coalesced or promoted.
  bool as_is = false;
  /// `no_need_buffer`: its elements are not read, so it may be a placeholder.
  bool metadata_only = false;
  bool is_optional = false;
  Attribute (*default_value)() = nullptr;

  constexpr bool is_tensor() const { return type <= ArgumentType::kTensorList; }
};

struct Result {
  std::string_view name;
  bool is_list = false;
  /// The kernel makes it a view, so the caller allocates nothing.
  bool is_view = false;
  /// InferMeta may leave it untouched. The kernel then gets null, and the caller an undefined
  /// tensor.
  bool is_optional = false;
  bool is_intermediate = false;
  /// The parameter that the in-place form writes it into.
  int updates = -1;
};

/// The arguments and outputs of one call, by position in the spec. Whoever fills a frame and the
/// generated function that reads it agree on the types: API types for a composite, kernel types for
/// a kernel, and `MetaTensor` for InferMeta.
struct Frame {
  const void* const* arguments;
  void* const* outputs;
  const ContextBase* device_context = nullptr;

  template <typename T>
  const T& get(int position) const {
    return *get_if<T>(position);
  }
  template <typename T>
  const T* get_if(int position) const {
    return static_cast<const T*>(arguments[position]);
  }
  template <typename T>
  T* output(int position) const {
    return static_cast<T*>(outputs[position]);
  }
  template <typename DeviceContext>
  const DeviceContext& context() const {
    return *static_cast<const DeviceContext*>(device_context);
  }
};

using FrameFunction = void (*)(const Frame& frame);

/// The kernels of one variant, by back end and dtype.
class KernelTable {
 public:
  struct Entry {
    Backend backend;
    DataType dtype;
    FrameFunction kernel;
  };

  constexpr KernelTable(std::initializer_list<Entry> entries) {
    for (const Entry& entry : entries) kernels_[Index(entry.backend, entry.dtype)] = entry.kernel;
  }

  /// Null if there is none.
  constexpr FrameFunction Find(Backend backend, DataType dtype) const {
    const bool valid = static_cast<size_t>(dtype) < kNumDataTypes;
    return valid ? kernels_[Index(backend, dtype)] : nullptr;
  }

 private:
  static constexpr size_t Index(Backend backend, DataType dtype) {
    return static_cast<size_t>(backend) * kNumDataTypes + static_cast<size_t>(dtype);
  }

  std::array<FrameFunction, kNumBackends * kNumDataTypes> kernels_{};
};

/// A list of formats, short enough to be a value.
class Formats {
 public:
  constexpr Formats(std::initializer_list<Format> formats) {
    for (const Format format : formats) bits_ |= static_cast<uint64_t>(format) << (2 * size_++);
  }
  constexpr int size() const { return size_; }
  constexpr Format operator[](int i) const { return static_cast<Format>((bits_ >> (2 * i)) & 3); }

 private:
  uint64_t bits_ = 0;
  int size_ = 0;
};

/// The kernels for one combination of formats.
struct Variant {
  Formats inputs;  // One per tensor parameter.
  Formats outputs;
  KernelTable kernels;
};

struct WrittenKernels {
  FrameFunction infer_meta;
  std::span<const Variant> variants;
  /// The kernel's dtype if no argument sets it.
  DataType default_dtype = DataType::UNDEFINED;
  /// The `Place` parameter that picks the back end, if the inputs do not.
  int place_parameter = -1;
  /// `all_kernels_must_compute_runtime_shape`
  bool kernels_compute_shape = false;
};

class DataTypeSet {
 public:
  constexpr DataTypeSet(std::initializer_list<DataType> dtypes) {
    for (const DataType dtype : dtypes) bits_ |= 1U << static_cast<unsigned>(dtype);
  }
  constexpr bool contains(DataType dtype) const {
    return (bits_ >> static_cast<unsigned>(dtype) & 1U) != 0;
  }

 private:
  unsigned bits_ = 0;
};

/// A tensor parameter that does not set the dtype is a condition, and must be bool.
struct Formula {
  cpu::PointwiseLoop (*find_loop)(DataType compute_type);
  DataTypeSet dtypes;
  /// Null, and no dtypes, in a build without CUDA.
  gpu::FormulaLauncher (*find_launcher)(DataType dtype) = nullptr;
  DataTypeSet gpu_dtypes = {};
  /// The time that an element takes, in additions.
  int cost = 1;
  bool gives_bool = false;
  /// The body of its GPU definition's `Apply`, for kernels that are compiled at run time.
  std::string_view gpu_source = {};

  constexpr bool Has(Backend backend, DataType dtype) const {
    return (backend == Backend::CPU ? dtypes : gpu_dtypes).contains(dtype);
  }
};

/// An op made of other ops.
struct Composite {
  FrameFunction body;
  /// The body calls no op, and takes placeholders too. A recorder gets the call whole.
  bool is_opaque = false;
};

struct InputGradient {
  /// Of the forward op.
  int parameter;
  /// A bit for each parameter of the gradient op whose elements this gradient needs.
  uint64_t reads;
};

PHI_API void RunGradient(const Invocation& call, const Gradient& gradient);

/// The gradient of an op. `GradientLayout` tells what its parameters are.
struct Gradient {
  const OpDef* forward;
  /// One for each result.
  std::span<const InputGradient> inputs;
  /// It gets null for a result that nobody wants. Without a body, the gradient is that of the parts
  /// of a composite.
  FrameFunction body = nullptr;
  /// Null where a trimmed build leaves the gradient out. Named here, so that a program without
  /// gradients links none of their machinery.
  void (*run)(const Invocation& call, const Gradient& gradient) = &RunGradient;
};

struct OpDef {
  /// "add", "sparse.matmul" or "my.swish_beta"
  std::string_view name;
  std::span<const Parameter> parameters;
  std::span<const Result> results;
  std::variant<WrittenKernels, Formula, Composite, Gradient> implementation;
  std::string_view doc = {};
  bool declares_cpu = false;
  bool declares_gpu = false;
  /// The sparse op of the same name, if there is one.
  const OpDef* sparse_namesake = nullptr;
  /// Of a sparse op: on finite data it equals its dense namesake, which hands sparse inputs to it.
  bool same_as_dense = false;
  const OpDef* gradient = nullptr;

  /// It starts true for the ops that `used_ops` lists.
  mutable std::atomic<bool> awaits_first_call = false;
  /// The kernels that plug-ins have given it.
  mutable std::atomic<const Replacement*> replacements = nullptr;

  bool is_replaced() const { return replacements.load(std::memory_order_relaxed) != nullptr; }
  constexpr bool only_in_place() const { return name.ends_with('_'); }
};

}  // namespace detail
}  // namespace phi
