import { request } from "./transport";
import type { Schemas } from "./types";

export const getCourse = () => request<Schemas["Course"]>("GET", "/course");

export const getChapter = (name: string) =>
  request<Schemas["CourseChapter"]>("GET", `/course/${name}`);

export const answerStep = (chapter: string, step: number, cards: string[]) =>
  request<Schemas["Judgement"]>("POST", `/course/${chapter}/${step}`, { cards });
