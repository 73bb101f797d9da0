#pragma once

// The library is compiled with hidden symbols. This marks what it exports: the API, the kit for
// kernels, and what generated code calls.

#ifdef __CUDACC_RTC__
#define PHI_API
#else
#define PHI_API __attribute__((visibility("default")))
#endif
