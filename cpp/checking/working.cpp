#include "checking/working.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "checking/fold.h"

namespace lab {
namespace {

bool isMaths(const Token& token) { return token.isOperand() || token.within(Kind::plus, Kind::close); }
bool isName(const Token& token) { return token.within(Kind::letter, Kind::unknown) || token.is(Kind::quantity); }
bool isSkippable(const Token& token) { return token.within(Kind::filler, Kind::quantity); }

std::size_t closerOf(TokenSpan tokens, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < tokens.size(); ++i) {
    depth += static_cast<int>(tokens[i].is(Kind::open)) - static_cast<int>(tokens[i].is(Kind::close));
    if (depth == 0) return i;
  }
  return tokens.size();
}

// Whether the brackets close the answer and follow a finished value, as in "1.5 (3/2)" or "포지티브(p)".
bool restates(TokenSpan tokens, std::size_t open, std::size_t close, bool formula) {
  if (tokens[open].text == "{" || std::ranges::any_of(tokens.subspan(close + 1), isMaths)) return false;
  if (formula) return at(tokens, open - 1).is(Kind::symbol) && close == open + 2;
  std::size_t start = open;
  while (start > 0 && isSkippable(tokens[start - 1])) --start;
  if (at(tokens, start - 1).is(Kind::percent)) --start;
  if (!at(tokens, --start).is(Kind::number)) return false;
  if (at(tokens, start - 1).is(Kind::divide) && at(tokens, start - 2).isWhole()) start -= 2;
  if (at(tokens, start - 1).is(Kind::minus)) --start;
  return !isMaths(at(tokens, start - 1));
}

// Brackets that hold a remark, and not a factor, become the edges of a statement.
void openAsides(Tokens& tokens, bool formula) {
  for (std::size_t open = 0; open < tokens.size(); ++open) {
    const std::size_t close = tokens[open].is(Kind::open) ? closerOf(tokens, open) : tokens.size();
    if (close == tokens.size()) continue;
    const TokenSpan inside = TokenSpan(tokens).subspan(open + 1, close - open - 1);
    if (std::ranges::all_of(inside, isSkippable)) {
      tokens[open].kind = tokens[close].kind = Kind::filler;
    } else if (std::ranges::any_of(inside, &Token::isJoint) || restates(tokens, open, close, formula)) {
      tokens[open].kind = tokens[close].kind = Kind::stop;
    }
  }
}

// What spoils the whole answer, wherever it stands.
std::optional<Verdict> screen(Tokens& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    Token& token = tokens[i];
    const Token& before = at(tokens, i - 1);
    const Token& after = at(tokens, i + 1);
    if (token.is(Kind::close) && i > 0 && std::ranges::none_of(TokenSpan(tokens).first(i), isMaths)) {
      token.kind = Kind::link;  // 정답) 0.5
    }
    if (token.is(Kind::only) && before.is(Kind::number)) return refuse(Reason::unknownWord, token.text);
    if (token.within(Kind::greater, Kind::less)) return refuse(Reason::unknownWord, token.text);
    if (token.is(Kind::about) && before.isOperand() && after.is(Kind::minus)) return refuse(Reason::twoAnswers);
    if (token.text == "times" && !isMaths(after) && after.kind != Kind::letter) token.kind = Kind::filler;  // 40 times
    if (token.is(Kind::minus) && before.is(Kind::minus) && !isMaths(at(tokens, i - 2))) {  // --1.1, 음수 -1.1
      return refuse(Reason::ambiguousDash);
    }
    const bool afterLabel = (before.is(Kind::filler) || before.is(Kind::quantity)) && !isMaths(at(tokens, i - 2));
    if (token.text == "-" && afterLabel && after.spaced && after.is(Kind::number)) return refuse(Reason::ambiguousDash);
  }
  return std::nullopt;
}

// Words, or a general formula such as "u + s(c − u)". "2x" is neither: it says that x is something else.
bool isLabel(TokenSpan piece) {
  const auto names = std::ranges::count_if(piece, isName);
  const auto calculates = [](const Token& token) { return token.isOperator() && !isLetter(token.text.front()); };
  if (std::ranges::any_of(piece, [](const Token& token) { return token.is(Kind::symbol); })) return false;
  if (std::ranges::none_of(piece, [](const Token& token) { return token.is(Kind::number); })) {
    return names > 1 || std::ranges::none_of(piece, calculates);
  }
  const auto letters = std::ranges::count_if(piece, [](const Token& token) { return token.is(Kind::letter); });
  return letters > 0 && names > 1 && std::ranges::any_of(piece, calculates);
}

// Reads what stands between two joints into the statement.
std::optional<Verdict> readPiece(TokenSpan piece, Kind joint, bool last, std::span<const Values> symbols,
                                 Statement& statement) {
  const bool label = !last && statement.steps.empty() && isLabel(piece);
  Step step{.joint = joint};
  std::vector<Quantity> named;
  for (const Token& token : piece) {
    if (token.is(Kind::quantity)) named.push_back(static_cast<Quantity>(token.value));
    if (token.is(Kind::about)) step.joint = Kind::roughly;
    if (label || isSkippable(token)) continue;
    if (!isMaths(token)) return refuse(Reason::unknownWord, token.text);
    step.tokens.push_back(token);
  }
  // Units within the working, as in "20 steps × 2", do not name the result.
  if (std::ranges::none_of(piece, &Token::isOperator) || last) {
    statement.named.insert(statement.named.end(), named.begin(), named.end());
  }
  if (step.tokens.empty()) return std::nullopt;
  auto expression = evaluate(step.tokens, symbols);
  if (auto* refusal = std::get_if<Verdict>(&expression)) return std::move(*refusal);
  step.expression = *std::get_if<Expression>(&expression);
  statement.steps.push_back(std::move(step));
  return std::nullopt;
}

}  // namespace

Read<std::vector<Statement>> readWorking(Tokens tokens, std::span<const Values> symbols) {
  if (auto refusal = screen(tokens)) return std::move(*refusal);
  openAsides(tokens, std::ranges::any_of(tokens, [](const Token& token) { return token.is(Kind::symbol); }));
  // A line that begins with "=" carries on the chain.
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text == "\n" && at(tokens, i + 1).isJoint()) tokens[i].kind = Kind::filler;
  }

  std::vector<Statement> statements;
  Statement statement;
  Kind joint = Kind::equals;
  for (std::size_t start = 0, end = 0; end <= tokens.size(); ++end) {
    const Token& edge = at(tokens, end);
    const bool last = edge.within(Kind::stop, Kind::also);
    if (!last && !edge.isJoint()) continue;
    const TokenSpan piece = TokenSpan(tokens).subspan(start, end - start);
    // "0.4 − 1.5 =" stops short of its answer.
    if (last && piece.empty() && at(tokens, end - 1).is(Kind::equals)) return refuse(Reason::incomplete);
    if (auto refusal = readPiece(piece, joint, last, symbols, statement)) return std::move(*refusal);
    if (last && !statement.steps.empty()) statements.push_back(std::exchange(statement, {}));
    joint = edge.kind;
    start = end + 1;
  }
  if (statements.empty()) return refuse(Reason::incomplete);
  return statements;
}

}  // namespace lab
