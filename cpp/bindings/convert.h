#pragma once

#include <emscripten/val.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "models/fault.h"

// Plain JavaScript values to and from C++. The web side has checked their shape.
namespace lab::bindings {

using emscripten::val;

bool has(const val& object, const char* key);
double number(const val& object, const char* key);
int integer(const val& object, const char* key);
std::string text(const val& object, const char* key);
std::optional<float> optionalNumber(const val& object, const char* key);
std::vector<val> items(const val& object, const char* key);
std::vector<double> numbers(const val& object, const char* key);
std::vector<float> floats(const val& object, const char* key);
std::vector<std::uint8_t> bytes(const val& object, const char* key);
std::vector<std::string> texts(const val& object, const char* key);

void put(val& object, const char* key, const val& value);
void put(val& object, const char* key, double value);
void put(val& object, const char* key, const std::string& value);
void push(val& array, const val& value);

// Copies, so that no caller holds a view into memory that may grow.
val toArray(std::span<const double> values);
val toFloat32Array(std::span<const float> values);
val toBytes(std::span<const std::uint8_t> values);
val toObject(const Fault& fault);

}  // namespace lab::bindings
