-- CreateTable
CREATE TABLE "WebhookDelivery" (
    "row" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "afterRow" INTEGER NOT NULL,
    "upToRow" INTEGER NOT NULL,
    "since" DATETIME NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "count" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL,
    "dueAt" DATETIME,
    "cause" TEXT
);

-- CreateTable
CREATE TABLE "MailReader" (
    "personId" TEXT NOT NULL PRIMARY KEY,
    "language" TEXT,
    "wantsDigest" BOOLEAN NOT NULL DEFAULT true,
    "digestAt" DATETIME,
    "digestRow" INTEGER NOT NULL DEFAULT 0
);

-- CreateTable
CREATE TABLE "MailFailure" (
    "recipient" TEXT NOT NULL PRIMARY KEY,
    "at" DATETIME NOT NULL,
    "cause" TEXT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "WebhookDelivery_id_key" ON "WebhookDelivery"("id");

-- CreateIndex
CREATE INDEX "WebhookDelivery_dueAt_idx" ON "WebhookDelivery"("dueAt");
