#include "sampling/gallery.h"

#include <algorithm>

namespace lab {

Selection askedFor(const Prompt& prompt, Selection everything) {
  Selection all = everything;
  Selection any = 0;
  for (const PromptPart& part : prompt) {
    if (part.weight <= 0) continue;
    all &= part.clusters;
    if (part.clusters != everything) any |= part.clusters;
  }
  return all != 0 ? all : any;
}

// Over unit vectors, the cosines of all pairs add up to |Σu|² − n.
Score scoreOf(std::span<const Opinion> opinions, Selection asked) {
  const auto count = static_cast<double>(opinions.size());
  double matches = 0;
  Column total = Column::Zero(opinions.front().traits.size());
  for (const Opinion& opinion : opinions) {
    matches += static_cast<double>(selects(asked, opinion.cluster));
    total += opinion.traits;
  }
  const double cosines = dot(total.data(), total.data(), total.size()) - count;
  return {matches / count, count > 1 ? std::max(0.0, 1 - cosines / (count * (count - 1))) : 0};
}

Gallery::Gallery(Model model, Guidance guidance, Plan plan, const Starts& starts)
    : model_(std::move(model)),
      guidance_(std::move(guidance)),
      plan_(std::move(plan)),
      seed_(starts.seed),
      asked_(askedFor(guidance_.prompts.positive, model_.vocabulary.everything)),
      opinions_(starts.count) {}

double Gallery::advance(std::size_t picture, int steps) {
  if (!run_ || picture != current_) {
    current_ = picture;
    const Starts start{.seed = seed_ + static_cast<std::uint32_t>(picture)};
    run_ = std::make_unique<Run>(model_.denoiser, guidance_, plan_, start);
  }
  const double done = run_->advance(steps);
  if (done == 1) opinions_[picture] = model_.judge->look(run_->points());
  return done;
}

Finding Gallery::finding() const {
  const Selection seen = Selection{1} << opinions_[current_].cluster;
  const Selection avoided = guidance_.prompts.negative.clusters;
  Finding finding{.matches = (seen & asked_) != 0};
  for (const Word& word : namedBy(seen, model_.vocabulary)) {
    finding.seen.push_back(word.spelling);
    if ((word.clusters & asked_) == 0) finding.strays.push_back(word.spelling);
  }
  for (const Word& word : namedBy(avoided, model_.vocabulary)) {
    if ((word.clusters & avoided & seen) != 0) finding.offences.push_back(word.spelling);
  }
  return finding;
}

}  // namespace lab
