import type { Lookup } from "../language";

/** The wardrobe's words, by the names that the engine gives. */
export const garments = {
  "t-shirt": "t-shirt",
  trousers: "trousers",
  pullover: "pullover",
  dress: "dress",
  coat: "coat",
  sandal: "sandal",
  shirt: "shirt",
  sneaker: "sneaker",
  bag: "bag",
  boot: "boot",
};

export const colours = { red: "red", blue: "blue", green: "green", yellow: "yellow", purple: "purple", grey: "grey" };

export const wardrobe = { ...garments, ...colours };

export declare const wardrobeIn: Lookup<typeof wardrobe>;
