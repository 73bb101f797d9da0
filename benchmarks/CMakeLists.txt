# tools/bench installs the peers, and sets these two.
set(PHI_PEERS_PREFIX "" CACHE PATH "The environment that holds MKL")
set(PHI_TORCH_PREFIX "" CACHE PATH "The folder with libtorch's include/ and lib/")

find_package(OpenMP REQUIRED)
set(hints HINTS "${PHI_TORCH_PREFIX}" "${PHI_PEERS_PREFIX}")
find_path(PHI_MKL_INCLUDE mkl_spblas.h ${hints} PATH_SUFFIXES include REQUIRED)
find_path(PHI_TORCH_INCLUDE ATen/ops/add.h ${hints} PATH_SUFFIXES include REQUIRED)
find_library(PHI_MKL NAMES mkl_rt libmkl_rt.so.3 libmkl_rt.so.2 ${hints} PATH_SUFFIXES lib REQUIRED)
find_library(PHI_TORCH torch_cpu ${hints} PATH_SUFFIXES lib REQUIRED)
find_library(PHI_C10 c10 ${hints} PATH_SUFFIXES lib REQUIRED)

add_library(contender_main OBJECT contenders/main.cc)
target_compile_features(contender_main PUBLIC cxx_std_20)
foreach(name phi mkl eigen torch)
  add_executable(contender_${name} contenders/${name}.cc)
  target_link_libraries(contender_${name} PRIVATE contender_main)
endforeach()
add_executable(contender_plan contenders/plan.cc)
add_executable(contender_limits contenders/limits.cc)
add_custom_target(contenders DEPENDS
  contender_phi contender_mkl contender_eigen contender_torch contender_plan contender_limits)

target_link_libraries(contender_phi PRIVATE phi::phi)
target_link_libraries(contender_plan PRIVATE phi::phi)

target_compile_features(contender_limits PRIVATE cxx_std_20)
target_compile_options(contender_limits PRIVATE -march=native)
target_link_libraries(contender_limits PRIVATE OpenMP::OpenMP_CXX)

target_include_directories(contender_mkl SYSTEM PRIVATE "${PHI_MKL_INCLUDE}")
target_link_libraries(contender_mkl PRIVATE "${PHI_MKL}")

target_compile_options(contender_eigen PRIVATE -march=native)
target_link_libraries(contender_eigen PRIVATE Eigen3::Eigen OpenMP::OpenMP_CXX)

target_include_directories(contender_torch SYSTEM PRIVATE "${PHI_TORCH_INCLUDE}")
target_link_libraries(contender_torch PRIVATE "${PHI_TORCH}" "${PHI_C10}")
set_target_properties(contender_torch PROPERTIES BUILD_RPATH "${PHI_PEERS_PREFIX}/lib")
# It may need a newer libstdc++ than the compiler's, and finds that beside itself at run time.
target_link_options(contender_torch PRIVATE LINKER:--allow-shlib-undefined LINKER:--disable-new-dtags)
