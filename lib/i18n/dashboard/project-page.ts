import { counted, defineWords } from '../words'

export const projectPageWords = defineWords({
  en: {
    learnings: (count: number) => counted(count, 'learning', 'learnings'),
    waiting: (count: number) => `${count} waiting`,
    onlyAdmins: 'An admin can rename this project, merge it with another, and name its people.',
    names: {
      title: 'Names',
      text: 'A checkout whose remote has one of these names belongs to this project. After a rename the old name stays, so every laptop keeps syncing.',
      name: 'Name',
      rename: 'Rename',
      renamed: 'The project is renamed.',
      aliases: 'Other names',
      alias: 'Another name',
      aliasHint: 'A repository’s address, such as git@example.com:acme/webshop.git',
      add: 'Add name',
      added: 'The project now has this name too.',
      remove: 'Remove',
      removed: 'The name is removed.',
    },
    access: {
      title: 'Who sees it',
      text: 'This holds for pages, search, counts, exports and laptops alike. Admins and the project’s named reviewers always see it.',
      legend: 'Visible to',
      everyone: {
        label: 'Everyone on the team',
        hint: 'Its rules can also be proposed for all projects.',
      },
      named: {
        label: 'Only named people',
        hint: 'Other people’s laptops drop its rules at their next sync.',
      },
      people: 'People',
      andAdmins: (names: string) => `${names} and the admins`,
    },
    reviewers: {
      title: 'Reviewers',
      text: 'If you name reviewers, only they and the admins find this project’s proposals in their inbox and decide on them.',
      legend: 'Named reviewers',
      hint: 'With nobody named, all reviewers decide. To name a member, first make them a reviewer under Admin.',
      all: 'All reviewers',
    },
    merge: {
      title: 'Merge into another project',
      text: 'For one repository that shows up as two projects.',
      open: 'Merge…',
      warning: (name: string) =>
        `The learnings, proposals, skills, counts and names of ${name} move to the other project. That project’s people and reviewers then apply. This cannot be undone.`,
      into: 'Project that stays',
      choose: 'Choose a project',
      submit: 'Merge',
    },
  },
  de: {
    learnings: (count) => counted(count, 'Learning', 'Learnings'),
    waiting: (count) => `${count} offen`,
    onlyAdmins:
      'Ein Admin kann dieses Projekt umbenennen, mit einem anderen zusammenführen und seine Personen benennen.',
    names: {
      title: 'Namen',
      text: 'Ein Checkout, dessen Remote einen dieser Namen hat, gehört zu diesem Projekt. Nach dem Umbenennen bleibt der alte Name gültig, sodass jeder Laptop weiter abgleicht.',
      name: 'Name',
      rename: 'Umbenennen',
      renamed: 'Das Projekt ist umbenannt.',
      aliases: 'Weitere Namen',
      alias: 'Weiterer Name',
      aliasHint: 'Die Adresse eines Repositorys, etwa git@example.com:acme/webshop.git',
      add: 'Namen hinzufügen',
      added: 'Das Projekt hat jetzt auch diesen Namen.',
      remove: 'Entfernen',
      removed: 'Der Name ist entfernt.',
    },
    access: {
      title: 'Wer es sieht',
      text: 'Das gilt für Seiten, Suche, Zahlen, Exporte und Laptops. Admins und die benannten Reviewer des Projekts sehen es immer.',
      legend: 'Sichtbar für',
      everyone: {
        label: 'Alle im Team',
        hint: 'Seine Regeln können auch für alle Projekte vorgeschlagen werden.',
      },
      named: {
        label: 'Nur benannte Personen',
        hint: 'Die Laptops der anderen entfernen seine Regeln beim nächsten Abgleich.',
      },
      people: 'Personen',
      andAdmins: (names) => `${names} und die Admins`,
    },
    reviewers: {
      title: 'Reviewer',
      text: 'Benennst du Reviewer, finden nur sie und die Admins die Vorschläge dieses Projekts im Eingang und entscheiden darüber.',
      legend: 'Benannte Reviewer',
      hint: 'Ist niemand benannt, entscheiden alle Reviewer. Ein Mitglied machst du zuerst in der Verwaltung zum Reviewer.',
      all: 'Alle Reviewer',
    },
    merge: {
      title: 'Mit einem anderen Projekt zusammenführen',
      text: 'Für ein Repository, das als zwei Projekte erscheint.',
      open: 'Zusammenführen …',
      warning: (name) =>
        `Die Learnings, Vorschläge, Skills, Zahlen und Namen von ${name} gehen an das andere Projekt. Danach gelten dessen Personen und Reviewer. Das lässt sich nicht rückgängig machen.`,
      into: 'Projekt, das bleibt',
      choose: 'Projekt wählen',
      submit: 'Zusammenführen',
    },
  },
})
