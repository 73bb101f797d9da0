// One call of a written kernel: choose it, prepare the inputs, run InferMeta, allocate the outputs,
// run it, and hand the results over.

#include <algorithm>
#include <array>
#include <forward_list>
#include <memory_resource>
#include <optional>
#include <utility>

#include "phi/api/call_memo.h"
#include "phi/api/debug_checks.h"
#include "phi/api/kernel_choice.h"
#include "phi/api/kernel_lists.h"
#include "phi/api/new_tensor.h"
#include "phi/api/prepare.h"
#include "phi/api/target.h"
#include "phi/backends/copy.h"
#include "phi/core/overlap.h"
#include "phi/core/pattern_check.h"

namespace phi {
namespace {

const void* KernelView(const Tensor& tensor) {
  if (tensor.format() == Format::COO) return &tensor.as<SparseCooTensor>();
  if (tensor.format() == Format::CSR) return &tensor.as<SparseCsrTensor>();
  return &tensor.as<DenseTensor>();
}

// Gives an output storage, if its metadata says how much.
void AllocateIfSized(const ContextBase& ctx, NewTensor& output) {
  if (!output.meta().dims.is_concrete()) return;
  if (!output.is_sparse()) return ctx.Alloc(&output.dense());
  SparseTensor& sparse = output.sparse();
  if (!sparse.meta().pattern) return;
  sparse.SetEntries(sparse.meta().pattern,
                    ctx.Empty(sparse.ValuesShape(sparse.nnz()), sparse.dtype()));
}

class KernelCall {
 public:
  KernelCall(const Invocation& call, const WrittenKernels& kernels, const KernelChoice& choice)
      : call_(call), kernels_(kernels), choice_(choice) {}

  void Run() {
    for (size_t position = 0; position < num_parameters_; ++position) BindArgument(position);
    for (size_t i = 0; i < num_results_; ++i) BindOutput(i);
    if (call_.metadata_only) return DeliverPlaceholders();
    if (choice_.place.is_gpu()) call_.ForEachOperand([&](const Tensor& used) { on_.Use(used); });
    if (kernels_.kernels_compute_shape) {
      ApplyRules([&] { RunChosenKernel(); });
    } else {
      call_.memo != nullptr ? InferMetaOnce(*call_.memo) : InferMeta();
      for (size_t i = 0; i < num_results_; ++i) PlaceOutput(i);
      RunChosenKernel();
    }
    auto results = Slots<PendingResult>(num_results_);
    for (size_t i = 0; i < num_results_; ++i) Collect(i, results[i]);
    if (kDebugChecks && kernels_.kernels_compute_shape) CompareWithInferMeta(results);
    DeliverResults(call_, results);
  }

 private:
  struct OutputSlot {
    NewTensor tensor;
    MetaTensor meta;
    std::unique_ptr<OutputList> list;
  };

  const Tensor* Prepared(const Tensor& tensor, const Parameter& parameter) {
    if (parameter.as_is) return &tensor;
    const bool converted = parameter.sets_dtype || parameter.follows_dtype;
    const DataType dtype = converted ? choice_.dtype : tensor.dtype();
    if (IsPrepared(tensor, dtype)) return &tensor;
    if (call_.metadata_only) return &temporaries_.emplace_front(PrepareMetadata(tensor, dtype));
    return &temporaries_.emplace_front(parameter.metadata_only ? PreparePattern(on_, tensor, dtype)
                                                               : Prepare(on_, tensor, dtype));
  }

  void DeliverPlaceholders() {
    InferMeta();
    auto results = Slots<PendingResult>(num_results_);
    for (size_t i = 0; i < num_results_; ++i) {
      OutputSlot& slot = outputs_[i];
      if (slot.list) {
        for (NewTensor& tensor : slot.list->tensors) tensor.meta().place = PlaceOfPlaceholders();
        results[i].list = slot.list->Finish();
      }
      slot.tensor.meta().place = PlaceOfPlaceholders();
      if (!IsLeftOut(i)) results[i].tensor = std::move(slot.tensor).Finish();
    }
    DeliverResults(call_, results);
  }

