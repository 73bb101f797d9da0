cmake_minimum_required(VERSION 3.22)
project(mini_framework LANGUAGES CXX)

find_package(phi CONFIG REQUIRED)
find_package(Threads REQUIRED)

add_library(mini STATIC autograd.cc classifier.cc resources.cc)
target_include_directories(mini PUBLIC .)
target_link_libraries(mini PUBLIC phi::phi Threads::Threads)

add_executable(train_classifier main.cc)
target_link_libraries(train_classifier PRIVATE mini)
