#include "tests/fuzz/readers.h"

#include <sys/mman.h>
#include <unistd.h>

#include <filesystem>
#include <memory>
#include <stdexcept>

#include "phi/api/context.h"
#include "phi/core/function_ref.h"
#include "phi/io/descriptor.h"
#include "phi/io/matrix_market.h"
#include "phi/io/numpy.h"
#include "phi/ops/sparse/access.h"
#include "phi/ops/sparse/construction.h"
#include "tests/io/handmade_numpy.h"
#include "tests/io/peak_allocator.h"

namespace phi::fuzz {
namespace {

using namespace io;

// The constructors check every index, and a clone reads every element.
void RequireSound(const Tensor& x) {
  const Tensor copy = x.clone();
  if (x.format() == Format::COO) {
    sparse::sparse_coo_tensor(sparse::values(copy), sparse::indices(copy), x.shape());
  } else if (x.format() == Format::CSR) {
    sparse::sparse_csr_tensor(sparse::crows(copy), sparse::cols(copy), sparse::values(copy),
                              x.shape());
  }
}

bool ReadAsFile(std::string_view bytes, FunctionRef<Tensor(const std::filesystem::path&)> read) {
  constexpr size_t kMostBytes = size_t{128} << 20;  // Inputs are a few KiB.
  const Descriptor file(memfd_create("fuzz", 0));
  if (write(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
    throw std::runtime_error("cannot write the input");
  }
  const std::string path = Concat("/proc/self/fd/", file.get());
  const auto allocator = std::make_shared<PeakAllocator>();
  const ContextGuard guard(Context::current().with_allocator(allocator));
  Tensor result;
  try {
    result = read(path);
  } catch (const Error& error) {
    if (!std::string_view(error.what()).starts_with(path + ':')) throw;
  }
  if (allocator->peak() > kMostBytes) throw std::runtime_error("a small file took much memory");
  if (result.defined()) RequireSound(result);
  return result.defined();
}

// The first byte chooses the dtype.
bool ReadMatrixMarket(std::string_view input) {
  if (input.empty()) return false;
  const auto dtype = static_cast<DataType>(static_cast<uint8_t>(input[0]) % kNumDataTypes);
  return ReadAsFile(input.substr(1),
                    [&](const auto& path) { return read_matrix_market(path, dtype); });
}

std::vector<std::string> MatrixMarketSeeds() {
  std::vector<std::string> files;
  for (const char* rest : {
           "matrix coordinate real general\n% a note\n2 3 2\n1 1 1.5D2\n2 3 -.25e-3\n",
           "matrix coordinate pattern symmetric\r\n3 3 2\r\n2 1\r\n3 3\r\n",
           "matrix coordinate complex hermitian\n2 2 2\n1 1 1 0\n2 1 inf nan\n",
           "matrix coordinate integer skew-symmetric\n4000000000 4000000000 1\n2 1 -7\n",
           "matrix array real general\n2 2\n1\n2\n3\n4.5+100\n",
           "matrix array integer skew-symmetric\n3 3\n1\n2\n3\n",
           "matrix array complex hermitian\n2 2\n1 0\n2 3\n4 0\n",
           "vector coordinate real general\n5 1\n2 7\n",
       }) {
    files.push_back(Concat("%%MatrixMarket ", rest));
  }
  std::string wide = "\xff\xfe";
  for (const char letter : files[0]) wide += Le16(letter);
  files.insert(files.end(), {wide, "\xef\xbb\xbf" + files[0], Gzip(files[0])});
  for (std::string& file : files) file.insert(0, 1, static_cast<char>(DataType::UNDEFINED));
  return files;
}

bool ReadNumpy(std::string_view input) {
  return ReadAsFile(input, [](const auto& path) { return load(path); });
}

std::vector<std::string> NpySeeds() {
  const std::string data(48, '\1');
  return {Npy("<f4", "3, 4", data),
          Npy(">c16", "3,", data),
          Npy("|b1", "", "\1"),
          Npy("<i2", "2, 0, 7", ""),
          NpyWithHeader("{\"shape\": (2L, 3L), 'fortran_order': True, 'descr': '>i8'}", data, 2),
          Gzip(Npy("<f2", "2, 3, 4", data))};
}

// A changed member would fail its CRC and never be parsed. So an input that is not an archive is a
// list of names and members, which are put into a sound one.
constexpr std::string_view kBetween = "\n--\n";

bool ReadNpz(std::string_view input) {
  if (input.starts_with("PK")) return ReadNumpy(input);
  const auto next = [&] {
    const std::string part(input.substr(0, input.find(kBetween)));
    input.remove_prefix(std::min(input.size(), part.size() + kBetween.size()));
    return part;
  };
  Arrays arrays;
  while (!input.empty()) {
    const std::string name = next();
    arrays[name] = next();
  }
  return ReadNumpy(Zip(arrays));
}

std::vector<std::string> NpzSeeds() {
  std::vector<std::string> seeds = {Zip(Matrix()),
                                    Zip(Matrix(), {.method = 8, .flags = 8, .zip64 = true})};
  const Arrays::value_type coo = {"format", Name("coo")};
  for (const Arrays& changes : std::vector<Arrays>{
           {{"phi_layout", Name("NHWC")}},
           {{"shape", Ints({3})}, {"indptr", Ints({0, 3})}},
           {coo, {"row", Ints({1, 0, 1})}, {"col", Ints({2, 0, 2})}},
           {coo, {"coords", Npy("|i1", "2, 3", std::string(6, '\1'))}},
           {{"format", Name("csc")}, {"shape", Ints({3, 2})}},
           {{"format", Name("bsr")},
            {"indptr", Ints({0, 3})},
            {"data", Floats({1, 0, 2, 0, 0, 3}, "3, 2, 1")}},
           {{"format", Name("dia")}, {"offsets", Ints({-1})}, {"data", Floats({1, 2, 3}, "1, 3")}},
       }) {
    std::string& seed = seeds.emplace_back();
    for (const auto& [name, bytes] : Matrix(changes))
      seed += Concat(name, kBetween, bytes, kBetween);
  }
  return seeds;
}

}  // namespace

const std::array<Reader, 3> kReaders = {{{"mtx", &MatrixMarketSeeds, &ReadMatrixMarket},
                                         {"npy", &NpySeeds, &ReadNumpy},
                                         {"npz", &NpzSeeds, &ReadNpz}}};

}  // namespace phi::fuzz
