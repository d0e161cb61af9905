export const inputLimits = {
  requestChars: 20_000,
  contentChars: 200_000,
  files: 10,
  topics: 20,
  edits: 500,
  fileBytes: 50 * 1024 * 1024,
  /** A tool call, which may hold a file as Base64. */
  callBytes: 16 * 1024 * 1024,
  /** Documents in one joined file. Each PDF brings its own fonts, so fewer fit in memory. */
  joined: 2000,
  joinedPdfs: 500,
} as const;
