import { request } from "./transport";
import type { Schemas } from "./types";

export const getLesson = () => request<Schemas["Lesson"]>("GET", "/lesson");

export const playScene = (name: string, moves: string[][]) =>
  request<Schemas["LessonScene"]>("POST", `/lesson/${encodeURIComponent(name)}`, { moves });
