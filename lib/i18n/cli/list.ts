import { defineWords } from '../words'

export const listWords = defineWords({
  en: {
    list: "List this project's learnings and the global ones",
    search: 'Search in German and English; OR and quotes work',
    show: 'Show one learning with its history and effect',
    filters: {
      category: 'Only this category',
      topic: 'Only this topic',
      minConfidence: 'Only from this confidence up, 0 to 1',
      status: 'Only this status',
      project: 'Another project than this one, or "global"',
      path: "Only those that apply in this file or folder, from the repository's root",
      limit: 'At most this many',
      all: 'Every project and status',
    },
    nothingListed:
      'No learnings here. Correct your agent, save one with `lehrgeld add`, or look further with --all.',
    nothingFound: 'Nothing found. Try fewer words, or --all for every project and status.',
    isTooWeak: (slug: string, needed: string) =>
      `Its triggers do not fire below a confidence of ${needed}. To raise it: lehrgeld boost ${slug}`,
    isMuted: (slug: string) =>
      `Switched off on this machine. To switch it on: lehrgeld unmute ${slug}`,
  },
  de: {
    list: 'Die Learnings dieses Projekts und die globalen auflisten',
    search: 'Auf Deutsch und Englisch suchen; OR und Anführungszeichen gehen',
    show: 'Ein Learning mit Verlauf und Wirkung zeigen',
    filters: {
      category: 'Nur diese Kategorie',
      topic: 'Nur dieses Thema',
      minConfidence: 'Nur ab dieser Verlässlichkeit, 0 bis 1',
      status: 'Nur dieser Status',
      project: 'Ein anderes Projekt als dieses, oder "global"',
      path: 'Nur die, die in dieser Datei oder diesem Ordner gelten, ab der Wurzel des Repositorys',
      limit: 'Höchstens so viele',
      all: 'Jedes Projekt und jeder Status',
    },
    nothingListed:
      'Hier gibt es keine Learnings. Korrigiere deinen Agenten, speichere eines mit `lehrgeld add` oder sieh mit --all weiter.',
    nothingFound:
      'Nichts gefunden. Versuche weniger Wörter, oder --all für jedes Projekt und jeden Status.',
    isTooWeak: (slug, needed) =>
      `Unter einer Verlässlichkeit von ${needed} greifen seine Auslöser nicht. So hebst du sie an: lehrgeld boost ${slug}`,
    isMuted: (slug) =>
      `Auf diesem Rechner ausgeschaltet. So schaltest du es ein: lehrgeld unmute ${slug}`,
  },
})
