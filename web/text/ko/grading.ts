import type { grading as en } from "../en/grading";

export const grading: typeof en = {
  tooLarge: (megabytes) => `파일이 한도(${megabytes} MB)보다 큽니다`,
  tooMany: ({ rows, columns, cells }) => `표는 ${rows}행, ${columns}열, ${cells}칸까지 읽을 수 있습니다`,
  unreadable: (cause) => `CSV, TSV, xlsx 어느 것으로도 읽을 수 없는 파일입니다 (${cause})`,
  oldExcel: "예전 .xls 파일이거나 암호가 걸린 파일입니다. .xlsx나 CSV로 다시 저장해 주세요",
  noHeader: (parts) =>
    `머리글 행을 찾지 못했습니다. student(또는 name, 이름, 학번) 열과, 문항 id를 제목으로 한 열이 있어야 합니다. 문항 id: ${parts}`,
  openQuote: (row) => `${row}행: 따옴표가 열린 채 닫히지 않았습니다`,
  spill: (row, cell) => `${row}행의 칸이 머리글보다 많습니다(“${cell}”). 구분 기호가 들어간 답은 따옴표로 묶어 주세요`,
  twice: (heading) => `제목이 “${heading}”인 열이 둘입니다. 하나를 지우거나 이름을 바꿔 주세요`,
  nearly: (heading, part) => `“${heading}” 열은 채점하지 않았습니다. 혹시 “${part}” 문항인가요?`,
  noName: (row) => `${row}행에 학생 이름이 없습니다`,
  skippedRow: (row, name) => `${row}행(“${name}”)은 학생이 아니어서 건너뛰었습니다`,
  repeatedName: (student) => `“${student}” 학생이 두 번 이상 나옵니다. 모든 행을 채점했습니다`,
  noStudents: "머리글 아래에 학생이 없습니다",
  skippedTab: (tab) => `“${tab}” 시트에는 머리글 행이 없어 건너뛰었습니다`,
  unknownPart: (part) => `모르는 문항(“${part}”)의 답은 채점하지 않았습니다`,
  otherCourse: (title) => `다른 강좌(“${title}”)에서 내보낸 파일이라 문제가 다를 수 있습니다`,
  forYou: "직접 읽어 볼 서술형 답입니다.",
  firstWrote: (answer) => `예시 답안을 본 뒤 고쳐 썼습니다. 처음 쓴 답: ${answer}`,
  date: (cell) => `날짜가 적혀 있습니다(“${cell}”). 엑셀이 분수를 날짜로 바꾼 듯하니 원래 답을 확인해 주세요.`,
  errorCell: (cell) => `답 대신 스프레드시트 오류가 적혀 있습니다(“${cell}”). 원래 답을 확인해 주세요.`,
  uncalculated: "계산한 값이 저장되지 않은 수식입니다. 엑셀에서 파일을 열어 다시 저장해 주세요.",
  badVariant: (heading, cell) => `“${heading}” 열의 값(“${cell}”)을 정수로 읽을 수 없어 채점하지 않았습니다.`,
  blankVariant: (rows, count) =>
    `변형 칸이 빈 행은 0번 변형으로 채점했습니다: ${rows}행${count > 10 ? ` 외 ${count - 10}개` : ""}`,
  twoVariants: (first, second) =>
    `변형 번호로 보이는 열이 둘입니다(“${first}”, “${second}”). 하나만 남기고 다른 열은 제목을 바꿔 주세요`,
  maybeVariant: (heading) =>
    `“${heading}” 열이 모든 문항에 쓰는 변형 번호라면 제목을 ‘변형’으로, 아니라면 다른 제목으로 바꿔 주세요`,
  statedVariant: (words) =>
    `표에 변형이 적혀 있는데(“${words}”) 변형 열이 없습니다. ‘변형’ 열을 만들어 학생마다 번호를 적어 주세요`,
  otherHeader: (row) => `${row}행에 열 구성이 다른 머리글이 또 있습니다. 표마다 시트나 파일을 따로 써 주세요`,
  hiddenTab: (tab) => `“${tab}” 시트는 숨겨져 있어 채점하지 않았습니다. 채점하려면 숨기기를 취소해 주세요`,
  readAs: (encoding) => `${encoding} 인코딩으로 읽었습니다. 이름이 깨져 보이면 다른 인코딩을 지정해 주세요`,
  encoding: "유니코드가 아닌 표의 인코딩",
  detect: "자동",
  verdicts: { correct: "정답", incorrect: "오답", invalid: "확인 필요", written: "서술형" },
  columns: { student: "학생", score: "점수", verdict: "판정", reason: "사유", part: "문항", answer: "답" },
  summaryColumns: ["문항", "응답", "정답", "정답률", "흔한 실수"],
  tabs: { marks: "채점 결과", review: "직접 확인할 답", summary: "문항별 통계" },
  count: (students, parts) => `학생 ${students}명, 문항 ${parts}개`,
  more: (rows) => `… 나머지 ${rows}행은 저장한 파일에 있습니다`,
  saveCsv: "CSV로 저장",
  saveXlsx: "엑셀 파일(.xlsx)로 저장",
  working: "채점하는 중…",
};
