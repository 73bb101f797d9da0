#include "phi/distributed/ring.h"

#include <algorithm>
#include <array>
#include <exception>
#include <functional>
#include <new>
#include <string_view>

#include "phi/core/error.h"

namespace phi::distributed {
namespace {

// Empty if it does not throw.
std::string FailureOf(FunctionRef<void()> work) {
  try {
    work();
  } catch (const std::bad_alloc&) {
    return "out of memory";
  } catch (const std::exception& error) {
    return error.what();
  }
  return {};
}

}  // namespace

bool HasMpiEnded() {
  int ended = 0;
  MPI_Finalized(&ended);
  return ended != 0;
}

void CheckMpi(int status, const char* call) {
  if (status == MPI_SUCCESS) return;
  std::array<char, MPI_MAX_ERROR_STRING> text{};
  int length = 0;
  MPI_Error_string(status, text.data(), &length);
  Fail(call, " failed: ", std::string_view(text.data(), length));
}

Ring::Ring(int id, MPI_Comm comm) : id_(id), given_(comm) {
  if (comm == MPI_COMM_NULL) return;
  CheckMpi(MPI_Comm_rank(comm, &rank_), "MPI_Comm_rank");
  CheckMpi(MPI_Comm_size(comm, &size_), "MPI_Comm_size");
}

Ring::~Ring() {
  if (own_ != MPI_COMM_NULL && !HasMpiEnded()) MPI_Comm_free(&own_);
}

MPI_Comm Ring::comm() {
  if (HasMpiEnded()) Fail("MPI has been finalized");
  if (own_ == MPI_COMM_NULL) {
    CheckMpi(MPI_Comm_dup(given_, &own_), "MPI_Comm_dup");
    CheckMpi(MPI_Comm_set_errhandler(own_, MPI_ERRORS_RETURN), "MPI_Comm_set_errhandler");
  }
  return own_;
}

void Ring::Agree(const std::string& call, FunctionRef<void()> prepare) {
  if (size_ == 1) return prepare();
  const std::string failure = FailureOf(prepare);
  // A rank that has failed gives a number that no other does.
  if (AreAllEqual(failure.empty() ? std::hash<std::string>{}(call) : rank_)) return;

  const std::vector<std::string> calls = GatherTexts(call);
  const std::vector<std::string> failures = GatherTexts(failure);
  for (int other = 1; other < size_; ++other) {
    if (calls[other] == calls[0]) continue;
    Fail("the ranks disagree: rank 0 calls ", calls[0], ", and rank ", other, " calls ",
         calls[other]);
  }
  const auto first = std::ranges::find_if_not(failures, &std::string::empty);
  if (first == failures.end()) Fail("the ranks disagree: this one calls ", call);
  Fail("on rank ", first - failures.begin(), ", ", *first);
}

bool Ring::AreAllEqual(uint64_t own) {
  if (size_ == 1) return true;
  // A bit is in both only if it is set on one rank and clear on another.
  std::array bits{own, ~own};
  CheckMpi(MPI_Allreduce(MPI_IN_PLACE, bits.data(), 2, MPI_UINT64_T, MPI_BOR, comm()),
           "MPI_Allreduce");
  return (bits[0] & bits[1]) == 0;
}

std::vector<int64_t> Ring::Gather(int64_t own) {
  std::vector<int64_t> all(size_, own);
  if (size_ == 1) return all;
  CheckMpi(MPI_Allgather(&own, 1, MPI_INT64_T, all.data(), 1, MPI_INT64_T, comm()),
           "MPI_Allgather");
  return all;
}

std::vector<int64_t> Ring::Swap(const std::vector<int64_t>& for_each) {
  std::vector<int64_t> from_each = for_each;
  if (size_ == 1) return from_each;
  CheckMpi(MPI_Alltoall(for_each.data(), 1, MPI_INT64_T, from_each.data(), 1, MPI_INT64_T, comm()),
           "MPI_Alltoall");
  return from_each;
}

// Long ones are cut.
std::vector<std::string> Ring::GatherTexts(const std::string& own) {
  constexpr int kRoom = 1024;
  std::array<char, kRoom> padded{};
  own.copy(padded.data(), kRoom - 1);
  std::vector<std::array<char, kRoom>> all(size_);
  CheckMpi(MPI_Allgather(padded.data(), kRoom, MPI_CHAR, all.data(), kRoom, MPI_CHAR, comm()),
           "MPI_Allgather");
  std::vector<std::string> texts;
  texts.reserve(all.size());
  for (const auto& text : all) texts.emplace_back(text.data());
  return texts;
}

}  // namespace phi::distributed
