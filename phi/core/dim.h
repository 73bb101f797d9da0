#pragma once

// Sizes as InferMeta functions see them. At run time every operation here is plain checked
// arithmetic. While a `SymbolTable` is current, sizes may be symbols, and the operations record
// what they learn in it.

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "phi/core/export.h"
#include "phi/core/shape.h"

namespace phi {

/// A size, or a symbol that stands for one.
class PHI_API Dim {
 public:
  Dim(int64_t size) : code_(size) {
    if (size < 0) Fail("a size cannot be negative, and one is ", size);
  }

  /// A named symbol. Within one program, equal names are equal sizes.
  static Dim Named(std::string_view name);
  template <size_t N>
  Dim(const char (&name)[N]) : Dim(Named(name)) {}

  /// A size that is left open. In an output, only the data can tell it: the kernel then allocates
  /// the output itself.
  static Dim Unknown();

  /// The same outside any `SymbolTable`: it equals nothing, not even itself.
  static Dim Open() { return FromCode(kOpen); }

  /// The size, if it is known or its symbol is bound.
  std::optional<int64_t> known() const { return code_ >= 0 ? code_ : Lookup(); }

  /// The size; an error if it is not known.
  int64_t value() const;

  /// Empty unless this is a named symbol, or is bound to one.
  std::string_view name() const;

  /// Internal: whether it is neither a plain size nor a named symbol, bound or not.
  bool is_nameless_symbol() const { return code_ < 0 && !is_named(); }

  /// Whether the two are certainly equal. To demand that they be, use `Unify`.
  friend PHI_API bool operator==(Dim a, Dim b);

 private:
  friend class Dims;
  friend class SymbolTable;

  // Lower codes are symbols: the even ones have names, and the odd ones belong to one table.
  static constexpr int64_t kOpen = -1;

  static Dim FromCode(int64_t code) {
    Dim dim = 0;
    dim.code_ = code;
    return dim;
  }
  std::optional<int64_t> Lookup() const;
  bool is_named() const { return code_ < 0 && code_ % 2 == 0; }

  int64_t code_;
};

PHI_API Dim operator+(Dim a, Dim b);
PHI_API Dim operator-(Dim a, Dim b);
PHI_API Dim operator*(Dim a, Dim b);
/// Rounds down.
PHI_API Dim operator/(Dim a, Dim b);
PHI_API Dim Min(Dim a, Dim b);

/// The claim `low <= high`, or `low < high`, for `Require`.
struct DimOrder {
  Dim low;
  Dim high;
  bool strict;
};

inline DimOrder operator<=(Dim a, Dim b) { return {a, b, false}; }
inline DimOrder operator<(Dim a, Dim b) { return {a, b, true}; }
inline DimOrder operator>=(Dim a, Dim b) { return {b, a, false}; }
inline DimOrder operator>(Dim a, Dim b) { return {b, a, true}; }

/// Demands that the two be equal, and returns that size. A symbol is bound to the other side.
PHI_API Dim Unify(Dim a, Dim b, std::string_view rule);

/// The size that the two broadcast to. It binds no symbol, since a symbol may be 1.
PHI_API Dim Broadcast(Dim a, Dim b);

/// Demands `order`. What symbols leave open is checked when they are bound.
PHI_API void Require(DimOrder order, std::string_view rule);

/// Fails with the text of `rule...` unless `condition` holds.
template <typename... Parts>
void Require(bool condition, const Parts&... rule) {
  if (!condition) Fail(rule...);
}

/// One `Dim` per axis.
class PHI_API Dims {
 public:
  Dims() {}  // NOLINT(modernize-use-equals-default): see Shape.
  Dims(std::initializer_list<Dim> dims) {
    for (const Dim dim : dims) push_back(dim);
  }
  Dims(const Shape& sizes);
  Dims(const std::vector<int64_t>& sizes) : Dims(Shape(sizes)) {}

  int size() const { return codes_.size(); }
  Dim operator[](int axis) const { return Dim::FromCode(codes_[axis]); }
  Dim back() const { return Dim::FromCode(codes_.back()); }

  void set(int axis, Dim dim) { codes_[axis] = dim.code_; }
  void push_back(Dim dim) { codes_.push_back(dim.code_); }

  /// The axes from `first` up to `last`.
  Dims slice(int first, int last) const;

  /// The product of the sizes.
  Dim numel() const;

  /// Whether every axis holds a plain size, with no symbol to look up.
  bool is_concrete() const {
    int64_t signs = 0;
    for (const int64_t code : codes_) signs |= code;
    return signs >= 0;
  }

  /// The sizes. Only meaningful if `is_concrete()`.
  const Shape& sizes() const { return codes_; }

  friend PHI_API bool operator==(const Dims& a, const Dims& b);

 private:
  Shape codes_;
};

/// Demands equal ranks and unifies each axis.
PHI_API Dims Unify(const Dims& a, const Dims& b, std::string_view rule);

/// The dims that the two broadcast to, by NumPy's rule.
PHI_API Dims Broadcast(const Dims& a, const Dims& b);

/// "3", "batch" or "?"
PHI_API std::string ToString(Dim dim);
PHI_API std::string ToString(const Dims& dims);
PHI_API std::ostream& operator<<(std::ostream& stream, Dim dim);
PHI_API std::ostream& operator<<(std::ostream& stream, const Dims& dims);

}  // namespace phi
