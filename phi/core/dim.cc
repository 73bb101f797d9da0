#include "phi/core/dim.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <ostream>
#include <vector>

#include "phi/core/dim_operation.h"
#include "phi/core/fork_safety.h"
#include "phi/core/symbol_table.h"

namespace phi {
namespace {

Dim Apply(DimOperation operation, Dim a, Dim b, std::string_view rule = {}) {
  const auto left = a.known();
  const auto right = b.known();
  if (left && right) return Evaluate(operation, *left, *right, rule);
  SymbolTable* table = SymbolTable::Current();
  return table != nullptr ? table->Derive(operation, a, b, rule) : Dim::Unknown();
}

// Names are kept for the whole process, so that a named size means the same outside any table.
class Names {
 public:
  static Names& Get() {
    static auto* const names = new Names;
    return *names;
  }

  int64_t NumberOf(std::string_view name) {
    const ForkSafeLock lock(mutex_);
    const auto [entry, is_new] = numbers_.try_emplace(std::string(name), std::ssize(texts_));
    if (is_new) texts_.push_back(entry->first);
    return entry->second;
  }

  std::string_view TextOf(int64_t number) {
    const ForkSafeLock lock(mutex_);
    return texts_[number];
  }

 private:
  std::mutex mutex_;
  std::map<std::string, int64_t> numbers_;
  std::vector<std::string_view> texts_;
};

}  // namespace

Dim Dim::Named(std::string_view name) {
  if (name.empty()) Fail("the name of a size cannot be empty");
  return FromCode(-2 - 2 * Names::Get().NumberOf(name));
}

std::string_view Dim::name() const {
  const SymbolTable* table = SymbolTable::Current();
  const Dim dim = table != nullptr ? table->Resolve(*this) : *this;
  return dim.is_named() ? Names::Get().TextOf(-dim.code_ / 2 - 1) : "";
}

Dim Dim::Unknown() {
  SymbolTable* table = SymbolTable::Current();
  return table != nullptr ? table->NewSymbol() : Open();
}

std::optional<int64_t> Dim::Lookup() const {
  const SymbolTable* table = SymbolTable::Current();
  const int64_t code = table != nullptr ? table->Resolve(*this).code_ : code_;
  return code >= 0 ? std::optional(code) : std::nullopt;
}

int64_t Dim::value() const {
  const auto size = known();
  if (!size) Fail("the size ", *this, " is not known yet");
  return *size;
}

bool operator==(Dim a, Dim b) {
  if (a.code_ == b.code_) return a.code_ != Dim::kOpen;
  if (a.code_ >= 0 && b.code_ >= 0) return false;
  const SymbolTable* table = SymbolTable::Current();
  return table != nullptr && table->Resolve(a).code_ == table->Resolve(b).code_;
}

Dim operator+(Dim a, Dim b) { return Apply(DimOperation::kAdd, a, b); }
Dim operator-(Dim a, Dim b) { return Apply(DimOperation::kSubtract, a, b); }
Dim operator*(Dim a, Dim b) { return Apply(DimOperation::kMultiply, a, b); }
Dim operator/(Dim a, Dim b) { return Apply(DimOperation::kDivide, a, b); }
Dim Min(Dim a, Dim b) { return Apply(DimOperation::kMinimum, a, b); }
Dim Broadcast(Dim a, Dim b) { return Apply(DimOperation::kBroadcast, a, b); }

void Require(DimOrder order, std::string_view rule) {
  Apply(order.strict ? DimOperation::kLess : DimOperation::kLessEqual, order.low, order.high, rule);
}

Dim Unify(Dim a, Dim b, std::string_view rule) {
  if (a == b) return a;
  if (a.known() && b.known()) Fail(rule);
  if (SymbolTable* table = SymbolTable::Current()) return table->Unify(a, b, rule);
  return a.known() ? a : b;
}

Dims::Dims(const Shape& sizes) : codes_(sizes) {
  if (!is_concrete()) Fail("a size cannot be negative, and the shape is ", sizes);
}

Dims Dims::slice(int first, int last) const {
  Dims part;
  part.codes_ = codes_.slice(first, last);
  return part;
}

Dim Dims::numel() const {
  if (is_concrete()) return codes_.numel();
  Dim product = 1;
  for (int axis = 0; axis < size(); ++axis) product = product * (*this)[axis];
  return product;
}

bool operator==(const Dims& a, const Dims& b) {
  if (a.size() != b.size()) return false;
  for (int axis = 0; axis < a.size(); ++axis) {
    if (a[axis] != b[axis]) return false;
  }
  return true;
}

Dims Unify(const Dims& a, const Dims& b, std::string_view rule) {
  Require(a.size() == b.size(), rule);
  Dims both;
  for (int axis = 0; axis < a.size(); ++axis) both.push_back(Unify(a[axis], b[axis], rule));
  return both;
}

Dims Broadcast(const Dims& a, const Dims& b) {
  const Dims& shorter = a.size() < b.size() ? a : b;
  Dims result = a.size() < b.size() ? b : a;
  const int lead = result.size() - shorter.size();
  for (int axis = 0; axis < shorter.size(); ++axis) {
    result.set(lead + axis, Broadcast(result[lead + axis], shorter[axis]));
  }
  return result;
}

std::string ToString(Dim dim) {
  if (const auto size = dim.known()) return std::to_string(*size);
  const std::string_view name = dim.name();
  return std::string(name.empty() ? "?" : name);
}

std::string ToString(const Dims& dims) {
  std::string text = "[";
  for (int axis = 0; axis < dims.size(); ++axis) text += Concat(axis > 0 ? ", " : "", dims[axis]);
  return text + ']';
}

std::ostream& operator<<(std::ostream& stream, Dim dim) { return stream << ToString(dim); }
std::ostream& operator<<(std::ostream& stream, const Dims& dims) {
  return stream << ToString(dims);
}

}  // namespace phi
