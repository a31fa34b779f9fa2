import type { commands as en } from "../en/commands";

export const commands: typeof en = {
  usage: `사용법: guidance-lab 명령

  new 폴더                             고쳐 쓸 수 있는 작은 강좌를 만듭니다
  serve [--port N]                     이 컴퓨터에서만 강좌를 띄우고, 저장할 때마다 새로 고칩니다
  build --out 폴더                     그대로 올릴 사이트와 스크립트, 오프라인 파일을 만듭니다
  check 문항 답 [--variant N]          답 하나를 채점합니다. 종료 코드는 정답 0, 오답 1, 채점 안 함 2
  grade 파일... [--out marks.csv]      답안 표, 설문·LMS 응답, 기록 파일을 채점합니다. --out은 .csv나 .xlsx
  worksheets 명단 --out 폴더           학생마다 다른 학습지와 정답지, 답을 옮겨 적을 표를 만듭니다
  scorm --out 파일.zip                 Moodle, Canvas 같은 LMS에 올릴 SCORM 1.2 패키지를 만듭니다
  sample SCENE.json                    장면에서 샘플을 뽑아 통계를 보여 줍니다. -는 표준 입력

  --course 폴더        기본 강좌 대신 쓸 내 강좌 (new와 sample을 뺀 모든 명령)
  --exercises 폴더     더할 문제가 든 폴더 (위와 같은 명령)
  --lesson 이름        이 강의만 (scorm, worksheets)
  --only 이름,이름     이 문제만. 위젯이 필요한 문제도 고를 수 있습니다 (worksheets)
  --lang ko|en         모든 출력의 언어. 없으면 안내는 영어, 판정과 보고서와 새 강좌는 한국어
  --json               프로그램이 읽을 형식으로 출력
  --force              명령이 만든 그대로가 아닌 파일도 덮어씁니다 (grade, worksheets, scorm)
  --encoding 이름      유니코드가 아닌 표의 인코딩. cp949, windows-1252 등 (grade, worksheets)
  --help, --version

명령이 틀렸거나 입력을 읽지 못하면 종료 코드는 3입니다.`,
  noCommand: (name) => `없는 명령입니다: “${name}”`,
  strayOption: (command, option) => `${command} 명령에는 --${option} 옵션이 없습니다`,
  operands: (command) => `${command} 명령의 인자 개수가 맞지 않습니다`,
  problems: (count) => `고칠 곳이 ${count}군데 있습니다.`,
  needsOut: (command, what) => `${command} 명령에는 “--out ${what}” 옵션이 필요합니다`,
  zipFile: "파일.zip",
  notFolder: (path) => `폴더가 아닙니다: “${path}”`,
  otherRecord: (path) => `이 버전이 읽을 수 있는 빌드 기록이 아닙니다: ${path}. 다른 폴더를 골라 주세요`,
  foreign: (paths) => `guidance-lab이 만든 그대로가 아닌 파일을 덮어쓰게 되어 아무것도 쓰지 않았습니다: ${paths}`,
  wrote: (count, out) => `${out} 폴더에 파일 ${count}개를 만들었습니다. 폴더째 그대로 올리면 됩니다.`,
  removedExercises: (names) =>
    `지난 빌드에 있던 문제를 뺐습니다: ${names}. 남겨 두려면 그 문제가 든 --exercises나 --course를 붙여 다시 빌드하세요.`,
  removedPages: (names) => `지난 빌드에 있던 페이지를 뺐습니다: ${names}`,
  note: (line) => `참고: ${line}`,
  builtInCourse: "참고: 내 강좌가 아니라 기본 강좌입니다. 이 폴더의 강좌를 쓰려면 “--course .” 옵션을 붙이세요",
  noPage: "이름이 바뀌었거나 없는 페이지입니다. 첫 화면으로 가기",
  notes: {
    unplaced: (names) =>
      `참고: 어느 강의에도 실리지 않은 문제가 있습니다(다른 페이지에 넣거나 채점할 수는 있습니다): ${names}`,
    unlisted: (names) => `참고: course.yaml에 없는 파일은 빼고 만들었습니다: ${names}`,
    remote: (names) => `참고: 다른 사이트에 있는 그림은 오프라인에서 보이지 않습니다: ${names}`,
  },
  wouldReplace: (paths) => `이미 있는 파일을 덮어쓰게 되어 아무것도 쓰지 않았습니다: ${paths}`,
  folder: "폴더",
  created: (folder, argument) =>
    `${folder} 폴더에 강좌를 만들었습니다. 고치면서 보려면:\n  npx guidance-lab serve --course ${argument} --lang ko`,
  busy: (port) => `${port}번 포트를 다른 프로그램이 쓰고 있어 빈 포트를 씁니다.`,
  serving: (url) => `강좌 주소: ${url}  (끝내려면 Ctrl+C)`,
  mended: "이제 고칠 곳이 없습니다.",
  outKind: (out, endings) => `--out 파일의 확장자는 ${endings.replace(",", " 또는")}만 쓸 수 있습니다: ${out}`,
  notFile: (out) => `파일이 아닙니다: ${out}`,
  isInput: (out, input) => `${out} 파일이 입력 파일(${input})과 같습니다. --out을 바꿔 주세요`,
  notOurs: (out) =>
    `${out} 파일에 이 명령이 쓰지 않은 내용이 있어 아무것도 쓰지 않았습니다. --out을 바꾸거나, 덮어쓰려면 --force를 붙이세요`,
  packed: (out, lessons, parts) =>
    `${out} 파일을 만들었습니다(강의 ${lessons}개, 점수에 들어가는 문항 ${parts}개). 압축을 풀지 말고 그대로 올리세요.`,
  notPacked: (names) => `참고: 어느 강의에도 실리지 않은 문제는 패키지에 들어가지 않습니다: ${names}`,
  needWidgets: (names) => `참고: 위젯이 있어야 풀 수 있는 문제는 뺐습니다. 넣으려면 --only에 적으세요: ${names}`,
  nothingToPrint: "인쇄할 문제가 없습니다",
  sameNumbers: (count) => `참고: 고른 문제에 나올 수 있는 수가 적어, 학습지 ${count}장은 다른 학생 것과 수가 같습니다.`,
  printed: (out, students, exercises) =>
    `${out} 폴더에 questions.html, key.html, answers.csv를 만들었습니다(학생 ${students}명, 문제 ${exercises}개).\n앞의 둘은 브라우저에서 인쇄하세요. 걷은 답은 answers.csv에 옮겨 적어 grade로 채점합니다.`,
};
