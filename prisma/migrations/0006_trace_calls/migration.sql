-- AlterTable
ALTER TABLE "TraceEvent" ADD COLUMN "input" TEXT;
ALTER TABLE "TraceEvent" ADD COLUMN "inputTokens" INTEGER;
ALTER TABLE "TraceEvent" ADD COLUMN "output" TEXT;
ALTER TABLE "TraceEvent" ADD COLUMN "outputTokens" INTEGER;
ALTER TABLE "TraceEvent" ADD COLUMN "step" TEXT;
