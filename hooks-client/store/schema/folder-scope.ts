export const IS_SCOPED_START_TEXT = `start_priority IS NOT NULL AND instr(data, '"appliesTo":') > 0`

/** Every tool call asks for these few learnings. */
export const FOLDER_SCOPE_SCHEMA = `
CREATE INDEX learnings_scoped_start ON learnings (scope) WHERE ${IS_SCOPED_START_TEXT};
`
