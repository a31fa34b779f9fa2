// The denoiser's forward pass: a small U-Net. Shapes are width × height × channels.
#include "models/wardrobe/unet.h"

namespace lab::wardrobe {
namespace {

// Training shows the network nothing near this. Only runaway guidance gets there, and then it saturates.
constexpr float kLargestInput = 8;

// Each pixel looks at its neighbours, and the context turns each of its findings up or down.
// This is the only way in which the prompt acts on the features.
Features look(const Weights& layer, std::string_view block, const Features& x, const Features& context) {
  return silu(steer(layer(block, ".first")(x), layer(block, ".steer")(context)));
}

// A block adds a correction to what it is given, so nothing is lost on the way through.
Features fineBlock(const Weights& layer, std::string_view block, const Features& x, const Features& context) {
  return layer(block, ".second")(look(layer, block, x, context)) + x;
}

// With only 49 places, each can afford to hear from all the others. That is how one sleeve matches the other.
Features coarseBlock(const Weights& layer, std::string_view block, const Features& x, const Features& context) {
  const Features found = look(layer, block, x, context);
  const Features heard = transpose(layer(block, ".across")(transpose(found)));
  return layer(block, ".second")(found + heard) + x;
}

Features unet(const Weights& layer, const Features& picture, const Features& conditions) {
  // The context says what to draw: the words and the noise level, and what follows from them and the picture's tint.
  const Features told = layer("conditions")(conditions) + layer("tint")(3 * average(picture));
  const Features thoughts = layer("thoughts")(silu(told));
  Features context = join(conditions, thoughts);  // 48

  // On the way down, pixels become edges and then parts, which learn where in the picture they lie.
  Features fine = fineBlock(layer, "fine1", layer("patches")(picture), context);  // 14 × 14 × 32
  Features coarse = layer("down")(fine) + Features(7, layer.table("positions"));  // 7 × 7 × 64
  coarse = coarseBlock(layer, "coarse1", coarse, context);

  // At the bottom the context learns what the picture holds so far.
  context = join(conditions, thoughts + layer("overview")(average(coarse)));
  coarse = coarseBlock(layer, "coarse2", coarse, context);

  // On the way up, the plan meets the detail that was set aside.
  fine = enlarge(layer("up")(coarse)) + fine;  // 14 × 14 × 32
  fine = fineBlock(layer, "fine2", fine, context);
  fine = fineBlock(layer, "fine3", fine, context);

  // A garment has one colour, so noise of any other can be taken out pixel by pixel.
  return enlarge(layer("pixels")(fine)) + recolour(picture, layer("recolour")(context));  // 28 × 28 × 3
}

}  // namespace

Features denoise(const Weights& layer, Features noisy, double sigma, Caption caption) {
  const Preconditioning level(static_cast<float>(sigma));
  Column& x = noisy.values;
  mapLanes(x, [](Lanes value) { return value - kDataMean; }, x);
  const Features change =
      unet(layer, clamp(level.input * noisy, kLargestInput), Features(1, conditionsOf(sigma, caption)));
  // In little noise the guess is mostly the picture as it stands, and in much noise mostly the network's.
  mapLanes(
      x, [level](Lanes kept, Lanes f) { return kDataMean + level.skip * kept + level.gain * f; }, x, change.values);
  return noisy;
}

}  // namespace lab::wardrobe
