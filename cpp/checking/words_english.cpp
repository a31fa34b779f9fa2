#include <array>

#include "checking/words.h"

namespace lab {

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
      {Kind::plus, "plus positive"},
      {Kind::minus, "minus negative neg"},
      {Kind::times, "times multiplied_by"},
      {Kind::divide, "over divided_by out_of"},
      {Kind::raise, "squared cubed", 2, 1},
      {Kind::root, "sqrt root square_root square_root_of"},
      {Kind::percent, "percent per_cent pct"},
      {Kind::equals, "equals equal equal_to"},
      {Kind::link,
       "is are was be it's its that's gives giving get gets got becomes makes yields leaves leaving "
       "simplifies_to reduces_to comes_to comes_out_to works_out_to"},
      {Kind::greater, "beats before ahead_of followed_by"},
      {Kind::stop, "so therefore thus hence then because since i.e"},
      {Kind::also, "and"},
      {Kind::about,
       "about approx approx. approximately around roughly nearly almost circa ca ca. close_to near or_so ish -ish"},
      {Kind::filler,
       "a an the it i i'd i'm my we you this that there they which think guess believe say reckon would should will "
       "must maybe "
       "probably perhaps just only exactly precisely simply still again also same unchanged stays stay remains remain "
       "left as "
       "at for of in on with when if where to by answer ans ans. result results value final finally total all overall "
       "output "
       "solution number new guided guidance prediction prompt term itself alone pixel target distribution share "
       "fraction proportion "
       "percentage rate probability chance sample samples points need needs needed takes take required ok model "
       "network option "
       "choice"},
      quantityRow(Quantity::mean, "mean average avg mu centre center expected_value expectation e[x]"),
      quantityRow(Quantity::std,
                  "std std. stdev stddev std_dev std._dev. sd s.d. sigma standard_deviation deviation spread width"),
      quantityRow(Quantity::variance, "variance var"),
      quantityRow(Quantity::steps, "step steps"),
      quantityRow(Quantity::calls, "call calls denoiser evaluations passes forward_passes nfe nfes runs"),
      quantityRow(Quantity::scale, "w s scale cfg cfg_scale strength"),
      {Kind::ordinal, "first second third fourth fifth sixth", 1, 1},
      {Kind::ordinal, "best top highest", 1},
      {Kind::ordinal, "last lastly worst bottom lowest", -1},
      {Kind::rankMark, "st nd rd th"},
      {Kind::orderWord,
       "order ranking ranked rank place next after_that comes come score scores pts descending best_first "
       "highest_first "
       "best_to_worst high_to_low highest_to_lowest first_to_last from"},
      {Kind::hedge, "or either between vs versus otherwise"},
      {Kind::denial,
       "not no never isn't isnt aren't can't cannot don't dont doesn't won't wouldn't neither nor wrong false "
       "incorrect except "
       "but unless than least most under below above up_to twice double half_of opposite inverse reciprocal square "
       "absolute "
       "abs log ln exp max min maximum minimum"},
  });
  return kRows;
}

}  // namespace lab
