cmake_minimum_required(VERSION 3.20)
project(port LANGUAGES CXX)

find_package(nlohmann_json 3.9 REQUIRED)

add_executable(port port.cpp)
target_compile_features(port PRIVATE cxx_std_20)
target_link_libraries(port PRIVATE nlohmann_json::nlohmann_json)
