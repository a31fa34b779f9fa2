import type * as en from "../en/wardrobe";

export const garments: typeof en.garments = {
  "t-shirt": "티셔츠",
  trousers: "바지",
  pullover: "스웨터",
  dress: "원피스",
  coat: "코트",
  sandal: "샌들",
  shirt: "셔츠",
  sneaker: "운동화",
  bag: "가방",
  boot: "부츠",
};

export const colours: typeof en.colours = {
  red: "빨강",
  blue: "파랑",
  green: "초록",
  yellow: "노랑",
  purple: "보라",
  grey: "회색",
};

export const wardrobe = { ...garments, ...colours };