  Place PlaceOfPlaceholders() const { return choice_.place.is_gpu() ? choice_.place : Place(); }

  // Whether InferMeta made nothing of an optional result.
  bool IsLeftOut(size_t i) {
    return call_.op.results[i].is_optional &&
           outputs_[i].tensor.meta().dtype == DataType::UNDEFINED;
  }

  int TensorsBefore(size_t position) const {
    return static_cast<int>(
        std::ranges::count_if(call_.op.parameters.first(position), &Parameter::is_tensor));
  }

  void Note(const Tensor& ready) {
    if (call_.memo != nullptr && ready.is_sparse())
      sparse_inputs_.push_back(&ready.sparse().meta());
  }

  void BindArgument(size_t position) {
    const Parameter& parameter = call_.op.parameters[position];
    if (!parameter.is_tensor()) {
      kernel_arguments_[position] = meta_arguments_[position] = call_.arguments[position];
    } else if (parameter.type == ArgumentType::kTensorList) {
      const Format format = choice_.variant->inputs[TensorsBefore(position)];
      InputList& list = input_lists_.emplace_front(format);
      for (const Tensor& item : call_.tensors(position)) {
        const Tensor& ready = *Prepared(item, parameter);
        Note(ready);
        list.tensors.push_back(KernelView(ready));
        list.metas.emplace_back(ready.meta(), parameter.name);
      }
      if (!first_list_length_) first_list_length_ = list.metas.size();
      kernel_arguments_[position] = list.tensors.address();
      meta_arguments_[position] = &list.metas;
    } else {
      for (const Tensor& given : call_.tensors(position)) {
        const Tensor& ready = *Prepared(given, parameter);
        Note(ready);
        kernel_arguments_[position] = KernelView(ready);
        input_metas_[position] = MetaTensor(ready.meta(), parameter.name);
      }
      meta_arguments_[position] = &input_metas_[position];
    }
  }

  void BindOutput(size_t i) {
    const Result& result = call_.op.results[i];
    outputs_.reserve(num_results_);
    const Format format = choice_.variant->outputs[static_cast<int>(i)];
    OutputSlot& slot = outputs_.emplace_back(OutputSlot{NewTensor(format), {}, nullptr});
    if (result.is_list) {
      slot.list = std::make_unique<OutputList>(format, result.name, first_list_length_.value_or(0));
      meta_outputs_[i] = slot.list->meta_address();
      kernel_outputs_[i] = slot.list->pointers.address();
    } else {
      slot.meta = MetaTensor(&slot.tensor.meta(), result.name);
      meta_outputs_[i] = &slot.meta;
      kernel_outputs_[i] = call_.outputs[i].is_wanted() ? slot.tensor.address() : nullptr;
    }
  }

  // A broken rule reads the same whether InferMeta or a kernel found it.
  void ApplyRules(const auto& check) {
    try {
      check();
    } catch (const Error& error) {
      call_.FailRule(error.what());
    }
    for (const OutputSlot& slot : outputs_) {
      if (slot.list) slot.list->Describe();
    }
  }

  void InferMeta() {
    ApplyRules([&] { kernels_.infer_meta({meta_arguments_.data(), meta_outputs_.data()}); });
  }

  void RunChosenKernel() {
    choice_.kernel({kernel_arguments_.data(), kernel_outputs_.data(), &ctx_});
  }

  std::span<NewTensor> TensorsOf(size_t i) {
    return outputs_[i].list ? std::span(outputs_[i].list->tensors)
                            : std::span(&outputs_[i].tensor, 1);
  }

  void InferMetaOnce(CallMemo& memo) {
    if (!memo.Fits(sparse_inputs_)) {
      InferMeta();
      return memo.Save(sparse_inputs_, num_results_, [&](size_t i) { return TensorsOf(i); });
    }
    for (size_t i = 0; i < num_results_; ++i) {
      while (TensorsOf(i).size() < memo.length(i)) outputs_[i].list->tensors.emplace_back();
      for (size_t item = 0; item < memo.length(i); ++item)
        memo.Restore(sparse_inputs_, i, item, TensorsOf(i)[item]);
    }
  }

