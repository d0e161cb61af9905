-- AlterTable
ALTER TABLE "Artifact" ADD COLUMN "version" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Artifact" ADD COLUMN "previous" TEXT;
