-- CreateTable
CREATE TABLE "Project" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "restricted" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "ProjectName" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "key" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    CONSTRAINT "ProjectName_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ProjectPerson" (
    "projectId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "namedAs" TEXT NOT NULL,

    PRIMARY KEY ("projectId", "personId", "namedAs"),
    CONSTRAINT "ProjectPerson_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Project_name_key" ON "Project"("name");

-- CreateIndex
CREATE INDEX "ProjectName_key_idx" ON "ProjectName"("key");

-- CreateIndex
CREATE INDEX "ProjectName_projectId_idx" ON "ProjectName"("projectId");

-- Every name that is stored or linked becomes a project.
INSERT INTO "Project" ("id", "name", "restricted")
SELECT lower(hex(randomblob(13))), "name", false FROM (
    SELECT "data" ->> '$.project' AS "name" FROM "Learning" WHERE json_valid("data")
    UNION SELECT "project" FROM "Skill"
    UNION SELECT "project" FROM "ProjectLimits"
    UNION SELECT "project" FROM "DayCount"
    UNION SELECT "value" FROM "Device", json_each("scopes") WHERE "value" NOT LIKE '~%'
) WHERE "name" <> '';
INSERT INTO "ProjectName" ("name", "key", "projectId") SELECT "name", lower("name"), "id" FROM "Project";