  // Points an output at the caller's target if the kernel can write there, and else at new storage.
  void PlaceOutput(size_t i) {
    const Result& result = call_.op.results[i];
    OutputSlot& slot = outputs_[i];
    if (result.is_list) return PlaceList(result, call_.outputs[i].is_wanted(), *slot.list);
    if (IsLeftOut(i) || !call_.outputs[i].is_wanted()) {
      kernel_outputs_[i] = nullptr;
      return;
    }
    const Output& output = call_.outputs[i];
    if (output.is_target() && slot.tensor.meta().dims.is_concrete()) {
      CheckTarget(output.tensor(), output.target_name(), slot.tensor.meta(), choice_.place);
      if (!slot.tensor.is_sparse()) CheckApartFromEarlier(i);
      if (!result.is_view && !slot.tensor.is_sparse() && CanWriteDirectly(i)) {
        const auto& target = output.tensor().as<DenseTensor>();
        return slot.tensor.dense().ViewOf(target, target.strides());
      }
    }
    if (!result.is_view) AllocateIfSized(ctx_, slot.tensor);
    if (!slot.tensor.is_sparse()) CopyOriginal(result, 0, &slot.tensor.dense());
  }

  void PlaceList(const Result& result, bool is_wanted, OutputList& list) const {
    for (size_t item = 0; item < list.tensors.size(); ++item) {
      NewTensor& tensor = list.tensors[item];
      list.pointers.push_back(is_wanted ? tensor.address() : nullptr);
      if (is_wanted && !result.is_view) AllocateIfSized(ctx_, tensor);
      if (is_wanted && !tensor.is_sparse()) CopyOriginal(result, item, &tensor.dense());
    }
  }

  // A kernel that works in place may write only part of its output, so a stand-in for the tensor
  // that it updates must start with the same elements.
  void CopyOriginal(const Result& result, size_t item, DenseTensor* stand_in) const {
    if (result.updates < 0 || !call_.op.only_in_place() || !stand_in->initialized()) return;
    const std::span<const Tensor> originals = call_.tensors(result.updates);
    if (item >= originals.size() || originals[item].is_sparse()) return;
    const auto& original = originals[item].as<DenseTensor>();
    if (original.dims() != stand_in->dims()) return;
    on_.Visit([&](const auto& ctx) { Copy(ctx, original, stand_in); });
  }

  // Delivery would refuse these too, but by then the kernel may have written a third target.
  void CheckApartFromEarlier(size_t i) const {
    const Output& output = call_.outputs[i];
    for (size_t j = 0; j < i; ++j) {
      const Output& earlier = call_.outputs[j];
      if (!earlier.is_target() || outputs_[j].list || kernel_outputs_[j] == nullptr) continue;
      if (!earlier.tensor().defined() || earlier.tensor().is_sparse()) continue;
      CheckApart(earlier.tensor().as<DenseTensor>(), earlier.target_name(),
                 output.tensor().as<DenseTensor>(), output.target_name());
    }
  }

  bool CanWriteDirectly(size_t i) {
    const auto& target = call_.outputs[i].tensor().as<DenseTensor>();
    if (!target.is_contiguous()) return false;
    for (size_t position = 0; position < num_parameters_; ++position) {
      const bool is_updated = std::cmp_equal(position, call_.op.results[i].updates);
      if (is_updated && call_.op.only_in_place()) continue;
      for (const Tensor& input : call_.tensors(position)) {
        if (call_.op.parameters[position].metadata_only && !input.is_sparse()) continue;
        if (MayOverlap(input.elements(), target)) return false;
      }
    }
    for (size_t j = 0; j < num_results_; ++j) {
      const Output& other = call_.outputs[j];
      if (j == i || !other.is_target()) continue;
      // The call may yet be refused for the other target, and must then have changed nothing.
      if (outputs_[j].list || !outputs_[j].tensor.meta().dims.is_concrete()) return false;
      if (other.tensor().defined() && MayOverlap(other.tensor().elements(), target)) return false;
    }
    return true;
  }

