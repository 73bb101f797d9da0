#include "phi/program/profile.h"

#include <algorithm>
#include <iomanip>
#include <locale>
#include <map>
#include <ostream>
#include <sstream>

#include "phi/io/atomic_file.h"
#include "phi/program/listing.h"

namespace phi {

void Profile::write_chrome_trace(std::ostream& stream) const {
  std::vector<std::string> events;
  events.reserve(kernels.size());
  for (const Kernel& kernel : kernels) {
    events.push_back(Concat(R"({"name": )", program::Quoted(kernel.name),
                            R"(, "ph": "X", "pid": 0, "tid": 0, "ts": )", kernel.start * 1e6,
                            R"(, "dur": )", kernel.seconds * 1e6, '}'));
  }
  stream << "{\"traceEvents\": [\n" << Join(events, ",\n") << "\n]}\n";
}

void Profile::write_chrome_trace(const std::filesystem::path& path) const {
  std::ostringstream trace;
  write_chrome_trace(trace);
  io::AtomicFile file(path);
  file.Write(trace.view());
  file.Commit();
}

std::string ToString(const Profile& profile) {
  struct Total {
    int64_t calls = 0;
    double seconds = 0;
  };
  std::map<std::string, Total> by_name;
  double all = 0;
  for (const Profile::Kernel& kernel : profile.kernels) {
    Total& total = by_name[kernel.name];
    ++total.calls;
    total.seconds += kernel.seconds;
    all += kernel.seconds;
  }
  std::vector<std::pair<std::string, Total>> rows(by_name.begin(), by_name.end());
  std::ranges::stable_sort(rows, std::greater(),
                           [](const auto& row) { return row.second.seconds; });
  std::ostringstream table;
  table.imbue(std::locale::classic());
  table << "microseconds   share   calls  op\n" << std::fixed << std::setprecision(1);
  for (const auto& [name, total] : rows) {
    table << std::setw(12) << total.seconds * 1e6 << std::setw(7)
          << (all > 0 ? 100 * total.seconds / all : 0) << '%' << std::setw(8) << total.calls << "  "
          << name << '\n';
  }
  return table.str();
}

std::ostream& operator<<(std::ostream& stream, const Profile& profile) {
  return stream << ToString(profile);
}

}  // namespace phi
