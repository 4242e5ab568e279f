/** The files of the catalogue that the first screen does without, and so does not wait for. */
export const LATER_WORDS = /[\\/](error|illegal|install|refusal|rulebook|sheet|variant|why)\.json$/;
