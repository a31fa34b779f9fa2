#include <array>

#include "checking/words.h"

namespace lab {

std::span<const WordRow> koreanWords() {
  static constexpr auto kRows = std::to_array<WordRow>({
      {Kind::numeral, "영 일 이 삼 사 오 육 칠 팔 구", 0, 1},
      {Kind::numeral, "공 하나 둘 셋 넷 다섯 여섯 일곱 여덟 아홉 열", 0, 1},
      {Kind::numeral, "제로 한 두 세", 0, 1},
      {Kind::numeral, "스물 서른 마흔 쉰 예순 일흔 여든 아흔", 20, 10},
      {Kind::numeral, "스무", 20},
      {Kind::magnitude, "십 백", 10, 90},
      {Kind::point, "점 쩜"},
      {Kind::denominator, "반 절반", 2},
      {Kind::fractionOf, "분_의 분에"},
      {Kind::plus, "더하기 플러스 양수"},
      {Kind::minus, "마이너스 빼기 음수 음의"},
      {Kind::times, "곱하기"},
      {Kind::divide, "나누기"},
      {Kind::raise, "제곱 세제곱", 2, 1},
      {Kind::root, "루트"},
      {Kind::percent, "퍼센트 퍼센티지 프로 퍼"},
      {Kind::link, "은 는 가"},
      {Kind::stop, "따라서 그래서 그러므로 그러면 즉 결국 이므로 므로 이니까 니까 이라서 라서 이고 고 이며 왜냐하면"},
      {Kind::also, "과 와 그리고 및"},
      {Kind::about, "약 대략 대충 거의 한_약 정도 쯤 가량 내외 안팎 근처 부근 남짓 언저리 대략적으로"},
      {Kind::only, "만"},
      // Sentence endings.
      {Kind::filler,
       "이다 다 입니다 입니당 임니다 이에요 이예요 예요 에요 이요 요 이오 임 이야 야 이죠 죠 이지 지 이지요 지요 이네 "
       "이네요 네요 "
       "인데 인데요 인가 인가요 입니까 일까 일까요 이겠다 겠다 이겠죠 겠죠 이겠네요 이겠습니다 였다 이었다 였습니다 "
       "이었습니다 "
       "였어요 이었어요 이군요 군요 이거든요 이용 용 이여 여 ㅎ ㅋ ㅠ ㅜ"},
      // Verbs and guesses that end a sentence.
      {Kind::filler,
       "된다 됩니다 돼요 되요 돼 됨 되네요 되죠 되겠습니다 나온다 나옵니다 나와요 나옴 나왔다 나왔어요 나왔습니다 "
       "나오네요 "
       "남는다 남습니다 남아요 남음 남네요 남아 같다 같습니다 같아요 같아 같음 같네요 같은데 같은데요 같아요 같아진다 "
       "같아집니다 "
       "인_것 인_거 일_것 일_거 것 거 인_듯 일_듯 듯 이라고 라고 생각 합니다 해요 한다 함 하다 봅니다 봐요 필요 아마 "
       "아마도 "
       "제 내 저 나는 맞나요 맞죠 유지 동일"},
      // Particles and labels.
      {Kind::filler,
       "을 를 의 에 에서 에는 로 으로 도 일_때 때 인_경우 일_경우 경우 이면 면 이라면 라면 하면 답 정답 답안 결과 "
       "결괏값 값 최종 총 "
       "전부 모두 합계 계산 정리 정확히 딱 그냥 그대로 그 여전히 똑같이 역시 오직 예측 프롬프트 항 자체 픽셀 목표 분포 "
       "비율 확률 "
       "샘플 모델 가이던스 번 회 차례 개 보기"},
      quantityRow(Quantity::mean, "평균 평균값 평균치 기댓값 기대값 중심 뮤"),
      quantityRow(Quantity::std, "표준_편차 편차 시그마 폭"),
      quantityRow(Quantity::variance, "분산"),
      quantityRow(Quantity::steps, "걸음 스텝 단계"),
      quantityRow(Quantity::calls, "호출 횟수 디노이저"),
      quantityRow(Quantity::scale, "스케일 배율 세기 강도"),
      {Kind::ordinal, "첫째 둘째 셋째 넷째 다섯째", 1, 1},
      {Kind::ordinal, "첫_번째 두_번째 세_번째 네_번째", 1, 1},
      {Kind::ordinal, "먼저 처음", 1},
      {Kind::ordinal, "마지막 꼴찌", -1},
      {Kind::rankMark, "위 등 순위 번째"},
      {Kind::orderWord, "순 순서 순서대로 차례대로 다음 담 높은_순 높은_순서 큰_순 큰_순서 내림차순 점수 랭킹"},
      {Kind::hedge, "또는 혹은 아니면 이나 나 거나 이거나 내지 사이 중"},
      {Kind::denial, "안 못 오답 이상 이하 미만 초과 배 최대 최소 반대 역수 절댓값 절대값 제곱근"},
  });
  return kRows;
}

std::span<const std::string_view> koreanDenials() {
  static constexpr auto kParts = std::to_array<std::string_view>(
      {"아니", "아닌", "아님", "아닙", "않", "없", "말고", "보다", "오답", "틀린", "제외"});
  return kParts;
}

std::span<const std::string_view> koreanTopicMarks() {
  static constexpr auto kMarks = std::to_array<std::string_view>({"은", "는", "이", "가"});
  return kMarks;
}

}  // namespace lab
