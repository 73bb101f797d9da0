#pragma once

// Kernels that plug-ins have put in the place of an op's own.

#include <span>
#include <string>

#include "phi/api/kernel_signature.h"
#include "phi/api/machinery.h"

namespace phi {

/// An op's replacements are a list that only grows at its head, so calls read it without a lock.
struct Replacement {
  const Variant* variant;  // Null for a formula.
  Backend backend;
  DataType dtype;
  FrameFunction kernel;
  std::string plugin;
  const Replacement* next = nullptr;

  bool IsFor(const Variant* formats, Backend on, DataType type) const {
    return variant == formats && backend == on && dtype == type;
  }
};

/// Null if the op's own kernel stands.
inline const Replacement* FindReplacement(const OpDef& op, const Variant* variant, Backend backend,
                                          DataType dtype) {
  const Replacement* found = op.replacements.load(std::memory_order_acquire);
  while (found != nullptr && !found->IsFor(variant, backend, dtype)) found = found->next;
  return found;
}

/// The variant of `op` that a kernel with these parameters is for; null for a formula. If there is
/// none, the error shows the signatures that would do.
const Variant* VariantWithSignature(const OpDef& op, Backend backend,
                                    std::span<const detail::KernelSlot> slots);

}  // namespace phi
