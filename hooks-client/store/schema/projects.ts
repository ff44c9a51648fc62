export const PROJECTS_SCHEMA = `
ALTER TABLE checkouts ADD COLUMN mark TEXT; -- tells one repository on this disk from another
ALTER TABLE checkouts ADD COLUMN remote TEXT; -- the name that its remotes gave when it was last seen
ALTER TABLE checkouts ADD COLUMN chosen INTEGER NOT NULL DEFAULT 0; -- the user named its project
CREATE INDEX checkouts_project ON checkouts (project COLLATE NOCASE);

-- Learnings that are stored under the alias apply in the project too.
CREATE TABLE project_aliases (project TEXT NOT NULL, alias TEXT NOT NULL, PRIMARY KEY (project, alias)) WITHOUT ROWID;

-- Each name of the projects that the server shows this person, with the current one.
CREATE TABLE team_projects (name TEXT PRIMARY KEY COLLATE NOCASE, project TEXT NOT NULL) WITHOUT ROWID;

-- Projects that the user has unlinked, and that therefore do not link themselves.
CREATE TABLE unlinked_projects (project TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO unlinked_projects SELECT DISTINCT scope FROM learnings
  WHERE shared = 1 AND scope <> '' AND scope NOT IN (SELECT scope FROM links);

-- It came from the server of an earlier login, and is offered to no other.
ALTER TABLE learnings ADD COLUMN from_earlier_login INTEGER NOT NULL DEFAULT 0;
UPDATE learnings SET from_earlier_login = 1 WHERE shared = 0 AND made_in IS NULL;
`
