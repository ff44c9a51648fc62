// What each kind of proposal asks, and what saying yes does.
import { defineWords } from '../words'

export const proposalWords = defineWords({
  en: {
    kinds: {
      publish: {
        name: 'New learning',
        question: 'Should the whole team get this learning?',
        effect:
          'Once approved, it reaches every agent that it applies to. If rejected, it stays with its author.',
      },
      edit: {
        name: 'Change',
        question: 'Should this change take effect?',
        effect: 'Until it is approved, agents keep getting the present version.',
      },
      'edit-conflict': {
        name: 'Clashing edits',
        question: 'Two people changed this at the same time. Which version counts?',
        effect: 'Approving takes the version shown here. Rejecting keeps the present one.',
      },
      merge: {
        name: 'Duplicate',
        question: 'Do these say the same?',
        effect:
          'Merging keeps the first one and archives its duplicates. If you keep them all, a new one then waits for its own approval.',
      },
      conflict: {
        name: 'Contradiction',
        question: 'These rules contradict each other. Which one stays?',
        effect:
          'Any other is archived, and its author is told. If the one that stays is not published yet, this publishes it.',
      },
      promote: {
        name: 'For all projects',
        question: 'Several projects learned the same. Should it apply everywhere?',
        effect:
          'One rule for all projects replaces the copies, with both languages and the strictest type. Their history is kept.',
      },
      harden: {
        name: 'Make stricter',
        question: 'A reminder is not enough here. Should the agent be stopped?',
        effect: 'Once approved, it stops the agent before the mistake happens.',
      },
      soften: {
        name: 'Make gentler',
        question: 'This gets in the way too often. Is a reminder enough?',
        effect: 'Once approved, it no longer stops the agent.',
      },
      retire: {
        name: 'Retire',
        question: 'Has this learning had its day?',
        effect: 'Once it is retired, no agent gets it any more. It can be brought back.',
      },
      restore: {
        name: 'Bring back',
        question: 'Should this learning apply again?',
        effect: 'Once approved, agents get it again.',
      },
      refine: {
        name: 'Refine skill',
        question: (name: string) => `Should the skill “${name}” change like this?`,
        effect:
          'A skill is the agent’s instructions for one kind of task. Once approved, a laptop writes the change into it.',
      },
    },
    reason: (reason: string) => `Reason: ${reason}`,
    builtInto: (target: string) => `It is now part of “${target}”.`,
    choose: {
      rule: 'The rule that stays',
      wording: 'These say the same. Which wording is used?',
      type: 'The copies differ in type. Which one applies everywhere, with its triggers?',
      asIn: (type: string, projects: string) => `${type}, as in ${projects}`,
      chosenBy: (name: string) => `${name} made this choice. It waits for a second reviewer.`,
      waits:
        'Your choice is saved. You wrote a part of this rule, so another reviewer has to approve it.',
      endsEverywhere: (slug: string) =>
        `“${slug}” applies in all projects, and is archived for all of them.`,
    },
    keepAll: {
      name: (count: number): string => (count === 2 ? 'Keep both' : 'Keep all'),
      promote: 'Keep per project',
      conflict: 'They do not really contradict each other.',
      publish: 'They are different rules. Each is published.',
    },
    switchesOff: (slug: string, project: string) =>
      `This switches off “${slug}” (${project}): what it stops now will go through.`,
    replacedBy: 'It lives on in',
    rejectedBy: (name: string) => `${name} rejected an earlier proposal`,
    told: {
      title: 'Decided by a reviewer',
      rejected: (slug: string, by: string, reason: string) =>
        `${by} did not publish “${slug}” for the team. The reason: ${reason}`,
      changeRejected: (slug: string, by: string, reason: string) =>
        `${by} declined your change to “${slug}”. The reason: ${reason}`,
      overruled: (slug: string, by: string, kept?: string) =>
        `${by} archived your rule “${slug}”, and kept ${kept ? `“${kept}”` : 'another'}, which it contradicted.`,
      read: 'Got it',
    },
    duplicates: 'Says the same',
  },
  de: {
    kinds: {
      publish: {
        name: 'Neues Learning',
        question: 'Soll das ganze Team dieses Learning bekommen?',
        effect:
          'Nach der Freigabe bekommen es die Agenten des Teams. Wird es abgelehnt, behält es nur die Person, die es geschrieben hat.',
      },
      edit: {
        name: 'Änderung',
        question: 'Soll diese Änderung gelten?',
        effect: 'Bis zur Freigabe bekommen Agenten weiter die jetzige Fassung.',
      },
      'edit-conflict': {
        name: 'Zugleich geändert',
        question: 'Zwei Personen haben das gleichzeitig geändert. Welche Fassung gilt?',
        effect: 'Nach der Freigabe gilt die hier gezeigte Fassung, sonst bleibt die jetzige.',
      },
      merge: {
        name: 'Doppelt',
        question: 'Sagen diese Learnings dasselbe?',
        effect:
          'Beim Zusammenführen bleibt das erste, die doppelten werden archiviert. Behältst du alle, wartet ein neues danach auf seine eigene Freigabe.',
      },
      conflict: {
        name: 'Widerspruch',
        question: 'Diese Regeln widersprechen sich. Welche bleibt?',
        effect:
          'Jede andere wird archiviert, und wer sie geschrieben hat, erfährt es. Ist die gewählte noch nicht veröffentlicht, wird sie es damit.',
      },
      promote: {
        name: 'Für alle Projekte',
        question: 'Mehrere Projekte haben dasselbe gelernt. Soll es überall gelten?',
        effect:
          'Eine Regel für alle Projekte ersetzt die einzelnen, mit beiden Sprachen und der strengsten Art. Ihr Verlauf bleibt erhalten.',
      },
      harden: {
        name: 'Verschärfen',
        question: 'Erinnern genügt hier nicht. Soll der Agent aufgehalten werden?',
        effect: 'Nach der Freigabe hält das Learning den Agenten auf, bevor der Fehler passiert.',
      },
      soften: {
        name: 'Lockern',
        question: 'Dieses Learning steht zu oft im Weg. Genügt eine Erinnerung?',
        effect: 'Nach der Freigabe hält es den Agenten nicht mehr auf.',
      },
      retire: {
        name: 'Ausmustern',
        question: 'Hat dieses Learning ausgedient?',
        effect: 'Wird es ausgemustert, bekommt es kein Agent mehr. Es lässt sich zurückholen.',
      },
      restore: {
        name: 'Zurückholen',
        question: 'Soll dieses Learning wieder gelten?',
        effect: 'Nach der Freigabe bekommen Agenten es wieder.',
      },
      refine: {
        name: 'Skill verbessern',
        question: (name) => `Soll der Skill „${name}“ so geändert werden?`,
        effect:
          'Ein Skill ist die Anleitung des Agenten für eine bestimmte Aufgabe. Nach der Freigabe schreibt ein Laptop die Änderung hinein.',
      },
    },
    reason: (reason) => `Grund: ${reason}`,
    builtInto: (target) => `Es ist jetzt Teil von „${target}“.`,
    choose: {
      rule: 'Die Regel, die bleibt',
      wording: 'Diese Learnings sagen dasselbe. Welcher Wortlaut soll gelten?',
      type: 'Die Fassungen haben verschiedene Arten. Welche gilt überall, samt ihren Auslösern?',
      asIn: (type, projects) => `${type}, wie in ${projects}`,
      chosenBy: (name) => `${name} hat so gewählt. Die Wahl wartet auf einen zweiten Reviewer.`,
      waits:
        'Deine Wahl ist gespeichert. Ein Teil dieser Regel stammt von dir, deshalb muss ein anderer Reviewer sie freigeben.',
      endsEverywhere: (slug) => `„${slug}“ gilt in allen Projekten und wird für alle archiviert.`,
    },
    keepAll: {
      name: (count) => (count === 2 ? 'Beide behalten' : 'Alle behalten'),
      promote: 'Pro Projekt lassen',
      conflict: 'Sie widersprechen sich nicht wirklich.',
      publish: 'Es sind verschiedene Regeln. Jede wird veröffentlicht.',
    },
    switchesOff: (slug, project) =>
      `Das schaltet „${slug}“ (${project}) ab: Was es jetzt aufhält, geht dann durch.`,
    replacedBy: 'Es lebt weiter in',
    rejectedBy: (name) => `${name} hat einen früheren Vorschlag abgelehnt`,
    told: {
      title: 'Von einem Reviewer entschieden',
      rejected: (slug, by, reason) =>
        `${by} hat „${slug}“ nicht für das Team veröffentlicht. Der Grund: ${reason}`,
      changeRejected: (slug, by, reason) =>
        `${by} hat deine Änderung an „${slug}“ abgelehnt. Der Grund: ${reason}`,
      overruled: (slug, by, kept) =>
        `${by} hat deine Regel „${slug}“ archiviert und ${kept ? `„${kept}“` : 'eine andere'} behalten, der sie widersprach.`,
      read: 'Verstanden',
    },
    duplicates: 'Sagt dasselbe',
  },
})
