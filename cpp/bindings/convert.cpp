#include "bindings/convert.h"

namespace lab::bindings {
namespace {

template <class Value>
val viewOf(std::span<const Value> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()));
}

template <class Value>
std::vector<Value> copied(const val& object, const char* key) {
  if (!has(object, key)) return {};
  const val source = object[key];
  std::vector<Value> values(integer(source, "length"));
  viewOf<Value>(values).template call<void>("set", source);
  return values;
}

}  // namespace

bool has(const val& object, const char* key) { return !object[key].isUndefined(); }
double number(const val& object, const char* key) { return object[key].as<double>(); }
int integer(const val& object, const char* key) { return static_cast<int>(number(object, key)); }
std::string text(const val& object, const char* key) { return object[key].as<std::string>(); }

std::optional<float> optionalNumber(const val& object, const char* key) {
  if (!has(object, key)) return std::nullopt;
  return static_cast<float>(number(object, key));
}

std::vector<val> items(const val& object, const char* key) {
  if (!has(object, key)) return {};
  const val array = object[key];
  std::vector<val> values(integer(array, "length"));
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = array[static_cast<double>(i)];
  return values;
}

std::vector<double> numbers(const val& object, const char* key) { return copied<double>(object, key); }
std::vector<float> floats(const val& object, const char* key) { return copied<float>(object, key); }
std::vector<std::uint8_t> bytes(const val& object, const char* key) { return copied<std::uint8_t>(object, key); }

std::vector<std::string> texts(const val& object, const char* key) {
  std::vector<std::string> values;
  for (const val& item : items(object, key)) values.push_back(item.as<std::string>());
  return values;
}

void put(val& object, const char* key, const val& value) { object.set(key, value); }
void put(val& object, const char* key, double value) { put(object, key, val(value)); }
void put(val& object, const char* key, const std::string& value) { put(object, key, val(value)); }
void push(val& array, const val& value) { array.call<void>("push", value); }

val toArray(std::span<const double> values) { return val::global("Array").call<val>("from", viewOf(values)); }
val toFloat32Array(std::span<const float> values) { return viewOf(values).call<val>("slice"); }
val toBytes(std::span<const std::uint8_t> values) { return viewOf(values).call<val>("slice"); }

val toObject(const Fault& fault) {
  val object = val::object();
  put(object, "code", fault.code);
  put(object, "detail", fault.detail);
  put(object, "field", fault.field);
  put(object, "limit", fault.limit);
  return object;
}

}  // namespace lab::bindings
