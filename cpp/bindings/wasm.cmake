# A lesson may load 110 KB, so only the files that hold hot loops are compiled for speed.
target_compile_options(core PUBLIC -Oz -msimd128 -fno-exceptions -fno-rtti)
target_compile_definitions(core PUBLIC NDEBUG EIGEN_NO_IO EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
set_source_files_properties(
  cpp/checking/expression.cpp
  cpp/checking/lexicon.cpp
  cpp/guidance/perp_neg.cpp
  cpp/guidance/remedies.cpp
  cpp/learning/adam.cpp
  cpp/models/castle/canvas.cpp
  cpp/models/perceptron/network.cpp
  cpp/models/perceptron/perceptron.cpp
  cpp/models/castle/picture_model.cpp
  cpp/models/wardrobe/convolution.cpp
  cpp/models/wardrobe/features.cpp
  cpp/models/wardrobe/unet.cpp
  cpp/models/wardrobe/wardrobe.cpp
  cpp/models/wardrobe/weights.cpp
  cpp/numeric/product.cpp
  cpp/sampling/image.cpp
  cpp/models/denoiser.cpp
  cpp/models/mixture/gaussian_mixture.cpp
  cpp/numeric/batch.cpp
  cpp/numeric/quantile.cpp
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

add_wasm_module(sampler toy_models.cpp scene.cpp sampling.cpp points.cpp pictures.cpp formulas.cpp learning.cpp)
add_wasm_module(pretrained pretrained_models.cpp scene.cpp sampling.cpp pictures.cpp gallery.cpp)
add_wasm_module(checker checking.cpp)
