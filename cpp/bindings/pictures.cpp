// What is read from a run of one picture.
#include "bindings/pictures.h"

#include <emscripten/bind.h>

#include "bindings/sampling.h"

namespace lab::bindings {
namespace {

val pictureOf(Sampling& sampling) { return toPicture(*sampling.run, sampling.scene.model.side); }

val termsOf(Sampling& sampling) {
  const Prediction& prediction = sampling.run->predictions();
  const int side = sampling.scene.model.side;
  const Difference difference = developDifference(prediction.positive, prediction.negative);
  val terms = val::object();
  put(terms, "negative", toObject(develop(valuesOf(prediction.negative)), side));
  put(terms, "positive", toObject(develop(valuesOf(prediction.positive)), side));
  put(terms, "difference", toObject(difference.image, side));
  put(terms, "gain", difference.gain);
  put(terms, "guided", toObject(develop(valuesOf(prediction.guided)), side));
  return terms;
}

}  // namespace

val toObject(const Image& image, int side) {
  val object = val::object();
  put(object, "width", side);
  put(object, "height", side);
  put(object, "pixels", val::global("Uint8ClampedArray").new_(toBytes(image.pixels)["buffer"]));
  put(object, "beyond", toBytes(image.beyond));
  put(object, "clipped", image.clipped);
  return object;
}

val toPicture(const Run& run, int side) {
  val picture = toObject(develop(run.points(), static_cast<float>(run.shrink(run.sigma()))), side);
  put(picture, "calls", run.calls());
  return picture;
}

EMSCRIPTEN_BINDINGS(pictures) {
  emscripten::function("pictureOf", &pictureOf);
  emscripten::function("termsOf", &termsOf);
}

}  // namespace lab::bindings
