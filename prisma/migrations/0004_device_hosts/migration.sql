-- AlterTable
ALTER TABLE "Device" ADD COLUMN "hosts" TEXT;
