-- CreateTable
CREATE TABLE "Task" (
    "seq" SERIAL NOT NULL,
    "id" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "idempotencyKey" TEXT,
    "status" TEXT NOT NULL,
    "request" JSON NOT NULL,
    "progress" JSON NOT NULL,
    "errorCode" TEXT,
    "errorMessage" TEXT,
    "runner" TEXT,
    "leaseToken" TEXT,
    "leaseUntil" TIMESTAMP(3),
    "claims" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Task_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "Step" (
    "taskId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "inputHash" TEXT NOT NULL,
    "output" JSON NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Step_pkey" PRIMARY KEY ("taskId","key","inputHash")
);

-- CreateTable
CREATE TABLE "Chunk" (
    "taskId" TEXT NOT NULL,
    "index" INTEGER NOT NULL,
    "content" TEXT NOT NULL,

    CONSTRAINT "Chunk_pkey" PRIMARY KEY ("taskId","index")
);

-- CreateTable
CREATE TABLE "Share" (
    "taskId" TEXT NOT NULL,
    "index" INTEGER NOT NULL,
    "runner" TEXT NOT NULL,
    "helper" TEXT,
    "until" TIMESTAMP(3),
    "made" TEXT,

    CONSTRAINT "Share_pkey" PRIMARY KEY ("taskId","index")
);

-- CreateTable
CREATE TABLE "TraceEvent" (
    "seq" SERIAL NOT NULL,
    "taskId" TEXT NOT NULL,
    "node" TEXT NOT NULL,
    "ms" INTEGER NOT NULL,
    "detail" TEXT NOT NULL,
    "step" TEXT,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "input" TEXT,
    "output" TEXT,
    "at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TraceEvent_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "Artifact" (
    "seq" SERIAL NOT NULL,
    "id" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "taskId" TEXT,
    "filename" TEXT NOT NULL,
    "size" BIGINT NOT NULL,
    "sha256" TEXT NOT NULL,
    "ranges" JSON,
    "version" INTEGER NOT NULL DEFAULT 1,
    "previous" TEXT,
    "state" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3),
    "isDiscarded" BOOLEAN NOT NULL DEFAULT false,
    "hasBytes" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Artifact_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "Experience" (
    "seq" SERIAL NOT NULL,
    "id" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "user" TEXT NOT NULL,
    "recipe" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "keywords" JSON NOT NULL,
    "content" JSON NOT NULL,
    "sourceTaskId" TEXT NOT NULL,
    "helped" INTEGER NOT NULL DEFAULT 0,
    "harmed" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Experience_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "namespace" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "revokedAt" TIMESTAMP(3),

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "StoredPiece" (
    "owner" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "index" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "StoredPiece_pkey" PRIMARY KEY ("id","index")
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
CREATE INDEX "Artifact_state_expiresAt_idx" ON "Artifact"("state", "expiresAt");

-- CreateIndex
CREATE INDEX "Artifact_state_hasBytes_idx" ON "Artifact"("state", "hasBytes");

-- CreateIndex
CREATE UNIQUE INDEX "Experience_id_key" ON "Experience"("id");

-- CreateIndex
CREATE INDEX "Experience_namespace_scope_user_recipe_format_idx" ON "Experience"("namespace", "scope", "user", "recipe", "format");

-- CreateIndex
CREATE UNIQUE INDEX "ApiKey_hash_key" ON "ApiKey"("hash");

-- CreateIndex
CREATE INDEX "StoredPiece_owner_idx" ON "StoredPiece"("owner");

-- AddForeignKey
ALTER TABLE "Step" ADD CONSTRAINT "Step_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Chunk" ADD CONSTRAINT "Chunk_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Share" ADD CONSTRAINT "Share_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TraceEvent" ADD CONSTRAINT "TraceEvent_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Artifact" ADD CONSTRAINT "Artifact_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;
