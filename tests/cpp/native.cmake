option(SANITIZE "Build with AddressSanitizer and UBSan" OFF)

find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)

# The loop pragmas are for Emscripten's Clang.
target_compile_options(core PUBLIC -Werror $<$<CXX_COMPILER_ID:GNU>:-Wno-unknown-pragmas>)
if(SANITIZE)
  target_compile_options(core PUBLIC -O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_link_options(core PUBLIC -fsanitize=address,undefined)
else()
  target_compile_options(core PUBLIC -O2)
endif()

file(GLOB test_sources CONFIGURE_DEPENDS tests/cpp/*_test.cpp)
add_executable(core_tests tests/cpp/support.cpp ${test_sources})
target_compile_options(core_tests PRIVATE -O0)
target_compile_definitions(core_tests PRIVATE TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
target_precompile_headers(core_tests PRIVATE tests/cpp/support.h)
target_link_libraries(core_tests PRIVATE core GTest::gtest_main nlohmann_json::nlohmann_json)

# The fuzzers need coverage in the code they explore, so they compile their own copy of it.
if(SANITIZE)
  file(GLOB reader_sources CONFIGURE_DEPENDS cpp/checking/*.cpp)
  add_executable(fuzz_readers tests/cpp/fuzz_readers.cpp cpp/guidance/prompt.cpp ${reader_sources})
  target_compile_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_readers PRIVATE core)
endif()
