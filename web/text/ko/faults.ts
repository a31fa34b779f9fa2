import type { FaultCode, Wording } from "../en/faults";
import { wordList } from "../word-list";

export const faults: Record<FaultCode, Wording> = {
  unknownField: (_, want) => `없는 항목입니다. 쓸 수 있는 항목: ${want}`,
  missing: () => "꼭 있어야 하는 항목입니다",
  object: (got) => `객체여야 합니다 (받은 값: ${got})`,
  number: (got, want) => `${want} 범위의 수여야 합니다 (받은 값: ${got})`,
  positive: () => "0보다 큰 수를 적어 주세요",
  integer: (got, want) => `${want} 범위의 정수여야 합니다 (받은 값: ${got})`,
  text: (got, want) => `${want}자 이하의 글이어야 합니다 (받은 값: ${got})`,
  boolean: (got) => `true 또는 false여야 합니다 (받은 값: ${got})`,
  kind: (got, want) => `${want} 타입이어야 합니다 (받은 값: ${got})`,
  option: (got, want) => `${want} 가운데 하나여야 합니다 (받은 값: ${got})`,
  list: (got, want) => `항목이 ${want}개인 목록이어야 합니다 (받은 값: ${got})`,
  tag: (got) => `태그는 한 글자 이상이어야 하고 쉼표, 쌍점, AND를 넣을 수 없습니다 (받은 값: ${got})`,
  dimension: (_, want) => `점마다 축의 개수(${want})만큼 수가 있어야 합니다`,
  falling: () => "잡음 수준은 갈수록 낮아져야 합니다",
  conflict: (_, want) => `${want} 항목과 함께 쓸 수 없습니다`,
  unknownWord: (got, want) =>
    `모르는 낱말입니다: “${got}”. 쓸 수 있는 낱말: ${wordList(want, /\p{sc=Hangul}/u) || "(없음)"}`,
  misspelled: (got, want) =>
    `읽을 수 없는 표현입니다: “${got}”. 이렇게 적어 보세요: “${want.split("\n").join("” 또는 “")}”`,
  selectsNothing: (got) => `“${got}”에 모두 해당하는 무리가 없습니다. 쉼표는 ‘둘 다’라는 뜻입니다`,
  partWeight: (got) => `“${got}”의 가중치는 −100에서 100 사이여야 합니다`,
  tooManyParts: () => "AND로는 16개까지만 이을 수 있습니다",
  tooMuchWork: (got, want) =>
    `계산량(점 × 호출 × 무리)이 한도를 넘습니다(${Number(got).toLocaleString("ko")} > ${Number(want).toLocaleString("ko")}). 점이나 걸음 수, AND로 이은 조건을 줄여 주세요`,
  tooManyCalls: (got, want) =>
    `디노이저를 ${Number(got).toLocaleString("ko")}번 불러야 해서 한도(${Number(want).toLocaleString("ko")}번)를 넘습니다. 그림이나 걸음 수, AND로 이은 조건을 줄여 주세요`,
  interval: () => "[낮은 값, 높은 값] 순서로 적어야 합니다",
  picturesOnly: () => "그림에만 쓸 수 있는 처방입니다",
  pointsOnly: () => "그림이 아니라 점을 뽑을 때 쓰는 것입니다",
  drawsPictures: () => "점이 아니라 그림을 그리는 모델입니다",
  notDistilled: () => "guidance 값은 증류한 모델만 받습니다. cfg 스케일은 scale 항목입니다",
  model: () => "train, distill, pretrained 가운데 하나가 돌려준 모델이어야 합니다",
  needsPretrained: () => '갤러리에는 await lab.pretrained("wardrobe")로 불러온 모델이 필요합니다',
  weightsCut: (got, want) => `가중치 파일이 중간에 잘렸습니다(${want}바이트 가운데 ${got}바이트)`,
  weightsAltered: () => "가중치 파일이 손상되었거나 가중치 파일이 아닙니다",
  weightsVersion: (got, want) => `가중치 파일의 버전(${got})이 이 릴리스가 읽는 버전(${want})과 다릅니다`,
  weightsLayer: (got) => `다른 신경망의 가중치 파일입니다. 맞지 않는 층: “${got}”`,
  otherToy: () => "다른 데이터로 학습한 모델입니다",
  distilledTeacher: () => "이미 증류한 모델은 선생 모델로 쓸 수 없습니다",
  encoding: (got) =>
    `유니코드로도 ${got} 인코딩으로도 읽히지 않습니다. 인코딩을 지정하거나 UTF-8로 저장해 주세요(엑셀에서는 ‘CSV UTF-8’)`,
  noVariant: (got, want) => `${want}의 ${got}번 변형에 쓸 수를 뽑지 못했습니다. 다른 번호를 써 주세요`,
  composedNegative: (got) => `“${got}”: 네거티브에는 AND나 가중치를 쓸 수 없습니다. 스케일을 함께 씁니다`,
};
