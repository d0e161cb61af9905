export const inputLimits = {
  requestChars: 20_000,
  contentChars: 200_000,
  files: 10,
  topics: 20,
  edits: 500,
  fileBytes: 50 * 1024 * 1024,
  /** Documents in one joined file. Each PDF brings its own fonts, so fewer fit in memory. */
  joined: 2000,
  joinedPdfs: 500,
} as const;
