#pragma once

#include <string>
#include <string_view>

#include "phi/phi.h"
#include "tests/io/folder_fixture.h"
#include "tests/io/handmade_numpy.h"
#include "tests/io/peak_allocator.h"
#include "tests/samples.h"

namespace phi::io {

class NumpyFixture : public FolderFixture {
 protected:
  /// The name has no suffix, since the content alone must decide.
  Tensor Load(std::string_view bytes) const { return load(Put(bytes, "a")); }

  std::string RefusalOf(std::string_view bytes) const {
    return Refusal([&] { Load(bytes); });
  }

  std::string RefusalToSave(const Tensor& x, std::string_view name) const {
    return Refusal([&] { save(Path(name), x); });
  }
};

}  // namespace phi::io
