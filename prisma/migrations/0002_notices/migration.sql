-- AlterTable
ALTER TABLE "Notice" ADD COLUMN "proposalId" TEXT;
ALTER TABLE "Notice" ADD COLUMN "unreadBy" TEXT;

-- CreateIndex
CREATE INDEX "Notice_proposalId_idx" ON "Notice"("proposalId");

-- CreateIndex
CREATE INDEX "Notice_unreadBy_idx" ON "Notice"("unreadBy");

-- CreateIndex
CREATE INDEX "Proposal_place_idx" ON "Proposal"("place");

-- A notice used to have the id of its proposal.
UPDATE "Notice" SET "proposalId" = "id", "unreadBy" = json_extract("data", '$.personId');
