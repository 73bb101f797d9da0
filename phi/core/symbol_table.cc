#include "phi/core/symbol_table.h"

#include <limits>
#include <utility>

namespace phi {
namespace {

thread_local SymbolTable* current_table = nullptr;

bool IsCommutative(DimOperation operation) {
  return operation == DimOperation::kAdd || operation == DimOperation::kMultiply ||
         operation == DimOperation::kMinimum || operation == DimOperation::kBroadcast;
}

}  // namespace

SymbolTable::Scope::Scope(SymbolTable& table) : outer_(std::exchange(current_table, &table)) {}
SymbolTable::Scope::~Scope() { current_table = outer_; }

SymbolTable* SymbolTable::Current() { return current_table; }

Dim SymbolTable::DimOf(size_t symbol) {
  return Dim::FromCode(Dim::kOpen - 1 - static_cast<int64_t>(symbol));
}

size_t SymbolTable::IndexOf(Dim symbol) const {
  const auto index = static_cast<size_t>(Dim::kOpen - 1 - symbol.code_);
  if (index >= symbols_.size()) Fail("a symbolic size is used outside the table that made it");
  return index;
}

Dim SymbolTable::NewSymbol(std::string_view name) {
  for (size_t i = 0; !name.empty() && i < symbols_.size(); ++i) {
    if (symbols_[i].name == name) return DimOf(i);
  }
  symbols_.push_back({std::string(name), DimOf(symbols_.size())});
  return symbols_.back().parent;
}

Dim SymbolTable::Resolve(Dim dim) const {
  while (dim.code_ < 0) {
    const Dim parent = symbols_[IndexOf(dim)].parent;
    if (parent.code_ == dim.code_) break;
    dim = parent;
  }
  return dim;
}

std::string_view SymbolTable::NameOf(Dim dim) const {
  dim = Resolve(dim);
  return dim.code_ < 0 ? std::string_view(symbols_[IndexOf(dim)].name) : "";
}

Dim SymbolTable::Unify(Dim a, Dim b, std::string_view rule) {
  Atomically([&] {
    Bind(a, b, rule);
    Propagate();
  });
  return Resolve(a);
}

Dim SymbolTable::Derive(DimOperation operation, Dim a, Dim b, std::string_view rule) {
  const Scope scope(*this);
  // The same expression must give the same symbol, or `n + 1` would not equal `n + 1`.
  for (const Constraint& earlier : constraints_) {
    const bool same = (earlier.a == a && earlier.b == b) ||
                      (IsCommutative(operation) && earlier.a == b && earlier.b == a);
    if (earlier.operation == operation && same) return Resolve(earlier.result);
  }
  Atomically([&] {
    constraints_.push_back({operation, a, b, NewSymbol(), std::string(rule)});
    Propagate();
  });
  return Resolve(constraints_.back().result);
}

void SymbolTable::Rollback(Checkpoint checkpoint) {
  for (; bindings_.size() > checkpoint.bindings; bindings_.pop_back()) {
    symbols_[bindings_.back()].parent = DimOf(bindings_.back());
  }
  while (constraints_.size() > checkpoint.constraints) constraints_.pop_back();
  while (symbols_.size() > checkpoint.symbols) symbols_.pop_back();
}

void SymbolTable::Atomically(FunctionRef<void()> change) {
  const Scope scope(*this);
  const Checkpoint before = checkpoint();
  try {
    change();
  } catch (...) {
    Rollback(before);
    throw;
  }
}

void SymbolTable::Bind(Dim a, Dim b, std::string_view rule) {
  a = Resolve(a);
  b = Resolve(b);
  if (a.code_ == b.code_) return;
  if (a.code_ >= 0 && b.code_ >= 0) Fail(rule);
  // The class is represented by a size if it has one, else by a named symbol, else by the oldest.
  const auto merit = [&](Dim dim) {
    return std::pair(dim.code_ >= 0 || !NameOf(dim).empty(), dim.code_);
  };
  if (merit(a) < merit(b)) std::swap(a, b);
  bindings_.push_back(IndexOf(b));
  symbols_[IndexOf(b)].parent = a;
}

void SymbolTable::Deduce(Dim a, Dim b) {
  if (a.known() && b.known() && a != b) {
    Fail("with what other ops need, one size would have to be both ", a, " and ", b);
  }
  Bind(a, b, {});
}

void SymbolTable::Propagate() {
  size_t settled = 0;
  do {
    settled = bindings_.size();
    for (const Constraint& constraint : constraints_) Solve(constraint);
  } while (bindings_.size() != settled);
}

void SymbolTable::Solve(const Constraint& constraint) {
  const auto& [operation, a, b, result, rule] = constraint;
  if (a.known() && b.known()) {
    return Deduce(result, Evaluate(operation, a.value(), b.value(), rule));
  }
  const auto solve_sum = [&](Dim term, Dim other, Dim sum) {
    if (term == 0) Deduce(other, sum);
    if (term.known() && sum.known()) Deduce(other, sum - term);
    if (term.known() && other.known()) Deduce(sum, term + other);
  };
  const auto solve_minimum = [&](Dim one, Dim other, Dim least) {
    const bool is_least = one == other || one == 0 || other == std::numeric_limits<int64_t>::max();
    if (is_least) Deduce(least, one);
  };
  const auto solve_broadcast = [&](Dim one, Dim other, Dim both) {
    if (one == 1 || one == other) Deduce(both, other);
    if (one.known() && one != 1) Deduce(both, one);
    if (both == 1) Deduce(one, 1);
  };
  switch (operation) {
    case DimOperation::kAdd:
      solve_sum(a, b, result);
      return solve_sum(b, a, result);
    case DimOperation::kSubtract:
      solve_sum(b, result, a);
      return solve_sum(result, b, a);
    case DimOperation::kMultiply:
      SolveProduct(a, b, result);
      return SolveProduct(b, a, result);
    case DimOperation::kDivide:
      if (b == 1) Deduce(result, a);
      return;
    case DimOperation::kMinimum:
      solve_minimum(a, b, result);
      return solve_minimum(b, a, result);
    case DimOperation::kBroadcast:
      solve_broadcast(a, b, result);
      return solve_broadcast(b, a, result);
    case DimOperation::kLess:
      if (a == b || b == 0) Fail(rule);
      return;
    case DimOperation::kLessEqual:
      return;
  }
}

void SymbolTable::SolveProduct(Dim factor, Dim other, Dim product) {
  if (factor == 0) return Deduce(product, 0);
  if (factor == 1) return Deduce(product, other);
  if (!factor.known() || !product.known()) return;
  if (product.value() % factor.value() != 0) Fail(product, " is not a multiple of ", factor);
  Deduce(other, product / factor);
}

}  // namespace phi
