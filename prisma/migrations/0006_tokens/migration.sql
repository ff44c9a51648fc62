-- AlterTable
ALTER TABLE "Device" ADD COLUMN "access" TEXT;

-- AlterTable
ALTER TABLE "Person" ADD COLUMN "isService" BOOLEAN;
