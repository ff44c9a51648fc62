import { defineWords } from '@/lib/i18n/words'

export const connectWords = defineWords({
  en: {
    setup: 'Connect Claude Code',
    transport: 'Where the hooks run; "command" suits a Claude Code without mcp_tool hooks',
    askAutoPush:
      'Commit and push .claude/team-learnings.json, and nothing else, when a session ends? [y/N]',
    connected: (file: string) =>
      `Claude Code is connected (${file}). Lehrgeld works from its next start on.\nCheck it with: lehrgeld doctor\nJoin your team with: lehrgeld login URL`,
    uninstall: 'Disconnect Claude Code, and put its settings back',
    disconnected: (home: string) =>
      `Claude Code is disconnected. Your learnings are still in ${home}.`,
    wasNotConnected: 'Claude Code was not connected.',
    sessions: {
      summary: 'List the latest sessions on this machine',
      limit: 'At most so many',
      columns: ['Started', 'Project', 'What happened'],
      none: 'No session has been recorded yet. Check with: lehrgeld doctor',
    },
    hook: 'Answer one hook payload from standard input',
    mcp: 'Run the MCP server on standard input and output',
  },
  de: {
    setup: 'Claude Code verbinden',
    transport: 'Wo die Hooks laufen; „command“ passt zu einem Claude Code ohne mcp_tool-Hooks',
    askAutoPush:
      'Am Ende einer Sitzung .claude/team-learnings.json, und nichts sonst, committen und pushen? [j/N]',
    connected: (file) =>
      `Claude Code ist verbunden (${file}). Lehrgeld wirkt ab dem nächsten Start.\nPrüfen: lehrgeld doctor\nDem Team beitreten: lehrgeld login URL`,
    uninstall: 'Claude Code trennen und seine Einstellungen zurücksetzen',
    disconnected: (home) => `Claude Code ist getrennt. Deine Learnings liegen weiter in ${home}.`,
    wasNotConnected: 'Claude Code war nicht verbunden.',
    sessions: {
      summary: 'Die letzten Sitzungen auf diesem Rechner auflisten',
      limit: 'Höchstens so viele',
      columns: ['Beginn', 'Projekt', 'Was geschah'],
      none: 'Noch keine Sitzung aufgezeichnet. Prüfe mit: lehrgeld doctor',
    },
    hook: 'Eine Hook-Nachricht von der Standardeingabe beantworten',
    mcp: 'Den MCP-Server auf Standardein- und -ausgabe betreiben',
  },
})
