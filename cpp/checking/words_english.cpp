#include <array>

#include "checking/words.h"

namespace lab {

// The lexer also tries a word without its -s, -ed, -ing or -ly.
std::span<const WordRow> englishWords() {
  static constexpr auto kRows = std::to_array<WordRow>({
      {Kind::numeral,
       "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
       "seventeen eighteen nineteen",
       0, 1},
      {Kind::numeral, "twenty thirty forty fifty sixty seventy eighty ninety", 20, 10},
      {Kind::numeral, "oh nought naught"},
      {Kind::magnitude, "hundred", 100},
      {Kind::point, "point dot"},
      {Kind::denominator, "half halves", 2},
      {Kind::denominator, "thirds quarters fifths", 3, 1},
      {Kind::denominator, "quarter", 4},
      {Kind::denominator, "tenth tenths", 10},
      {Kind::denominator, "hundredth hundredths", 100},
      {Kind::rankMark, "st nd rd th"},
      {Kind::plus, "plus"},
      {Kind::minus, "minus"},
      {Kind::sign, "negative neg", -1},
      {Kind::sign, "positive", 1},
      {Kind::times, "times multiplied_by"},
      {Kind::divide, "over divided_by out_of"},
      {Kind::raise, "squared cubed", 2, 1},
      {Kind::root, "sqrt root square_root square_root_of"},
      {Kind::percent, "percent per_cent pct"},
      {Kind::equals, "equals equal equal_to"},
      {Kind::link, "is are was were be been gives gave get gets got becomes became makes yields"},
      {Kind::greater, "beats before ahead_of followed_by"},
      {Kind::stop, "yes ok okay"},
      {Kind::also, "and"},
      {Kind::therefore, "so therefore thus hence then i.e ie meaning means giving leaving making but which"},
      {Kind::because, "because since cuz though although while whereas after due_to as_long_as"},
      {Kind::hedge, "or either between vs versus otherwise"},
      {Kind::toward, "to at into"},
      {Kind::about,
       "about approx approx. approximate around rough near almost circa ca ca. close_to or_so ish -ish basically "
       "essentially practically virtually more_or_less"},
      {Kind::guess, "maybe probably perhaps possibly actually could might may guess instead also too alternatively"},
      {Kind::anyway, "any whatever regardless independent irrespective no_matter"},
      {Kind::compare, "than as like from compared_to compared_with relative_to", 1},
      {Kind::filler,
       "an the it its i'd i'm i'll my me we you you'd you're you'll your they them their this that these those there "
       "here what "
       "this_time would should will must can do does did has have had need take took use set put pick choose go goes "
       "went with "
       "by for of in on off out up_with when if where given even still again just only all both now already very much "
       "way "
       "think believe say said reckon see saw seem look find found show read check measure calculate compute "
       "come came end_up ends_up ended_up turn work make_up makes_up run stay remain left leave keep survive land "
       "exact precise simple clearly obviously definitely same unchanged no_change constant itself alone back "
       "final overall new net effective equivalent combined single whole "
       "guided prediction term pixel target distribution normal gaussian follow unit image picture per_image "
       "per_picture per_sample sample points "
       "option choice "
       "widget plot number figure fraction proportion percentage rate probability chance share ratio "
       "multiply multiplies multiplied simplify simplifies require match round decimal "
       "order ranking rank place next after_that score pts descending best_first highest_first best_to_worst "
       "high_to_low highest_to_lowest first_to_last"},
      {Kind::topic, "guidance prompt model network effect add subtract sum guessed expected thought"},
      quantityRow(Quantity::answer, "answer ans ans. result value output solution total outcome"),
      quantityRow(Quantity::mean, "mean average avg mu centre center expected_value expectation e[x]"),
      quantityRow(Quantity::std,
                  "std std. stdev stddev std_dev std._dev. sd s.d. sigma standard_deviation deviation spread width"),
      quantityRow(Quantity::variance, "variance var"),
      quantityRow(Quantity::steps, "step steps"),
      quantityRow(Quantity::calls, "call denoiser evaluation eval passes forward_passes nfe"),
      quantityRow(Quantity::scale, "w s scale cfg cfg_scale guidance_scale strength"),
      {Kind::ordinal, "first second third fourth fifth sixth", 1, 1},
      {Kind::ordinal, "best top highest", 1},
      {Kind::ordinal, "last lastly worst bottom lowest", -1},
      {Kind::direction, "high higher more up greater larger bigger increase rise raise gain extra additional above", 1},
      {Kind::direction,
       "low lower less fewer down smaller decrease drop dropped fall fell reduce reduction save saving short below "
       "under lose loss",
       -1},
      {Kind::rate, "per each every a_step"},
      {Kind::bound,
       "on_top taken_away take_away least most up_to max min maximum minimum within beyond exceed twice double half_of "
       "opposite inverse reverse "
       "ascending reciprocal square absolute abs log ln exp thousand million"},
      {Kind::denial,
       "not no never none nothing isn't isnt aren't wasn't can't cannot don't dont doesn't doesnt didn't won't "
       "wouldn't shouldn't couldn't neither nor without except unless rather_than instead_of other_than anything_but "
       "all_but"},
      {Kind::refusal, "wrong false incorrect mistake impossible"},
  });
  return kRows;
}

}  // namespace lab
