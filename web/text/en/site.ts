import type { Lookup } from "../language";

export const site = {
  solved: (done: number, total: number) => `${done} of ${total} questions solved`,
  unknownWidget: (names: string) => `widget: must be one of ${names}`,
};

export declare const siteIn: Lookup<typeof site>;