  void Collect(size_t i, PendingResult& result) {
    if (!call_.outputs[i].is_wanted()) return;
    if (outputs_[i].list) {
      result.list = outputs_[i].list->Finish();
      for (const Tensor& tensor : result.list) CheckMade(tensor, i);
    } else if (!call_.op.results[i].is_optional || outputs_[i].tensor.initialized()) {
      result.tensor = std::move(outputs_[i].tensor).Finish();
      CheckMade(result.tensor, i);
    }
  }

  void CheckMade(const Tensor& tensor, size_t i) const {
    if (!tensor.elements().initialized()) {
      Fail("the kernel gave ", call_.op.results[i].name, " no storage");
    }
    if (kDebugChecks && tensor.is_sparse() && !IsOfAnInput(tensor.sparse().pattern())) {
      CheckPattern(tensor.to(CPUPlace()).sparse().pattern());
    }
  }

  bool IsOfAnInput(const SparsePattern& pattern) const {
    bool found = false;
    call_.ForEachInput([&](const Tensor& input, size_t /*position*/, size_t /*item*/) {
      found = found || (input.is_sparse() && input.sparse().meta().pattern.get() == &pattern);
    });
    return found;
  }

  void CompareWithInferMeta(std::span<const PendingResult> results) {
    outputs_.clear();
    for (size_t i = 0; i < num_results_; ++i) BindOutput(i);
    InferMeta();
    for (size_t i = 0; i < num_results_; ++i) {
      const TensorMeta& inferred = outputs_[i].tensor.meta();
      const Tensor& made = results[i].tensor;
      if (!made.defined()) continue;
      const std::string rule =
          Concat("the kernel made ", call_.op.results[i].name, ' ', made.dtype(), ' ', made.dims(),
                 " and InferMeta says ", inferred.dtype, ' ', inferred.dims);
      Unify(inferred.dims, made.dims(), rule);
      Require(inferred.dtype == made.dtype(), rule);
      const LoD& lod = outputs_[i].meta.lod();
      if (lod.has_offsets() && lod != made.lod()) {
        Fail("the kernel gave ", call_.op.results[i].name, " the LoD ", made.lod(),
             " and InferMeta says ", lod);
      }
    }
  }

  template <typename T>
  std::pmr::vector<T> Slots(size_t count) {
    return std::pmr::vector<T>(count, T{}, &arena_);
  }

  const Invocation& call_;
  const WrittenKernels& kernels_;
  const KernelChoice choice_;
  OnPlace on_{choice_.place, call_.op.name};
  const ContextBase& ctx_ = on_.context();
  const size_t num_parameters_ = call_.op.parameters.size();
  const size_t num_results_ = call_.op.results.size();

  // A usual call fits in here, and takes nothing from the heap.
  std::array<std::byte, 1024> space_;
  std::pmr::monotonic_buffer_resource arena_{space_.data(), space_.size()};

  std::pmr::vector<const void*> kernel_arguments_ = Slots<const void*>(num_parameters_);
  std::pmr::vector<const void*> meta_arguments_ = Slots<const void*>(num_parameters_);
  std::pmr::vector<MetaTensor> input_metas_ = Slots<MetaTensor>(num_parameters_);
  std::pmr::vector<void*> kernel_outputs_ = Slots<void*>(num_results_);
  std::pmr::vector<void*> meta_outputs_ = Slots<void*>(num_results_);
  std::pmr::vector<OutputSlot> outputs_{&arena_};
  std::pmr::vector<const SparseTensorMeta*> sparse_inputs_{&arena_};
  std::forward_list<Tensor> temporaries_;
  std::forward_list<InputList> input_lists_;
  std::optional<size_t> first_list_length_;
};

}  // namespace

void RunKernel(const Invocation& call, const WrittenKernels& kernels) {
  const KernelChoice choice =
      call.memo != nullptr ? call.memo->Choose(call, kernels) : ChooseKernel(call, kernels);
  if (choice.kernel == nullptr) return FallBackToCpu(call, choice.place, choice.dtype);
  KernelCall(call, kernels, choice).Run();
}

}  // namespace phi
