#include "models/wardrobe/weights.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace lab::wardrobe {
namespace {

// Past the end it gives nothing and zeros, which match no layer.
struct Reader {
  std::span<const std::uint8_t> rest;

  std::span<const std::uint8_t> bytes(std::size_t count) {
    const auto taken = rest.first(std::min(count, rest.size()));
    rest = rest.subspan(taken.size());
    return taken;
  }

  std::uint32_t number(std::size_t size) {
    std::uint32_t value = 0;
    std::uint32_t shift = 0;
    for (const std::uint32_t byte : bytes(size)) value |= byte << std::exchange(shift, shift + 8);
    return value;
  }

  bool spells(std::string_view text) { return std::ranges::equal(bytes(text.size()), text); }

  // Each is the upper half of a float.
  std::vector<float> halves(std::size_t count) {
    std::vector<float> values(count);
    for (float& value : values) value = std::bit_cast<float>(number(2) << 16U);
    return values;
  }
};

std::optional<Stored> readLayer(Reader& reader, const Shape& shape) {
  if (reader.number(1) != shape.name.size() || !reader.spells(shape.name)) return std::nullopt;
  for (const std::uint32_t size : {shape.inputs, shape.outputs, shape.size, shape.stride}) {
    if (reader.number(2) != size) return std::nullopt;
  }
  Stored layer{shape, reader.halves(shape.outputs), reader.halves(shape.outputs)};
  const auto count = static_cast<std::size_t>(shape.outputs) * shape.depth();
  const auto levels = reader.bytes(count);
  layer.levels = {reinterpret_cast<const std::int8_t*>(levels.data()), levels.size()};
  return levels.size() == count ? std::optional(std::move(layer)) : std::nullopt;
}

std::vector<float> tableOf(const Stored& layer) {
  std::vector<float> table(layer.levels.size());
  for (std::size_t i = 0; i < table.size(); ++i) {
    table[i] = static_cast<float>(layer.levels[i]) * layer.scales[i / layer.shape.depth()];
  }
  return table;
}

std::unexpected<Fault> refusal(const char* code, std::size_t got = 0, std::size_t wanted = 0) {
  return std::unexpected(Fault{code, std::to_string(got), "model", std::to_string(wanted)});
}

}  // namespace

Result<Weights> Weights::read(std::span<const std::uint8_t> file) {
  constexpr std::size_t kHeader = 16;
  if (file.size() < kHeader) return refusal("weightsAltered");
  Reader reader{file};
  if (!reader.spells(kMagic)) return refusal("weightsAltered");
  if (const auto version = reader.number(4); version != kFileVersion) {
    return refusal("weightsVersion", version, kFileVersion);
  }
  const std::size_t size = reader.number(4);
  const std::uint32_t sum = reader.number(4);
  if (reader.rest.size() < size) return refusal("weightsCut", reader.rest.size(), size);
  if (reader.rest.size() > size || checksum(reader.rest) != sum) return refusal("weightsAltered");

  Weights weights;
  for (const auto shapes : kFileOrder) {
    for (const Shape& shape : shapes) {
      const auto layer = readLayer(reader, shape);
      if (!layer) return std::unexpected(Fault{"weightsLayer", std::string(shape.name), "model"});
      weights.entries_.push_back(shape.role == Role::table ? Entry{.name = shape.name, .table = tableOf(*layer)}
                                                           : Entry{shape.name, Convolution(*layer)});
    }
  }
  return weights;
}

const Weights::Entry& Weights::find(std::string_view name, std::string_view rest) const {
  const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
    return entry.name.size() == name.size() + rest.size() && entry.name.ends_with(rest) && entry.name.starts_with(name);
  });
  eigen_assert(found != entries_.end());
  return *found;
}

}  // namespace lab::wardrobe
