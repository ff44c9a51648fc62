-- AlterTable
ALTER TABLE "Import" ADD COLUMN "team" TEXT;

-- CreateTable
CREATE TABLE "ReservedId" (
    "emailHash" TEXT NOT NULL PRIMARY KEY,
    "personId" TEXT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "ReservedId_personId_key" ON "ReservedId"("personId");
