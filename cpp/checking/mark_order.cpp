#include <algorithm>

#include "checking/key.h"
#include "checking/wording.h"
#include "checking/working.h"

namespace lab {
namespace {

// What an answer says, in the order it says it.
struct Listing {
  Order items;
  std::vector<int> ranks;  // "1.", "2위", "third"; −1 for "last"
  std::vector<std::size_t> itemsBeforeRank;
  std::vector<double> scores;
  bool falling = false;  // >
  bool rising = false;   // <
  std::size_t comparisons = 0;
  bool tie = false;
  bool remark = false;
  std::size_t dashes = 0;  // and slashes, between items
  std::optional<Verdict> obstacle;
};

bool isRank(TokenSpan tokens, std::size_t i, const Listing& listing) {
  if (!tokens[i].isWhole()) return false;
  const Token& after = at(tokens, i + 1);
  if (at(tokens, i - 1).text == "rank") return true;
  // The numbers of a list count up and stand before their items.
  const bool numbersAList =
      tokens[i].value == static_cast<double>(listing.items.size() + 1) && listing.ranks.size() == listing.items.size();
  return numbersAList && (after.is(Kind::symbol) || at(tokens, i + 2).is(Kind::symbol) || i + 1 == tokens.size());
}

// Reads the calculation that starts here, as in "2 + 3×5 = 17", and gives its end. Its last step is the score.
std::size_t addScore(TokenSpan tokens, std::size_t start, Listing& listing) {
  Claim claim;
  std::size_t end = start;
  for (int depth = 0; at(tokens, end).isMaths() && !tokens[end].is(Kind::symbol);) {
    Step& step = claim.steps.emplace_back();
    for (; at(tokens, end).isMaths() && !tokens[end].is(Kind::symbol); ++end) {
      const Token& token = tokens[end];
      depth += static_cast<int>(token.is(Kind::open)) - static_cast<int>(token.is(Kind::close));
      const bool nextScore = token.is(Kind::number) && !step.tokens.empty() && step.tokens.back().endsValue();
      if (depth < 0 || nextScore || (token.isOperator() && at(tokens, end + 1).is(Kind::symbol))) break;
      step.tokens.push_back(token);
    }
    const Token& next = at(tokens, end + 1);
    if (!at(tokens, end).is(Kind::equals) || !next.isMaths() || next.is(Kind::symbol)) break;
    ++end;
  }
  for (Step& step : claim.steps) {
    auto read = evaluate(step.tokens, {});
    if (!read) {
      listing.obstacle = std::move(read.error());
      return std::max(end, start + 1);
    }
    step.expression = *read;
  }
  if (auto falseStep = firstFalseStep({&claim, 1}, {})) listing.obstacle = std::move(falseStep);
  listing.scores.push_back(claim.result().value());
  return end;
}

// Adds the token at this position, and gives the next.
std::size_t readToken(TokenSpan tokens, std::size_t i, Listing& listing, const Topic& topic) {
  const Token& token = tokens[i];
  const Token& before = at(tokens, i - 1);
  const Token& after = at(tokens, i + 1);
  const bool dashToScore = token.is(Kind::minus) && before.is(Kind::symbol) && token.spaced == after.spaced;
  const bool beginsScore = (token.is(Kind::minus) && !dashToScore) || token.is(Kind::open);
  if (token.is(Kind::symbol)) {
    listing.items.push_back(static_cast<int>(token.value));
  } else if (token.is(Kind::ordinal) || isRank(tokens, i, listing)) {
    listing.ranks.push_back(static_cast<int>(std::clamp(token.value, -1.0, 99.0)));
    listing.itemsBeforeRank.push_back(listing.items.size());
  } else if (token.is(Kind::number) || (beginsScore && after.is(Kind::number) && !isRank(tokens, i + 1, listing))) {
    return addScore(tokens, i, listing);
  } else if (token.isOperator()) {
    const bool parts = (token.is(Kind::minus) || token.is(Kind::divide)) && after.is(Kind::symbol);
    listing.dashes += parts && !before.is(Kind::ordinal) ? 1 : 0;
    const bool leadsToScore = dashToScore && !after.isOperator() && i + 1 < tokens.size();
    if (!parts && !leadsToScore) listing.obstacle = refuse(Reason::unknownWord, token.text);
  } else if (token.isWord() && !listing.obstacle) {
    Wording wording = wordingOf({&token, 1}, topic);
    listing.obstacle = wording.other && (token.isLetterLike() || !token.names(Quantity::scale))
                           ? refuse(Reason::unknownWord, token.text)
                           : std::move(wording.obstacle);
  }
  // "Ahead of both" compares with nothing that was listed.
  const bool hasObject = at(tokens, neighbour(tokens, i, 1)).isMaths();
  listing.comparisons += token.within(Kind::greater, Kind::less) && hasObject ? 1 : 0;
  listing.falling |= token.is(Kind::greater);
  listing.rising |= token.is(Kind::less);
  listing.tie |= token.is(Kind::equals) && before.is(Kind::symbol) && after.is(Kind::symbol);
  if (token.within(Kind::greater, Kind::less) && (listing.items.empty() || after.isJoint() || i + 1 == tokens.size()))
    listing.obstacle = refuse(Reason::incomplete);
  return i + 1;
}

// An answer may list the items more than once, as when it works out the scores first.
Read<std::vector<Listing>> readListings(std::span<const Sentence> answer, std::size_t count, const Topic& topic) {
  std::vector<Listing> listings(1);
  for (const Sentence& sentence : answer) {
    const Tokens& tokens = sentence.tokens;
    const auto ordinals = std::ranges::count(tokens, Kind::ordinal, &Token::kind);
    // As in "(heaviest first)".
    if (sentence.aside && ordinals == 1 && tokens.size() == 2 && tokens[0].is(Kind::filler) && tokens[1].value == 1)
      continue;
    const bool isProse = hasKind(tokens, Kind::unknown) || ordinals == 0;
    if (isProse && !hasKind(tokens, Kind::symbol) &&
        (hasContent(tokens) || sentence.reason || !hasKind(tokens, Kind::number))) {
      if (auto refusal = screenRemark(sentence, topic)) return std::unexpected(std::move(*refusal));
      if (!sentence.isRemark() && hasAny(tokens, &Token::isOperator))
        return std::unexpected(refuse(Reason::incomplete));
      if (hasKind(tokens, Kind::bound) || (!sentence.reason && hasKind(tokens, Kind::direction)))
        return std::unexpected(refuse(Reason::unclearOrder));
      continue;
    }
    if (sentence.alternative) return std::unexpected(refuse(Reason::twoAnswers));
    for (std::size_t i = 0; i < tokens.size();) {
      const Order& items = listings.back().items;
      const bool repeats = tokens[i].is(Kind::symbol) && std::ranges::contains(items, tokens[i].value);
      const bool startsAnew =
          i == 0 && hasKind(tokens, Kind::symbol) &&
          (items.size() == count || (listings.back().remark && !sentence.isRemark() && listings.back().obstacle));
      if (repeats || startsAnew) listings.emplace_back();
      if (tokens[i].is(Kind::symbol)) listings.back().remark = sentence.isRemark();
      i = readToken(tokens, i, listings.back(), topic);
    }
  }
  return listings;
}

// The order that the ranks and scores leave no doubt about, or none.
std::optional<Order> orderOf(Listing listing) {
  const std::size_t count = listing.items.size();
  if (listing.rising && (listing.falling || !listing.ranks.empty())) return std::nullopt;
  // In "C beats A, but B…" only some of the items are compared.
  if ((listing.rising || listing.falling) && listing.ranks.empty() && listing.comparisons + 1 < count)
    return std::nullopt;
  std::ranges::replace(listing.ranks, -1, static_cast<int>(count));
  if (listing.ranks.size() == count) {
    Order order(count, -1);
    for (std::size_t i = 0; i < count; ++i) {
      const auto place = static_cast<std::size_t>(listing.ranks[i] - 1);
      if (place >= count || order[place] >= 0) return std::nullopt;
      order[place] = listing.items[i];
    }
    return order;
  }
  // A lone "first" or "last" must stand beside the item in that place.
  for (std::size_t i = 0; i < listing.ranks.size(); ++i) {
    if (static_cast<std::size_t>(listing.ranks[i]) - listing.itemsBeforeRank[i] > 1) return std::nullopt;
  }
  if (listing.rising) {
    std::ranges::reverse(listing.items);
    std::ranges::reverse(listing.scores);
  }
  // "A 10, B 17, C 13" gives scores but no order, and 3, 2, 1 might be scores or ranks.
  bool countsUp = true;
  bool countsDown = listing.scores.size() == count && !listing.rising && !listing.falling;
  for (std::size_t i = 0; i < listing.scores.size(); ++i) {
    countsUp = countsUp && listing.scores[i] == static_cast<double>(i + 1);
    countsDown = countsDown && listing.scores[i] == static_cast<double>(count - i);
  }
  if (countsDown || (!countsUp && !std::ranges::is_sorted(listing.scores, std::greater{}))) return std::nullopt;
  return listing.items;
}

Order byScore(const Listing& listing) {
  Order order(listing.items.size(), -1);
  for (std::size_t i = 0; i < order.size(); ++i) {
    const double own = listing.scores[i];
    order[std::ranges::count_if(listing.scores, [own](double other) { return other > own; })] = listing.items[i];
  }
  return order;
}

}  // namespace

Verdict pick(std::span<const int> symbols, const OrderKey& key) {
  const Order order(symbols.begin(), symbols.end());
  Verdict verdict;
  if (order == key.right) {
    verdict.reason = Reason::right;
  } else if (const auto slip = std::ranges::find(key.slips, order); slip != key.slips.end()) {
    verdict = {.reason = Reason::slip, .index = static_cast<int>(slip - key.slips.begin())};
  }
  for (const int item : order) verdict.reading.text(item == order.front() ? "" : " > ").symbol(item);
  return verdict;
}

Verdict mark(std::span<const Sentence> answer, const OrderKey& key, const Topic& topic) {
  const std::size_t count = key.right.size();
  auto read = readListings(answer, count, topic);
  if (!read) return std::move(read.error());
  std::optional<Order> stated;
  std::optional<Order> scored;
  Reason missing = Reason::missingItems;
  auto& listings = *read;
  for (Listing& listing : listings) {
    const bool whole = listing.items.size() == count;
    const bool isFalse = listing.obstacle && listing.obstacle->reason == Reason::falseStep;
    if (!whole && listing.remark && listings.size() > 1 && !isFalse) continue;  // about one item or two
    if (listing.obstacle) return std::move(*listing.obstacle);
    if (!whole) return refuse(listings.size() > 1 ? Reason::repeatedItem : Reason::missingItems);
    if (listing.tie) return {.reason = Reason::tie};
    // A dash may part the items, or be the bullet of each, but does not stand here and there.
    if (listing.dashes > 0 && (listing.dashes + 1 < count || listing.rising || listing.falling))
      return refuse(Reason::unknownWord, "-");
    if (const auto order = orderOf(listing)) {
      if (stated.value_or(*order) != *order) return refuse(Reason::twoAnswers);
      stated = order;
    } else if (listing.scores.size() == count && listing.ranks.empty() && !listing.rising && !listing.falling) {
      scored = byScore(listing);
      missing = Reason::unclearOrder;
    } else {
      return refuse(Reason::unclearOrder);
    }
  }
  if (!stated) return refuse(missing);
  // The right order beside scores that say otherwise is in doubt.
  if (*stated == key.right && scored.value_or(*stated) != *stated) return refuse(Reason::unclearOrder);
  return pick(*stated, key);
}

}  // namespace lab
