-- AlterTable
ALTER TABLE "Device" ADD COLUMN "protocol" INTEGER;
