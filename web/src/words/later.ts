/** The files of the catalogue that the first screen does without, and so does not wait for. */
export const LATER_WORDS =
  /[\\/](analysis|club|daily|error|evening|files|illegal|install|looks|rating|reaction|refusal|roster|rulebook|scene|sheet|story|variant|why)\.json$/;

/** Only the pages for learning wait for these. */
export const COURSE_WORDS = /[\\/]course\.json$/;
