/** The files of the catalogue that the first screen does without, and so does not wait for. */
export const LATER_WORDS =
  /[\\/](analysis|error|files|illegal|install|refusal|rulebook|scene|sheet|variant|why)\.json$/;
