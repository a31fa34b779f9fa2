#include <emscripten/bind.h>

#include "bindings/scene.h"
#include "learning/trainer.h"

namespace lab::bindings {
namespace {

// The web side has had the model validated, as it would be for sampling.
std::shared_ptr<Denoiser> teacherOf(const Description& description) {
  const auto model = makeModel(description, kinds());
  return model ? model->denoiser : nullptr;
}

class Training {
 public:
  explicit Training(const val& request) : Training(request, descriptionOf(request["model"])) {}

  // Takes up to this many steps and returns their mean loss.
  double advance(double steps) {
    double total = 0;
    int taken = 0;
    for (; taken < steps && !trainer_.done(); ++taken) total += trainer_.step();
    return total / std::max(taken, 1);
  }

  val weights() {
    const Column& parameters = trainer_.network().perceptron().parameters();
    return toFloat32Array({parameters.data(), static_cast<std::size_t>(parameters.size())});
  }

 private:
  Training(const val& request, const Description& model)
      : trainer_(model.toy,
                 {integer(request, "steps"), seedOf(request), static_cast<float>(number(request, "dropout"))},
                 request["distill"].isTrue() ? teacherOf(model) : nullptr) {}

  Trainer trainer_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(learning) {
  emscripten::class_<Training>("Training")
      .constructor<const val&>()
      .function("advance", &Training::advance)
      .function("weights", &Training::weights);
}

}  // namespace lab::bindings
