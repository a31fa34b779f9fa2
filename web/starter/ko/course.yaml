title: 나의 가이던스 강좌
languages: [ko]
# ko 폴더에 있는 파일 이름을 읽을 순서대로 적습니다.
lessons: [steps]
# 학생의 기록을 이 이름으로 저장합니다. 올린 뒤에는 바꾸지 말고, 강좌를 복사해 새로 만들 때는 꼭 바꾸세요.
id: starter
