#include "phi/distributed/transport.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "phi/distributed/reduction.h"
#include "phi/ops/filling.h"
#include "phi/ops/reduction.h"

namespace phi::distributed::transport {
namespace {

// MPI counts in ints. Tests set the variable, to cut small tensors.
int64_t PieceBytes() {
  static const int64_t bytes = [] {
    constexpr int64_t kLeast = 16;
    constexpr int64_t kMost = int64_t{1} << 30;
    const char* text = std::getenv("PHI_TEST_MPI_PIECE_BYTES");
    return text ? std::clamp<int64_t>(std::strtoll(text, nullptr, 10), kLeast, kMost) : kMost;
  }();
  return bytes;
}

// Calls `visit(offset in bytes, number of elements)` for each piece of `count` elements.
template <typename Visit>
void ForEachPiece(int64_t count, int64_t element_bytes, const Visit& visit) {
  const int64_t most = PieceBytes() / element_bytes;
  for (int64_t done = 0; done < count; done += most) {
    visit(done * element_bytes, static_cast<int>(std::min(most, count - done)));
  }
}

int64_t BytesOf(const Tensor& x) { return x.numel() * SizeOf(x.dtype()); }

std::byte* At(const Tensor& x, int64_t offset) {
  return const_cast<std::byte*>(x.elements().bytes()) + offset;
}

// A piece of each rank's part of a tensor, where the parts are `part_bytes` long.
class PieceOfPart {
 public:
  PieceOfPart(int bytes, int64_t part_bytes) {
    MPI_Datatype piece = MPI_DATATYPE_NULL;
    CheckMpi(MPI_Type_contiguous(bytes, MPI_BYTE, &piece), "MPI_Type_contiguous");
    const int status = MPI_Type_create_resized(piece, 0, part_bytes, &type_);
    MPI_Type_free(&piece);
    CheckMpi(status, "MPI_Type_create_resized");
    CheckMpi(MPI_Type_commit(&type_), "MPI_Type_commit");
  }
  ~PieceOfPart() { MPI_Type_free(&type_); }
  PieceOfPart(const PieceOfPart&) = delete;
  PieceOfPart& operator=(const PieceOfPart&) = delete;

  operator MPI_Datatype() const { return type_; }

 private:
  MPI_Datatype type_ = MPI_DATATYPE_NULL;
};

// Sums as many elements as `out` has, from `first` on.
void SumPartOnto(Ring& ring, int root, const std::byte* first, Tensor& out) {
  const Reduction sum(ReduceType::kSum, out.dtype());
  ForEachPiece(out.numel(), SizeOf(out.dtype()), [&](int64_t at, int count) {
    CheckMpi(MPI_Reduce(first + at, At(out, at), count, sum.element(), sum.op(), root, ring.comm()),
             "MPI_Reduce");
  });
}

}  // namespace

void AllReduce(Ring& ring, ReduceType type, const Tensor& x, Tensor& out) {
  const Reduction reduction(type, x.dtype());
  ForEachPiece(x.numel(), SizeOf(x.dtype()), [&](int64_t at, int count) {
    CheckMpi(MPI_Allreduce(At(x, at), At(out, at), count, reduction.element(), reduction.op(),
                           ring.comm()),
             "MPI_Allreduce");
  });
}

void ReduceScatter(Ring& ring, const Tensor& x, Tensor& out) {
  if (BytesOf(x) > PieceBytes()) {
    for (int root = 0; root < ring.size(); ++root) {
      SumPartOnto(ring, root, At(x, root * BytesOf(out)), out);
    }
  } else if (out.numel() > 0) {
    const Reduction sum(ReduceType::kSum, x.dtype());
    CheckMpi(MPI_Reduce_scatter_block(At(x, 0), At(out, 0), static_cast<int>(out.numel()),
                                      sum.element(), sum.op(), ring.comm()),
             "MPI_Reduce_scatter_block");
  }
}

void SumOnto(Ring& ring, int root, const Tensor& x, Tensor& out) {
  SumPartOnto(ring, root, At(x, 0), out);
}

void AllGather(Ring& ring, const Tensor& x, Tensor& out) {
  ForEachPiece(BytesOf(x), 1, [&](int64_t at, int bytes) {
    const PieceOfPart piece(bytes, BytesOf(x));
    CheckMpi(MPI_Allgather(At(x, at), 1, piece, At(out, at), 1, piece, ring.comm()),
             "MPI_Allgather");
  });
}

void AllToAll(Ring& ring, const Tensor& x, Tensor& out) {
  const int64_t part_bytes = BytesOf(x) / ring.size();
  ForEachPiece(part_bytes, 1, [&](int64_t at, int bytes) {
    const PieceOfPart piece(bytes, part_bytes);
    CheckMpi(MPI_Alltoall(At(x, at), 1, piece, At(out, at), 1, piece, ring.comm()), "MPI_Alltoall");
  });
}

void Broadcast(Ring& ring, int root, const Tensor& x, Tensor& out) {
  const bool is_root = ring.rank() == root;
  ForEachPiece(BytesOf(x), 1, [&](int64_t at, int bytes) {
    CheckMpi(MPI_Bcast(At(is_root ? x : out, at), bytes, MPI_BYTE, root, ring.comm()), "MPI_Bcast");
  });
  if (is_root) out.copy_(x);
}

Exchange::Exchange(Ring& ring, Tensor outgoing, std::span<const int64_t> outgoing_offsets,
                   std::span<const int64_t> incoming_offsets)
    : outgoing_(std::move(outgoing)) {
  Shape shape = outgoing_.shape();
  const int64_t row_bytes = shape.slice(1, shape.size()).numel() * SizeOf(outgoing_.dtype());
  shape[0] = incoming_offsets.back();
  incoming_ = empty(shape, outgoing_.dtype());

  const auto post = [&](const Tensor& rows, std::span<const int64_t> offsets, auto start) {
    for (int peer = 0; peer < ring.size(); ++peer) {
      const int64_t total = (offsets[peer + 1] - offsets[peer]) * row_bytes;
      ForEachPiece(total, 1, [&](int64_t at, int bytes) {
        CheckMpi(start(At(rows, offsets[peer] * row_bytes + at), bytes, MPI_BYTE, peer, /*tag=*/0,
                       ring.comm(), &requests_.emplace_back(MPI_REQUEST_NULL)),
                 "the exchange of rows");
      });
    }
  };
  post(incoming_, incoming_offsets, MPI_Irecv);
  post(outgoing_, outgoing_offsets, MPI_Isend);
  if (requests_.empty()) return;
  // MPI moves a long message only after a handshake, which it makes only within a call.
  int is_done = 0;
  CheckMpi(MPI_Testall(static_cast<int>(requests_.size()), requests_.data(), &is_done,
                       MPI_STATUSES_IGNORE),
           "MPI_Testall");
}

Exchange::~Exchange() {
  if (requests_.empty()) return;
  MPI_Waitall(static_cast<int>(requests_.size()), requests_.data(), MPI_STATUSES_IGNORE);
}

Tensor Exchange::Finish() {
  if (std::vector<MPI_Request> open = std::exchange(requests_, {}); !open.empty()) {
    CheckMpi(MPI_Waitall(static_cast<int>(open.size()), open.data(), MPI_STATUSES_IGNORE),
             "MPI_Waitall");
  }
  return incoming_;
}

}  // namespace phi::distributed::transport
