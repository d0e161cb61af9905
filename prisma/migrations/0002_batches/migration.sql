-- CreateTable
CREATE TABLE "Chunk" (
    "taskId" TEXT NOT NULL,
    "index" INTEGER NOT NULL,
    "content" TEXT NOT NULL,

    PRIMARY KEY ("taskId", "index"),
    CONSTRAINT "Chunk_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Artifact" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "taskId" TEXT,
    "filename" TEXT NOT NULL,
    "size" BIGINT NOT NULL,
    "sha256" TEXT NOT NULL,
    "ranges" JSONB,
    "state" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Artifact_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Artifact" ("createdAt", "filename", "id", "namespace", "seq", "sha256", "size", "state", "taskId") SELECT "createdAt", "filename", "id", "namespace", "seq", "sha256", "size", "state", "taskId" FROM "Artifact";
DROP TABLE "Artifact";
ALTER TABLE "new_Artifact" RENAME TO "Artifact";
CREATE UNIQUE INDEX "Artifact_id_key" ON "Artifact"("id");
CREATE INDEX "Artifact_taskId_idx" ON "Artifact"("taskId");
CREATE INDEX "Artifact_namespace_seq_idx" ON "Artifact"("namespace", "seq");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
