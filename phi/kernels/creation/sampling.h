#pragma once

// What randperm and multinomial are made of. Tensors are contiguous and not empty, and `out` is
// int64. The arithmetic is constexpr so that device code may call it.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <string>

#include "phi/core/convert.h"
#include "phi/core/dense_tensor.h"
#include "phi/kernels/creation/tabulate.h"

namespace phi {

/// The positions of the int64 `draws` in their order as unsigned numbers, and else in their own.
void OrderDraws(const CPUContext& ctx, const DenseTensor& draws, DenseTensor* out);
void OrderDraws(const GPUContext& ctx, const DenseTensor& draws, DenseTensor* out);

/// The floating rows that samples are drawn from.
struct Weights {
  const DenseTensor& x;    // Not yet checked.
  const double* greatest;  // Of each row.

  int64_t categories() const { return x.dims().back(); }
  int64_t rows() const { return x.numel() / categories(); }
  /// How many tickets the greatest weight of a row gets. Those of all rows add up within an int64.
  double most_tickets() const {
    return static_cast<double>(int64_t{1} << (62 - std::bit_width<uint64_t>(x.numel())));
  }
};

constexpr bool IsWeight(double weight) {
  return weight >= 0 && weight <= std::numeric_limits<double>::max();
}

inline std::string DescribeBadWeight(int64_t position, int64_t /*unused*/ = 0,
                                     int64_t /*unused*/ = 0) {
  return Concat("element ", position, " of x is negative or not finite");
}

inline std::string DescribeTooFewWeights(int64_t row, int64_t needed, int64_t /*unused*/ = 0) {
  return Concat("row ", row, " of x has too few positive elements; it needs ", needed);
}

/// A lottery. Tickets are whole, so their sums are the same in any order, on any back end.
constexpr int64_t TicketsFor(double weight, double greatest, double most_tickets) {
  return weight > 0 ? Convert<int64_t>(weight / greatest * most_tickets + 0.5) : 0;
}

/// Category i holds the tickets from `starts[i]` up to `starts[i + 1]`.
constexpr int64_t WinnerOf(int64_t draw, const int64_t* starts, int64_t categories) {
  const int64_t ticket = starts[0] + DrawBelow(draw, starts[categories] - starts[0]);
  int64_t winner = 0;
  for (int64_t left = categories; left > 1; left -= left / 2) {
    winner += starts[winner + left / 2] <= ticket ? left / 2 : 0;
  }
  return winner;
}

/// Replaces each of the draws in `out`, which has a row for each row of weights, by its winner.
void RunLottery(const CPUContext& ctx, const Weights& weights, DenseTensor* out);
void RunLottery(const GPUContext& ctx, const Weights& weights, DenseTensor* out);

inline constexpr double kNever = std::numeric_limits<double>::infinity();

/// A race. Categories that wait exponential times in inverse proportion to their weights arrive in
/// the order of draws without replacement (Efraimidis and Spirakis, 2006).
constexpr double ArrivalOf(double weight, double greatest, double wait) {
  return weight > 0 ? std::min(wait / (weight / greatest), std::numeric_limits<double>::max())
                    : kNever;
}

/// Fills each row of `out` with the first to arrive. There is a wait for each weight, which it may
/// overwrite.
void RunRace(const CPUContext& ctx, const Weights& weights, double* waits, DenseTensor* out);
void RunRace(const GPUContext& ctx, const Weights& weights, double* waits, DenseTensor* out);

}  // namespace phi
