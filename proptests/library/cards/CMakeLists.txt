# A project outside turnspec that uses the installed model with the shipped cards.
cmake_minimum_required(VERSION 3.25)
project(my_engine CXX)

find_package(turnspec 1.0 REQUIRED COMPONENTS cards)

add_executable(cards_test cards_test.cpp)
target_link_libraries(cards_test PRIVATE turnspec::cards)
