-- CreateTable
CREATE TABLE "Task" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "idempotencyKey" TEXT,
    "status" TEXT NOT NULL,
    "request" JSONB NOT NULL,
    "progress" JSONB NOT NULL,
    "errorCode" TEXT,
    "errorMessage" TEXT,
    "runner" TEXT,
    "leaseToken" TEXT,
    "leaseUntil" DATETIME,
    "claims" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" DATETIME
);

-- CreateTable
CREATE TABLE "Step" (
    "taskId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "inputHash" TEXT NOT NULL,
    "output" JSONB NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("taskId", "key", "inputHash"),
    CONSTRAINT "Step_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TraceEvent" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "taskId" TEXT NOT NULL,
    "node" TEXT NOT NULL,
    "ms" INTEGER NOT NULL,
    "detail" TEXT NOT NULL,
    "at" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "TraceEvent_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Artifact" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "taskId" TEXT,
    "filename" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Artifact_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Experience" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "user" TEXT NOT NULL,
    "recipe" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "keywords" JSONB NOT NULL,
    "content" JSONB NOT NULL,
    "sourceTaskId" TEXT NOT NULL,
    "helped" INTEGER NOT NULL DEFAULT 0,
    "harmed" INTEGER NOT NULL DEFAULT 0,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateIndex
CREATE UNIQUE INDEX "Task_id_key" ON "Task"("id");

-- CreateIndex
CREATE INDEX "Task_status_seq_idx" ON "Task"("status", "seq");

-- CreateIndex
CREATE INDEX "Task_namespace_seq_idx" ON "Task"("namespace", "seq");

-- CreateIndex
CREATE UNIQUE INDEX "Task_namespace_idempotencyKey_key" ON "Task"("namespace", "idempotencyKey");

-- CreateIndex
CREATE INDEX "TraceEvent_taskId_seq_idx" ON "TraceEvent"("taskId", "seq");

-- CreateIndex
CREATE UNIQUE INDEX "Artifact_id_key" ON "Artifact"("id");

-- CreateIndex
CREATE INDEX "Artifact_taskId_idx" ON "Artifact"("taskId");

-- CreateIndex
CREATE INDEX "Artifact_namespace_seq_idx" ON "Artifact"("namespace", "seq");

-- CreateIndex
CREATE UNIQUE INDEX "Experience_id_key" ON "Experience"("id");

-- CreateIndex
CREATE INDEX "Experience_namespace_scope_user_recipe_format_idx" ON "Experience"("namespace", "scope", "user", "recipe", "format");
