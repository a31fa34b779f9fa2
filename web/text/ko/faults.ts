import type { FaultCode, Wording } from "../en/faults";

export const faults: Record<FaultCode, Wording> = {
  unknownField: (_, want) => `없는 항목입니다. 쓸 수 있는 항목: ${want}`,
  missing: () => "꼭 있어야 하는 항목입니다",
  object: (got) => `객체여야 합니다 (받은 값: ${got})`,
  number: (got, want) => `${want} 범위의 수여야 합니다 (받은 값: ${got})`,
  integer: (got, want) => `${want} 범위의 정수여야 합니다 (받은 값: ${got})`,
  text: (got, want) => `${want}자 이하의 글이어야 합니다 (받은 값: ${got})`,
  boolean: (got) => `true 또는 false여야 합니다 (받은 값: ${got})`,
  option: (got, want) => `${want} 가운데 하나여야 합니다 (받은 값: ${got})`,
  list: (got, want) => `항목이 ${want}개인 목록이어야 합니다 (받은 값: ${got})`,
  tag: (got) => `태그는 한 글자 이상이어야 하고 쉼표, 쌍점, AND를 넣을 수 없습니다 (받은 값: ${got})`,
  dimension: (_, want) => `점마다 축의 개수(${want})만큼 수가 있어야 합니다`,
  falling: () => "잡음 수준은 갈수록 낮아져야 합니다",
  conflict: (_, want) => `${want} 항목과 함께 쓸 수 없습니다`,
  unknownWord: (got, want) => `모르는 낱말입니다: “${got}”. 쓸 수 있는 낱말: ${want || "(없음)"}`,
  selectsNothing: (got) => `“${got}”에 모두 해당하는 무리가 없습니다. 쉼표는 ‘둘 다’라는 뜻입니다`,
  partWeight: (got) => `“${got}”의 가중치는 −100에서 100 사이여야 합니다`,
  tooManyParts: () => "AND로는 16개까지만 이을 수 있습니다",
  composedNegative: (got) => `“${got}”: 네거티브에는 AND나 가중치를 쓸 수 없습니다. 스케일을 함께 씁니다`,
};
