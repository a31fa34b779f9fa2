#include "sampling/gallery.h"

#include <emscripten/bind.h>

#include "bindings/pictures.h"
#include "bindings/scene.h"

namespace lab::bindings {
namespace {

val toObject(Score score) {
  val object = val::object();
  put(object, "match", score.match);
  put(object, "variety", score.variety);
  return object;
}

val toList(const std::vector<std::string>& words) {
  val list = val::array();
  for (const std::string& word : words) push(list, val(word));
  return list;
}

val wordsIn(const val& request) {
  const Scene scene(request);
  const Vocabulary& vocabulary = scene.model.vocabulary;
  val list = val::array();
  for (const Word& word : namedBy(askedFor(scene.guidance.prompts.positive, vocabulary.everything), vocabulary)) {
    push(list, val(word.spelling));
  }
  return list;
}

// Nothing but fault() may be called on one that has a fault.
class Showing {
 public:
  explicit Showing(const val& request) : scene_(request) {
    if (!scene_.fault.isUndefined()) return;
    gallery_ = std::make_unique<Gallery>(scene_.model, scene_.guidance, scene_.plan, scene_.starts);
  }

  [[nodiscard]] val fault() const { return scene_.fault; }

  double advance(int picture, int steps) { return gallery_->advance(picture, steps); }

  val exhibit() {
    val result = val::object();
    put(result, "picture", toPicture(gallery_->run(), scene_.model.side));
    const Finding finding = gallery_->finding();
    put(result, "matches", val(finding.matches));
    put(result, "seen", toList(finding.seen));
    put(result, "strays", toList(finding.strays));
    put(result, "offences", toList(finding.offences));
    return result;
  }

  val score() { return toObject(gallery_->score()); }
  val real() { return toObject(gallery_->real()); }

 private:
  Scene scene_;
  std::unique_ptr<Gallery> gallery_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(gallery) {
  emscripten::function("wordsIn", &wordsIn);
  emscripten::class_<Showing>("Gallery")
      .constructor<const val&>()
      .function("fault", &Showing::fault)
      .function("advance", &Showing::advance)
      .function("exhibit", &Showing::exhibit)
      .function("score", &Showing::score)
      .function("real", &Showing::real);
}

}  // namespace lab::bindings
