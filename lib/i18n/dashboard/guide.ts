// For someone who has just joined, and may never have used a coding agent.
import { defineWords } from '../words'

export const guideWords = defineWords({
  en: {
    title: 'How Lehrgeld works',
    text: 'Your team programs with AI assistants, called agents. Lehrgeld sees to it that they do not make the same mistake twice.',
    role: (name: string) => `Your role: ${name}`,
    review: {
      title: 'Decide on proposals',
      text: 'Read each one, then approve or reject it. If you are unsure, ask in a comment. A decision can be undone.',
      action: 'Open the inbox',
    },
    write: {
      title: 'Write down a learning',
      text: 'Three sentences in your own language are enough. You need not program.',
      action: 'Write a learning',
    },
    connect: {
      title: 'Connect a laptop',
      text: 'Only if you work with a coding agent yourself.',
      action: 'Show me how',
    },
    types: 'How firmly a learning steers the agent',
    glossary: 'The words used here',
    terms: {
      Agent:
        'An AI assistant, such as Claude Code, that writes code and runs commands for a person.',
      Learning:
        'A rule for the agents. If a mistake taught it, it also says what went wrong, and the right way.',
      Proposal:
        'Something that waits in the inbox for a decision, such as a new learning or a change to one.',
      Reviewer: 'A person who may approve and reject proposals.',
      Published: 'Approved for the team. Until then, only its author’s agent gets a learning.',
      Trigger: 'A command or a file at which a learning is given to the agent.',
      Session: 'One conversation between a person and their agent.',
      Skill: 'Written instructions that an agent follows for one kind of task.',
      Tokens:
        'The unit in which the text that an agent reads is measured and paid for. One is roughly a short word.',
    } as Record<string, string>,
  },
  de: {
    title: 'So funktioniert Lehrgeld',
    text: 'Dein Team programmiert mit KI-Assistenten, den Agenten. Lehrgeld sorgt dafür, dass sie denselben Fehler nicht zweimal machen.',
    role: (name) => `Deine Rolle: ${name}`,
    review: {
      title: 'Über Vorschläge entscheiden',
      text: 'Lies jeden und gib ihn frei oder lehne ihn ab. Bist du unsicher, frag in einem Kommentar nach. Entscheidungen lassen sich rückgängig machen.',
      action: 'Zum Eingang',
    },
    write: {
      title: 'Ein Learning festhalten',
      text: 'Drei Sätze in deiner Sprache genügen. Programmieren musst du dafür nicht.',
      action: 'Learning schreiben',
    },
    connect: {
      title: 'Einen Laptop verbinden',
      text: 'Nur nötig, wenn du selbst mit einem Coding-Agenten arbeitest.',
      action: 'So geht es',
    },
    types: 'Wie streng ein Learning den Agenten lenkt',
    glossary: 'Was die Wörter bedeuten',
    terms: {
      Agent:
        'Ein KI-Assistent wie Claude Code, der für einen Menschen Programme schreibt und Befehle ausführt.',
      Learning:
        'Eine Regel für die Agenten. Stammt sie aus einem Fehler, sagt sie auch, was schiefging und wie es richtig geht.',
      Vorschlag:
        'Etwas, das im Eingang auf eine Entscheidung wartet, etwa ein neues Learning oder eine Änderung daran.',
      Reviewer: 'Eine Person, die Vorschläge prüft und sie freigeben oder ablehnen darf.',
      Veröffentlicht:
        'Für das Team freigegeben. Vorher bekommt ein Learning nur der Agent der Person, die es geschrieben hat.',
      Auslöser: 'Ein Befehl oder eine Datei, bei der der Agent ein Learning bekommt.',
      Sitzung: 'Ein Gespräch zwischen einem Menschen und seinem Agenten.',
      Skill: 'Eine schriftliche Anleitung, der ein Agent bei einer bestimmten Aufgabe folgt.',
      Tokens:
        'Die Einheit, in der gemessen und bezahlt wird, was ein Agent liest. Ein Token ist ungefähr ein kurzes Wort.',
    },
  },
})
