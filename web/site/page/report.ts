// What the grading page loads once it is given a file.
import { Desk } from "../report/desk";

Object.assign(globalThis, { guidanceDesk: Desk });
