add_library(fuzz_readers STATIC readers.cc)
target_link_libraries(fuzz_readers PUBLIC phi::phi ZLIB::ZLIB)
target_include_directories(fuzz_readers PUBLIC "${PROJECT_SOURCE_DIR}")

add_executable(fuzz_test readers_test.cc)
target_link_libraries(fuzz_test PRIVATE fuzz_readers test_support)
target_precompile_headers(fuzz_test REUSE_FROM test_support)
add_test(NAME fuzz COMMAND fuzz_test)

# Only tools/fuzz builds it, with clang.
add_executable(fuzz_reader EXCLUDE_FROM_ALL libfuzzer_entry.cc)
target_link_libraries(fuzz_reader PRIVATE fuzz_readers)
target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
