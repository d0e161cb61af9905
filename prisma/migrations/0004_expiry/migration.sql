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
    "version" INTEGER NOT NULL DEFAULT 1,
    "previous" TEXT,
    "state" TEXT NOT NULL,
    "expiresAt" DATETIME,
    "isDiscarded" BOOLEAN NOT NULL DEFAULT false,
    "hasBytes" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Artifact_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Artifact" ("createdAt", "filename", "id", "namespace", "previous", "ranges", "seq", "sha256", "size", "state", "taskId", "version") SELECT "createdAt", "filename", "id", "namespace", "previous", "ranges", "seq", "sha256", "size", "state", "taskId", "version" FROM "Artifact";
DROP TABLE "Artifact";
ALTER TABLE "new_Artifact" RENAME TO "Artifact";
CREATE UNIQUE INDEX "Artifact_id_key" ON "Artifact"("id");
CREATE INDEX "Artifact_taskId_idx" ON "Artifact"("taskId");
CREATE INDEX "Artifact_namespace_seq_idx" ON "Artifact"("namespace", "seq");
CREATE INDEX "Artifact_state_expiresAt_idx" ON "Artifact"("state", "expiresAt");
CREATE INDEX "Artifact_state_hasBytes_idx" ON "Artifact"("state", "hasBytes");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
