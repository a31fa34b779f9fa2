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
      {Kind::rankMark, "위 등 순위 번째"},
      {Kind::plus, "더하기 플러스"},
      {Kind::minus, "마이너스 빼기"},
      {Kind::sign, "음수 음의", -1},
      {Kind::sign, "양수", 1},
      {Kind::times, "곱하기"},
      {Kind::divide, "나누기"},
      {Kind::raise, "제곱 세제곱", 2, 1},
      {Kind::root, "루트"},
      {Kind::percent, "퍼센트 퍼센티지 프로 퍼"},
      {Kind::link, "은 는 가"},
      {Kind::stop, "이고 고 이며 며 이다 입니다 니다 습니다 이에요 이예요 예요 에요 이요 요 임 이죠 죠"},
      {Kind::also, "과 와 이랑 랑 그리고 및"},
      {Kind::therefore,
       "따라서 그래서 그러므로 그러면 그러니까 즉 결국 이므로 므로 으므로 이니까 니까 으니까 이니 으니 니 이라서 라서 "
       "이라 라 서 이어서 때문 일_때 때 인_경우 일_경우 경우 이면 면 으면 이라면 라면 이어도 여도 인데 는데 은데 데 "
       "지만 "
       "이지만 하지만 후"},
      {Kind::because, "왜냐하면 왜냐면 이유"},
      {Kind::hedge, "또는 혹은 아니면 이나 나 거나 이거나 내지 사이"},
      {Kind::toward, "로 으로 에 에서 까지"},
      {Kind::counter, "번 회 차례 개 배"},
      {Kind::about, "약 대략 대충 거의 한_약 정도 쯤 가량 내외 안팎 근처 부근 남짓 언저리 대략적 사실상 가까이"},
      {Kind::guess, "아마 아마도 수도 지도 일지도 아닌가 아닐까"},
      {Kind::only, "만"},
      {Kind::anyway, "상관_없이 관계_없이 와_상관_없이 과_상관_없이 와_관계_없이 와_무관 얼마든 얼마든지 어떤"},
      {Kind::compare,
       "보다 처럼 대비 에_비해 와_같~ 과_같~ 와_똑같~ 과_똑같~ 와_동일 과_동일 와_마찬가지 과_마찬가지 랑_같~", -1},
      {Kind::ending,
       "다 는다 니당 입니당 임니다 이오 이야 야 이지 지 이네 네 인 인가 까 을까 겠 였 었 았 이었 이겠 군 이군 거든 "
       "이거든 용 "
       "이용 여 이여 아 어 음 기 게 던 이던 이라고 라고 다고 을 를 의 도 만큼 들 끼리 ㅎ ㅋ ㅠ ㅜ"},
      {Kind::filler,
       "것 거 듯 셈 수 중 생각 필요 제 내 저 나는 그 그냥 그대로 여전히 똑같이 역시 오직 항상 이번 정확히 딱 모두 전부 "
       "둘_다 유지 동일 불변 마찬가지 해당 차지 적당 적절 기준 계산 정리 대입 설정 사용 확인 측정 반올림 최종 실제 "
       "실질 "
       "유효 예측 예측값 항 자체 픽셀 목표 분포 정규분포 정규 가우시안 그림 이미지 한_장에 한_장당 장당 큰_것부터 "
       "높은_것부터 비율 확률 "
       "샘플 위젯 보기 선택 "
       "순 순서 순서대로 대로 차례대로 다음 담 높은_순 높은_순서 큰_순 큰_순서 내림차순 점수 랭킹"},
      {Kind::topic, "가이던스 프롬프트 모델 효과 영향 예상 짐작 더하~ 합하~ 합치~ 빼~"},
      quantityRow(Quantity::answer, "답 정답 답안 결과 결괏값 값 총 합계"),
      quantityRow(Quantity::mean, "평균 평균값 평균치 기댓값 기대값 중심 뮤"),
      quantityRow(Quantity::std, "표준_편차 편차 시그마 폭"),
      quantityRow(Quantity::variance, "분산"),
      quantityRow(Quantity::steps, "걸음 스텝 단계"),
      quantityRow(Quantity::calls, "호출 횟수 디노이저 콜 부르~ 불러 불렀 불리~"),
      quantityRow(Quantity::scale, "스케일 cfg_스케일 가이던스_스케일 배율 세기 강도"),
      {Kind::ordinal, "첫째 둘째 셋째 넷째 다섯째", 1, 1},
      {Kind::ordinal, "첫_번째 두_번째 세_번째 네_번째", 1, 1},
      {Kind::ordinal, "첫 먼저 처음", 1},
      {Kind::ordinal, "마지막 꼴찌", -1},
      {Kind::direction, "더 높 많 증가 상승 추가 크~ 늘어나~ 늘 오르~ 올라 올라가~ 올리~", 1},
      {Kind::direction,
       "약하~ 덜 낮 적 작 감소 하락 저하 절약 절감 부족 줄 줄이~ 줄어들~ 내리~ 내려가~ 떨어지~ 아끼~ 빠지~ 모자라~",
       -1},
      {Kind::rate, "마다 당 씩 매 각"},
      {Kind::bound, "별도 빼고 나누~ 이상 이하 미만 초과 최대 최소 넘 반대 역순 오름차순 역수 절댓값 절대값 제곱근 천"},
      {Kind::verb,
       "나가~ 따르~ 하~ 되~ 지~ 나오~ 남 같 똑같 맞 맞추~ 보~ 보이~ 주~ 두면 놓 있 곱 구하~ 치면 얻 갑 간다 변하지_않 "
       "변화_없 "
       "바뀌지_않 변함_없"},
      {Kind::denial, "안 못 아니~ 아냐 않 없 말고 제외"},
      {Kind::refusal, "오답 틀리~"},
  });
  return kRows;
}

std::span<const std::string_view> koreanDenials() {
  static constexpr auto kParts =
      std::to_array<std::string_view>({"아니", "아닌", "아님", "아닙", "아닐", "않", "없", "말고", "제외"});
  return kParts;
}

}  // namespace lab
