-- CreateTable
CREATE TABLE "Share" (
    "taskId" TEXT NOT NULL,
    "index" INTEGER NOT NULL,
    "runner" TEXT NOT NULL,
    "helper" TEXT,
    "until" DATETIME,
    "made" TEXT,

    PRIMARY KEY ("taskId", "index"),
    CONSTRAINT "Share_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "hash" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revokedAt" DATETIME
);

-- CreateIndex
CREATE UNIQUE INDEX "ApiKey_hash_key" ON "ApiKey"("hash");
