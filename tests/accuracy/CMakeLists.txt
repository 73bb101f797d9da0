add_executable(every_float every_float.cc)
target_link_libraries(every_float PRIVATE phi::phi)
target_compile_options(every_float PRIVATE -O2)
add_test(NAME accuracy COMMAND every_float --step 40009)
