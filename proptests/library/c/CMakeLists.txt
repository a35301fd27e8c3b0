# A project in C alone, outside turnspec, that uses the installed C library.
cmake_minimum_required(VERSION 3.25)
project(my_engine C)

find_package(turnspec 1.0 REQUIRED COMPONENTS c)
find_package(Threads REQUIRED)

add_executable(contract contract.c)
target_link_libraries(contract PRIVATE turnspec::c Threads::Threads)
