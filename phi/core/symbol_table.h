#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "phi/core/dim.h"
#include "phi/core/dim_operation.h"
#include "phi/core/function_ref.h"

namespace phi {

/// What is known about symbolic sizes: a union-find over symbols, and the constraints that could
/// not be decided when they were stated. Every binding revisits the constraints, so knowledge flows
/// backwards as well as forwards, and binding the inputs' symbols to real sizes checks them all.
class SymbolTable {
 public:
  /// Makes a table the one that `Dim` uses on this thread, until the scope ends.
  class Scope {
   public:
    explicit Scope(SymbolTable& table);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

   private:
    SymbolTable* outer_;
  };

  /// A state to return to.
  struct Checkpoint {
    size_t symbols;
    size_t bindings;
    size_t constraints;
  };

  /// Null at run time.
  static SymbolTable* Current();

  /// A fresh symbol, or the one that already has this name.
  Dim NewSymbol(std::string_view name = {});

  /// The size that `dim` is bound to, or the symbol that represents its class.
  Dim Resolve(Dim dim) const;

  /// Empty unless `dim` resolves to a named symbol.
  std::string_view NameOf(Dim dim) const;

  /// Makes the two equal. A contradiction is an error, and leaves the table as it was.
  Dim Unify(Dim a, Dim b, std::string_view rule);

  /// The result of `operation`, at least one of whose operands is a symbol.
  Dim Derive(DimOperation operation, Dim a, Dim b, std::string_view rule);

  Checkpoint checkpoint() const { return {symbols_.size(), bindings_.size(), constraints_.size()}; }
  void Rollback(Checkpoint checkpoint);

 private:
  struct Symbol {
    std::string name;
    Dim parent;  // The symbol itself while it is unbound.
  };

  // result = a `operation` b
  struct Constraint {
    DimOperation operation;
    Dim a;
    Dim b;
    Dim result;
    std::string rule;
  };

  static Dim DimOf(size_t symbol);
  size_t IndexOf(Dim symbol) const;
  void Atomically(FunctionRef<void()> change);
  void Bind(Dim a, Dim b, std::string_view rule);
  void Deduce(Dim a, Dim b);
  void Propagate();
  void Solve(const Constraint& constraint);
  void SolveProduct(Dim factor, Dim other, Dim product);

  std::vector<Symbol> symbols_;
  std::vector<size_t> bindings_;  // The symbols that were bound, in order.
  std::vector<Constraint> constraints_;
};

}  // namespace phi
