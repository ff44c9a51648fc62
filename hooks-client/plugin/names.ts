export const PLUGIN = 'lehrgeld'
/** The MCP tool that answers hooks. It is unlisted, so that the model is not told of it. */
export const HOOK_TOOL = 'hook'
