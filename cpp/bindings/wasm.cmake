# A lesson may load 110 KB, so only the files that hold hot loops are compiled for speed.
target_compile_options(core PUBLIC -Oz -msimd128 -fno-exceptions -fno-rtti)
target_compile_definitions(core PUBLIC NDEBUG EIGEN_NO_IO EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
set_source_files_properties(
  cpp/checking/expression.cpp
  cpp/checking/lexicon.cpp
  cpp/guidance/perp_neg.cpp
  cpp/guidance/remedies.cpp
  cpp/learning/adam.cpp
  cpp/models/canvas.cpp
  cpp/models/network.cpp
  cpp/models/perceptron.cpp
  cpp/models/picture_model.cpp
  cpp/numeric/product.cpp
  cpp/sampling/image.cpp
  cpp/models/denoiser.cpp
  cpp/models/gaussian_mixture.cpp
  cpp/numeric/batch.cpp
  cpp/numeric/random.cpp
  cpp/sampling/noise.cpp
  cpp/sampling/statistics.cpp
  PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops")

# The host compiles the Wasm and hands it over, and no code is made from strings, which a CSP would forbid.
function(add_wasm_module name)
  list(TRANSFORM ARGN PREPEND cpp/bindings/)
  add_executable(${name} cpp/bindings/convert.cpp ${ARGN})
  target_link_libraries(${name} PRIVATE core embind)
  set_target_properties(${name} PROPERTIES SUFFIX ".cjs")
  target_link_options(${name} PRIVATE
    -Oz -msimd128 -fno-exceptions -fno-rtti --no-entry -Wno-version-check
    -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sTEXTDECODER=2
    -sMALLOC=emmalloc -sSTACK_SIZE=1MB -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=256MB)
endfunction()

add_wasm_module(sampler formulas.cpp learning.cpp scene.cpp sampling.cpp)
add_wasm_module(checker checking.cpp)
