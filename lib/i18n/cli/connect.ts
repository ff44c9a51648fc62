import { defineWords } from '@/lib/i18n/words'

export const connectWords = defineWords({
  en: {
    setup: 'Connect the coding agents that are installed',
    transport: 'Where the hooks run; "command" suits a Claude Code without mcp_tool hooks',
    askAutoPush:
      'Commit and push .claude/team-learnings.json, and nothing else, when a session ends? [y/N]',
    host: 'Only this coding agent',
    event: "The event's name, for a host whose payload has none",
    connected: (host: string, file: string) =>
      `${host} is connected (${file}). Lehrgeld works from its next start on.`,
    nextSteps: 'Check it with: lehrgeld doctor\nJoin your team with: lehrgeld login URL',
    uninstall: 'Disconnect the coding agents, and put their settings back',
    disconnected: (host: string) => `${host} is disconnected.`,
    learningsStay: (home: string) => `Your learnings are still in ${home}.`,
    wasNotConnected: 'Nothing was connected.',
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
    setup: 'Die installierten Coding-Agenten verbinden',
    transport: 'Wo die Hooks laufen; „command“ passt zu einem Claude Code ohne mcp_tool-Hooks',
    askAutoPush:
      'Am Ende einer Sitzung .claude/team-learnings.json, und nichts sonst, committen und pushen? [j/N]',
    host: 'Nur dieser Coding-Agent',
    event: 'Der Name des Ereignisses, falls die Nachricht keinen enthält',
    connected: (host, file) =>
      `${host} ist verbunden (${file}). Lehrgeld wirkt ab dem nächsten Start.`,
    nextSteps: 'Prüfen: lehrgeld doctor\nDem Team beitreten: lehrgeld login URL',
    uninstall: 'Die Coding-Agenten trennen und ihre Einstellungen zurücksetzen',
    disconnected: (host) => `${host} ist getrennt.`,
    learningsStay: (home) => `Deine Learnings liegen weiter in ${home}.`,
    wasNotConnected: 'Es war nichts verbunden.',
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
