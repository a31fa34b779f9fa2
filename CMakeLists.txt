cmake_minimum_required(VERSION 4.4)
project(guidance_lab LANGUAGES CXX)

include(cpp/language.cmake)

find_path(EIGEN_INCLUDE_DIR Eigen/Core PATH_SUFFIXES include/eigen3 eigen3 REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# No fused multiply-add, so that native tests see the same numbers as every browser.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/cpp/(bindings|trainer)/")
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC cpp)
target_include_directories(core SYSTEM PUBLIC ${EIGEN_INCLUDE_DIR})

if(EMSCRIPTEN)
  include(cpp/bindings/wasm.cmake)
else()
  include(tests/cpp/native.cmake)
endif()
