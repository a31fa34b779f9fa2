# A project of its own, so that no other build needs LibTorch.
cmake_minimum_required(VERSION 4.4)
project(wardrobe_trainer LANGUAGES CXX)

include(../language.cmake)

find_package(Torch REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(trainer ${sources})
target_include_directories(trainer PRIVATE ..)
target_compile_options(trainer PRIVATE -O1 -Wall -Wextra -Werror -Wno-missing-field-initializers)
target_link_libraries(trainer PRIVATE torch ZLIB::ZLIB CLI11::CLI11 nlohmann_json::nlohmann_json)
