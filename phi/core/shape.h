#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include "phi/core/error.h"
#include "phi/core/export.h"

namespace phi {

inline constexpr int kMaxRank = 9;

inline int64_t CheckedAdd(int64_t a, int64_t b) {
  int64_t sum = 0;
  if (__builtin_add_overflow(a, b, &sum)) Fail("the size ", a, " + ", b, " overflows int64");
  return sum;
}

inline int64_t CheckedMultiply(int64_t a, int64_t b) {
  int64_t product = 0;
  if (__builtin_mul_overflow(a, b, &product)) Fail("the size ", a, " x ", b, " overflows int64");
  return product;
}

/// `a / b` rounded up, for `a >= 0` and `b > 0`.
constexpr int64_t CeilDiv(int64_t a, int64_t b) { return a / b + (a % b != 0 ? 1 : 0); }

/// One integer per axis, stored inline: sizes or strides.
class PHI_API Shape {
 public:
  using value_type = int64_t;
  using iterator = int64_t*;
  using const_iterator = const int64_t*;

  // Unused slots stay uninitialised: clearing them is a tenth of the cost of a small op.
  Shape() {}  // NOLINT(modernize-use-equals-default): `Shape{}` would then clear them.
  Shape(std::initializer_list<int64_t> sizes) : Shape(std::span(sizes.begin(), sizes.size())) {}
  Shape(const std::vector<int64_t>& sizes) : Shape(std::span(sizes)) {}
  explicit Shape(std::span<const int64_t> sizes);

  Shape(const Shape& other) noexcept { *this = other; }
  Shape& operator=(const Shape& other) noexcept {
    if (this != &other) std::memcpy(sizes_, other.sizes_, sizeof(sizes_));
    rank_ = other.rank_;
    return *this;
  }

  int size() const { return rank_; }
  bool empty() const { return rank_ == 0; }

  int64_t operator[](int axis) const { return sizes_[Checked(axis)]; }
  int64_t& operator[](int axis) { return sizes_[Checked(axis)]; }
  int64_t back() const { return (*this)[rank_ - 1]; }

  const int64_t* data() const { return sizes_; }
  const int64_t* begin() const { return sizes_; }
  const int64_t* end() const { return sizes_ + rank_; }
  int64_t* begin() { return sizes_; }
  int64_t* end() { return sizes_ + rank_; }

  void push_back(int64_t size) {
    if (rank_ == kMaxRank) Fail("a tensor has at most ", kMaxRank, " axes");
    sizes_[rank_++] = size;
  }

  /// The axes from `first` up to `last`.
  Shape slice(int first, int last) const;

  /// The product of the sizes; an error if it overflows.
  int64_t numel() const;

  operator std::vector<int64_t>() const { return {begin(), end()}; }

  friend bool operator==(const Shape& a, const Shape& b) {
    if (a.rank_ != b.rank_) return false;
    for (int axis = 0; axis < a.rank_; ++axis) {
      if (a.sizes_[axis] != b.sizes_[axis]) return false;
    }
    return true;
  }

 private:
  int Checked(int axis) const {
    if (axis < 0 || axis >= rank_) FailAxis(axis);
    return axis;
  }
  [[noreturn]] void FailAxis(int axis) const;

  int64_t sizes_[kMaxRank];
  int rank_ = 0;
};

/// Row-major strides, in elements.
PHI_API Shape ContiguousStrides(const Shape& shape);

/// `axis`, counted from the end if it is negative; an error if a tensor of `rank` has no such axis.
PHI_API int NormalizeAxis(int64_t axis, int rank);

/// "[2, 3]"
PHI_API std::string ToString(const Shape& shape);
PHI_API std::ostream& operator<<(std::ostream& stream, const Shape& shape);

}  // namespace phi
