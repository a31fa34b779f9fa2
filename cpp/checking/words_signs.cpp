#include <array>

#include "checking/words.h"

namespace lab {

std::span<const WordRow> signs() {
  static constexpr auto kRows = std::to_array<WordRow>({
      {Kind::plus, "+ ➕"},
      {Kind::minus, "-"},
      {Kind::times, R"(* × · ⋅ ∙ • ∗ ✕ ✖ ㆍ ・ \times \cdot \ast)"},
      {Kind::divide, R"(/ ÷ \div \over)"},
      {Kind::power, "^ **"},
      {Kind::root, R"(√ \sqrt)"},
      {Kind::frac, R"(\frac \dfrac \tfrac \cfrac \nicefrac \sfrac)"},
      {Kind::percent, R"(% \%)"},
      {Kind::open, R"(( [ { \{ 【)"},
      {Kind::close, R"() ] } \} 】)"},
      {Kind::equals, "= == ≡"},
      {Kind::roughly, R"(≈ ≒ ≃ ≅ ≓ ~= =~ \approx \simeq \fallingdotseq)"},
      {Kind::link, ":"},
      {Kind::therefore, R"(-> --> => ==> → ⇒ ⟶ ⟹ ➔ ➜ ➡ ⇨ ↦ ∴ \to \rightarrow \implies \therefore)"},
      {Kind::because, R"(∵ \because)"},
      {Kind::greater, R"(> >> >= ≥ ≧ ≫ ≻ » › 〉 ▶ ▷ \gt \succ \ge \geq)"},
      {Kind::less, R"(< << <= ≤ ≦ ≪ ≺ 〈 \lt \prec \le \leq)"},
      {Kind::stop, ", ; . | \\\\ \n"},
      {Kind::also, "&"},
      {Kind::about, R"(~ \sim)"},
      {Kind::filler, "! ? ^^ :) ✓ ✔ ∎ □"},
      {Kind::bound, R"(± ∓ +- +/- -/+ \pm \mp)"},
      {Kind::denial, R"(≠ != =/= <> \ne \neq ¬ <- ←)"},
      {Kind::ordinal, "① ② ③ ④ ⑤ ⑥ ⑦ ⑧ ⑨", 1, 1},
      {Kind::ordinal, "🥇 🥈 🥉", 1, 1},
      {Kind::number, "½", 0.5},
      {Kind::number, "⅓ ⅔", 1.0 / 3, 1.0 / 3},
      {Kind::number, "¼ ¾", 0.25, 0.5},
      {Kind::number, "⅕ ⅖ ⅗ ⅘", 0.2, 0.2},
      {Kind::number, "⅙ ⅚", 1.0 / 6, 4.0 / 6},
      {Kind::number, "⅛ ⅜ ⅝ ⅞", 0.125, 0.25},
      {Kind::number, "⅒", 0.1},
      quantityRow(Quantity::mean, "μ µ"),
      quantityRow(Quantity::std, "σ"),
      quantityRow(Quantity::variance, "σ^2 σ^{2}"),
      {Kind::letter, "Δ δ ε ϵ"},
      {Kind::ignored, R"($ " ' ` # \( \) \[ \] \, \; \: \! \left \right \big \displaystyle \quad \qquad)"},
      {Kind::wrapper,
       R"(\text \textbf \textrm \mathrm \mathbf \mathit \boxed \operatorname \hat \bar \overline \mathcal)"},
  });
  return kRows;
}

std::span<const WordRow> authorsSigns() {
  static constexpr auto kRows = std::to_array<WordRow>({
      {Kind::plus, "+"},
      {Kind::minus, "-"},
      {Kind::comparison, R"(< \lt)", kLess},
      {Kind::comparison, R"(<= =< ≤ ≦ ⩽ \le \leq)", kLess | kEqual},
      {Kind::comparison, "= ==", kEqual},
      {Kind::comparison, R"(!= <> ≠ \ne \neq)", kLess | kGreater},
      {Kind::comparison, R"(>= => ≥ ≧ ⩾ \ge \geq)", kGreater | kEqual},
      {Kind::comparison, R"(> \gt)", kGreater},
  });
  return kRows;
}

}  // namespace lab
