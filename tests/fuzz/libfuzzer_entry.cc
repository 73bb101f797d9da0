// usage: fuzz_reader mtx|npy|npz CORPUS_FOLDER_OR_FILE [LIBFUZZER_OPTION...]

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "phi/core/text.h"
#include "tests/fuzz/readers.h"

namespace {
const phi::fuzz::Reader* reader = nullptr;
}

// Takes the reader's name off the arguments, and puts its seeds into the corpus.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  using phi::fuzz::kReaders;
  char** arguments = *argv;
  reader = std::ranges::find(kReaders, *argc > 2 ? arguments[1] : "", &phi::fuzz::Reader::name);
  if (reader == kReaders.end()) {
    std::cerr << "usage: fuzz_reader mtx|npy|npz CORPUS_FOLDER_OR_FILE [LIBFUZZER_OPTION...]\n";
    std::exit(2);
  }
  if (const std::filesystem::path corpus = arguments[2]; is_directory(corpus)) {
    for (int number = 0; const std::string& seed : reader->seeds()) {
      std::ofstream(corpus / phi::Concat("seed", number++), std::ios::binary) << seed;
    }
  }
  arguments[1] = arguments[0];
  ++*argv;
  --*argc;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  reader->read({reinterpret_cast<const char*>(data), size});
  return 0;
}
