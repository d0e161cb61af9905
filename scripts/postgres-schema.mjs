const storedPiece = `
/// A stretch of a stored file. With SQLite, files are in the data folder.
model StoredPiece {
  /// What is removed together: a file, or all the packs of a batch.
  owner String
  id    String
  index Int
  bytes Bytes

  @@id([id, index])
  @@index([owner])
}
`;

/**
 * PostgreSQL's schema, from SQLite's. JSON is kept as it was written: jsonb would reorder keys, and refuses a NUL.
 * @param {string} sqlite
 */
export function postgresSchemaOf(sqlite) {
  const schema = sqlite
    .replace('"sqlite"', '"postgresql"')
    .replace('"../lib/store/generated"', '"../../lib/store/generated/postgres"')
    .replace(/^ +\w+ +Json\??$/gm, '$& @db.Json');
  return `// Written by scripts/new-migration.mjs from ../schema.prisma.\n${schema}${storedPiece}`;
}
