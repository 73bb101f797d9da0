cmake_minimum_required(VERSION 3.22)
project(plugin LANGUAGES CXX)

find_package(phi CONFIG REQUIRED)

phi_add_ops(vendor SHARED NAMESPACE vendor SPECS vendor_ops.yaml SOURCES vendor.cc)

# It does not link the plug-in.
add_executable(host host.cc)
target_link_libraries(host PRIVATE phi::phi)
