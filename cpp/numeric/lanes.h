#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>

// Four floats at a time, as compiler vector types: the same source gives Wasm SIMD, SSE and NEON.
namespace lab {

constexpr std::ptrdiff_t kLanes = 4;
using Lanes = float __attribute__((vector_size(16)));
using IntLanes = std::int32_t __attribute__((vector_size(16)));
using BitLanes = std::uint32_t __attribute__((vector_size(16)));

inline Lanes splat(float value) { return Lanes{value, value, value, value}; }

// A constant for a hot loop. V8 builds a plain one anew at each use, in three instructions. Adding a zero that is
// defined out of sight makes it a value, which is worked out before the loop and stays in a register.
extern const Lanes kUnseenZero;
inline Lanes held(float value) { return value + kUnseenZero; }

inline Lanes load(const float* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store(float* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

inline float sum(Lanes x) { return (x[0] + x[1]) + (x[2] + x[3]); }

// In this operand order they compile to pmax and pmin; Wasm's NaN-aware max costs eight instructions on x86.
inline Lanes max(Lanes a, Lanes b) { return a < b ? b : a; }
inline Lanes min(Lanes a, Lanes b) { return b < a ? b : a; }

// The highest power's coefficient comes first.
template <std::size_t Size>
Lanes polynomial(const std::array<float, Size>& coefficients, Lanes x) {
  Lanes value = held(coefficients[0]);
#pragma clang loop unroll(full)
  for (std::size_t i = 1; i < Size; ++i) value = value * x + held(coefficients[i]);
  return value;
}

// Below 2^-60 a weight changes no float32 sum, and stopping there keeps slow subnormals out.
constexpr float kExponentLimit = 60;

// Splits x, within ±126, into a whole power of two and a rest within ±½.
struct Exponent {
  explicit Exponent(Lanes x) : rounded(x + held(kRounder)), rest(x - (rounded - held(kRounder))) {}

  // The value times 2^round(x).
  [[nodiscard]] Lanes scaled(Lanes value) const {
    return std::bit_cast<Lanes>(std::bit_cast<BitLanes>(value) + (std::bit_cast<BitLanes>(rounded) << 23U));
  }

  static constexpr float kRounder = 12582912;  // 1.5·2²³: adding it leaves round(x) in the low bits
  Lanes rounded;
  Lanes rest;
};

// 2^x for |x| ≤ 126, to a relative 4e-6.
inline Lanes exp2(Lanes x) {
  const Exponent split(x);
  const Lanes f = split.rest;
  const Lanes square = f * f;
  return split.scaled((held(1.0F) + held(0.69312419F) * f) +
                      square * (held(0.24024099F) + held(0.05590648F) * f + held(0.00958288F) * square));
}

// 2^x for x ≤ 0, as a softmax needs it.
inline Lanes decay(Lanes x) { return exp2(max(x, held(-kExponentLimit))); }

// 1 / (1 + 2^x). It divides anyway, so 2^rest is the cheap quotient (even + odd)/(even − odd), good to 1e-6.
inline Lanes fallingLogistic(Lanes x) {
  const Exponent split(min(held(kExponentLimit), max(held(-kExponentLimit), x)));
  const Lanes even = held(1.0F) + held(0.03993400F) * split.rest * split.rest;
  const Lanes odd = held(0.34657120F) * split.rest;
  return (even - odd) / ((even - odd) + split.scaled(even + odd));
}

// log₂ x for normal x > 0, to 1e-7 or the rounding of the result.
inline Lanes log2(Lanes x) {
  constexpr std::int32_t kRootHalf = 0x3f3504f3;
  const auto bits = std::bit_cast<IntLanes>(x);
  const IntLanes exponent = (bits - kRootHalf) >> 23;
  const auto mantissa = std::bit_cast<Lanes>(bits - exponent * (1 << 23));  // within [√½, √2)
  const Lanes t = (mantissa - held(1.0F)) / (mantissa + held(1.0F));
  const Lanes series = polynomial(std::array{0.41219858F, 0.57707802F, 0.96179669F, 2.88539008F}, t * t);
  return __builtin_convertvector(exponent, Lanes) + t * series;
}

// How much log₂(2^a + 2^b) exceeds the larger of a and b, from their gap, to 3e-6.
inline Lanes log2SumExcess(Lanes gap) {
  const Lanes t = decay(min(gap, -gap));
  return t * polynomial(std::array{-0.02645745F, 0.12345149F, -0.27953814F, 0.45827081F, -0.71828192F, 1.44255318F}, t);
}

inline Lanes sqrt(Lanes x) {
#if __has_builtin(__builtin_elementwise_sqrt)
  return __builtin_elementwise_sqrt(x);
#else
  return Lanes{std::sqrt(x[0]), std::sqrt(x[1]), std::sqrt(x[2]), std::sqrt(x[3])};
#endif
}

// The size padded to whole lanes.
constexpr std::ptrdiff_t wholeLanes(std::ptrdiff_t size) { return (size + kLanes - 1) / kLanes * kLanes; }

}  // namespace lab
