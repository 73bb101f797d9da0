#include "phi/api/call.h"

#include <algorithm>
#include <functional>
#include <new>
#include <stdexcept>

#include "phi/api/context.h"
#include "phi/api/gradient.h"
#include "phi/api/plain_kernel.h"
#include "phi/api/recorder.h"
#include "phi/api/small_formula.h"
#include "phi/api/sparse_operands.h"

namespace phi {
namespace {

struct Survey {
  bool any_sparse = false;
  Recorder* recorder = nullptr;  // Of a symbolic input or target.
};

Survey CheckInputs(const Invocation& call) {
  // In a gradient op, an undefined gradient of an output stands for zeros.
  const auto* gradient = std::get_if<Gradient>(&call.op.implementation);
  const size_t required = gradient != nullptr ? GradientLayout(*gradient->forward).result_grad(0)
                                              : call.op.parameters.size();
  Survey survey;
  const auto note = [&](const Tensor& x) {
    if (x.is_symbolic()) survey.recorder = x.recorded().recorder.get();
  };
  call.ForEachInput([&](const Tensor& input, size_t position, size_t item) {
    note(input);
    if (position >= required) return;
    if (!input.defined()) Fail(call.NameOf(position, item), " is undefined");
    survey.any_sparse |= input.is_sparse();
  });
  if (std::any_of(call.outputs, call.outputs + call.op.results.size(),
                  std::mem_fn(&Output::is_target))) {
    call.ForEachOperand(note);
  }
  return survey;
}

void RequireElements(const Invocation& call) {
  call.ForEachInput([&](const Tensor& input, size_t position, size_t item) {
    const bool suffices = call.op.parameters[position].metadata_only &&
                          input.dims().is_concrete() &&
                          (input.lod().empty() || input.lod().has_offsets()) &&
                          (!input.is_sparse() || input.sparse().meta().pattern);
    if (input.is_placeholder() && !suffices)
      Fail(call.NameOf(position, item), " is a placeholder, and has no elements");
  });
}

// Throws the current exception again, with the op's name if it is about the call.
[[noreturn, gnu::cold]] void RethrowFrom(const OpDef& op) {
  try {
    throw;
  } catch (const Error& error) {
    // The ops that a gradient is made of bear its name.
    if (std::string_view(error.what()).starts_with(Concat(op.name, ": "))) throw;
    Fail(op.name, ": ", error.what());
  } catch (const std::bad_alloc&) {
    Fail(op.name, ": out of memory");
  } catch (const std::length_error&) {  // A container was asked for more than any machine has.
    Fail(op.name, ": out of memory");
  }
}

// Returns false if the call is one for the op's sparse namesake.
[[gnu::noinline]] bool RunOrRecord(const Invocation& call, Recorder* recorder) {
  const auto [any_sparse, of_symbols] = CheckInputs(call);
  if (of_symbols != nullptr && recorder == nullptr) {
    const RecorderScope scope(of_symbols);
    detail::Call(call.op, call.arguments, call.outputs);
    return true;
  }
  if (any_sparse) {
    if (TryDenseArithmetic(call, recorder)) return true;
    if (call.op.sparse_namesake != nullptr && call.op.sparse_namesake->same_as_dense) return false;
    if (std::holds_alternative<Formula>(call.op.implementation)) call.FailSparseInput();
  }
  recorder != nullptr ? recorder->Record(call) : Execute(call);
  return true;
}

}  // namespace

[[gnu::flatten]] void detail::Call(const OpDef& op, const void* const* arguments,
                                   const Output* outputs) {
  try {
    if (op.awaits_first_call.load(std::memory_order_relaxed)) [[unlikely]] {
      NoteFirstCall(op);
    }
    const Invocation call{op, arguments, outputs};
    ThreadState* state = &thread_state;
    asm("" : "+r"(state));  // Or else g++ looks it up again for each use.
    if (state->recorder == nullptr && !op.is_replaced()) [[likely]] {
      const CPUContext& ctx = (state->context ? *state->context : DefaultContext()).cpu();
      if (const auto* formula = std::get_if<Formula>(&op.implementation)) [[likely]] {
        if (small_formula::TryRun(call, *formula, ctx, state->spares)) return;
      } else if (const auto* kernels = std::get_if<WrittenKernels>(&op.implementation)) {
        if (TryRunPlainKernel(call, *kernels, ctx)) return;
      }
    }
    if (RunOrRecord(call, state->recorder)) return;
  } catch (...) {
    RethrowFrom(op);
  }
  Call(*op.sparse_namesake, arguments, outputs);
}

void Execute(const Invocation& call) {
  const auto* implementation = &call.op.implementation;
  if (const auto* parts = std::get_if<Composite>(implementation)) return RunComposite(call, *parts);
  if (const auto* gradient = std::get_if<Gradient>(implementation))
    return gradient->run != nullptr ? gradient->run(call, *gradient) : FailLeftOut({});
  if (!call.metadata_only) RequireElements(call);
  if (const auto* formula = std::get_if<Formula>(implementation)) return RunFormula(call, *formula);
  RunKernel(call, std::get<WrittenKernels>(*implementation));
}

void RunComposite(const Invocation& call, const Composite& composite) {
  std::vector<PendingResult> results(call.op.results.size());
  std::vector<void*> handles;
  handles.reserve(results.size());
  for (size_t i = 0; i < results.size(); ++i) {
    handles.push_back(results[i].handle(call.op.results[i]));
  }
  composite.body({call.arguments, handles.data()});
  DeliverResults(call, results);
}

const Tensor& detail::Given(const std::optional<Tensor>& tensor, const char* name) {
  if (!tensor) Fail(name, " is needed here, and was not given");
  return *tensor;
}

DataType detail::SettledDtype(const Tensor& x) {
  if (x.dtype() == DataType::UNDEFINED)
    Fail("the dtype of an input is needed here, and is still open");
  return x.dtype();
}

int detail::Narrow(int64_t value) {
  if (!std::in_range<int>(value))
    Fail("the number ", value, " is passed for an int, and does not fit");
  return static_cast<int>(value);
}

}  // namespace phi
