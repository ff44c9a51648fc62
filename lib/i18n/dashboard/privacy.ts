import { defineWords } from '@/lib/i18n/words'

type Row = [what: string, howLong: string, whoSees: string]

/** The privacy page. docs/privacy.md and docs/datenschutz.md are written from it. */
export const privacyWords = defineWords({
  en: {
    title: 'Privacy',
    text: 'What Lehrgeld stores, where, for how long, and who sees it. Written for everyone who uses it, and for those who represent them.',
    back: 'To the dashboard',
    inShort: {
      title: 'In short',
      points: [
        'What you say to your coding agent, the commands it runs and your source code stay on your laptop.',
        'The server gets a learning only after you have approved it, and only if its project is linked or you share it yourself. A project that your team already has links itself; the server does not hear the names of your others. Beyond that it gets counts, and the text of a skill that is up for improvement.',
        'An unattended agent, as in a CI job, sends what it saves without anyone’s approval, if an admin allows that for its token.',
        'The dashboard ranks learnings, never people. No figure in it is kept for a person.',
        'Your organisation runs the server. Lehrgeld sends nothing to its makers.',
      ],
    },
    columns: ['What', 'For how long', 'Who sees it'],
    places: [
      {
        title: 'On your laptop',
        rows: [
          [
            'Learnings with their history',
            'Until an admin purges one, or you delete the folder .lehrgeld',
            'You. Approved ones are also written into the project folder, which you may share through git.',
          ],
          [
            'Corrections that have not become a learning, in your words, and review comments that a scan quotes',
            'Until you save or dismiss them; the newest 200',
            'You',
          ],
          [
            'Sessions: times, project, names of changed files, counts, the beginning of the last request',
            '90 days',
            'You',
          ],
          [
            'Recent commands and file paths, to try a new rule against',
            '30 days; the newest 5,000',
            'You',
          ],
          ['Which learning was shown in which session, and how that ended', '90 days', 'You'],
          [
            'Earlier versions of skills that Lehrgeld changed',
            'Until you delete the folder .lehrgeld',
            'You',
          ],
          [
            'Your corrections of a skill, shortened and redacted',
            'Until the decision on that skill after the one that used them',
            'You',
          ],
          [
            'Hashes of the words in files that the agent wrote under a skill',
            'Until the next session in that project',
            'You',
          ],
          ['Your laptop’s token for the server', 'Until you log out', 'You'],
          [
            'A copy of each coding agent’s settings from before “lehrgeld setup”, with any keys in them',
            'Until you run “lehrgeld uninstall”',
            'You',
          ],
          ['Faults of Lehrgeld itself', 'The newest 64 KB', 'You'],
        ] as Row[],
      },
      {
        title: "On your team's server",
        rows: [
          [
            'Your account: name, e-mail address, role, last sign-in, a hash of your password, your id at the single sign-on provider',
            'For good; an account is deactivated, not deleted',
            'Admins. The team sees your name.',
          ],
          [
            'Learnings with their history, and the names of their authors',
            'Until an admin purges them',
            'The team once published; before that you and the reviewers',
          ],
          [
            'Proposals, decisions and comments, with names and times',
            'As long as their learning',
            'Reviewers, and the people who may see the learning',
          ],
          [
            'How often each learning was shown, followed, ignored, or blocked a command',
            'For good, as sums for the whole team',
            'The team',
          ],
          [
            'Sessions, corrections and errors, counted by project and day',
            'For good, as sums without names',
            'The team',
          ],
          [
            "A skill's text and versions, and the time, kind and session id of each correction of it, without its words",
            'Versions for good; used corrections until the next decision',
            'The team',
          ],
          [
            'Your laptops: name, version, connected coding agents and whether their guards are on, linked projects, time of the last sync',
            'For good; a revoked one is no longer listed',
            'You and admins',
          ],
          [
            'Services, such as CI jobs: name, rights, time of the last sync, a hash of the token',
            'For good; a revoked one is no longer listed',
            'Admins',
          ],
          [
            'Backups of the whole database',
            'The last seven daily ones, unless an admin changes that. Others, as from before an upgrade, until someone deletes them',
            'Whoever runs the server',
          ],
          [
            'Receipts that a laptop has sent something, without the content',
            "45 days; a laptop's last ones for good",
            'Nobody in the dashboard',
          ],
          [
            'A file that you upload: its name and its redacted rows, as a preview. The file itself only while it is read',
            'Two hours, or until you import or discard it; its name two hours after an import',
            'You',
          ],
          [
            'The audit log: who decided or changed what and when, and which e-mail addresses were invited',
            'For good',
            'Admins',
          ],
          ['Your language in the dashboard, and whether you want the digest', 'For good', 'You'],
          [
            'The address of an e-mail that failed, and why',
            '30 days, or until one gets through',
            'Admins',
          ],
          [
            'The network address of each request, in the log and to slow down password guessing',
            'The log as its operator decides; the rest about an hour',
            'Whoever runs the server',
          ],
        ] as Row[],
      },
    ],
    notes: [
      {
        title: 'What is removed before anything is stored',
        points: [
          'Keys, tokens, passwords, connection strings, private keys, e-mail addresses, IBANs, phone numbers and the names of home folders are blanked out on the laptop, and again on the server.',
          'This works by patterns. It does not recognise names of people or customers, so read a learning before you approve it. An admin can purge one from the server and from every laptop that syncs; backups and git history keep it.',
        ],
      },
      {
        title: 'What could still be inferred',
        points: [
          'In a project on which only one person works, its sums are that person’s.',
          'The time of the last sync shows admins roughly when someone last used their coding agent.',
          'Whoever runs the server can read its database and backups, and could watch which laptop sends which counts.',
        ],
      },
      {
        title: 'Who else gets data',
        points: [
          'The provider of your coding agent gets the learnings that the agent is shown, like everything else in a session. If you have the agent do an audit, it also gets your unsaved corrections and what a scan has found.',
          '“lehrgeld scan” reads your past sessions of every coding agent, on your laptop. With “--reviews” it asks GitHub for review comments, through your own login.',
          'Only with single sign-on: its provider learns of each sign-in.',
          'Only if an admin sets up a model: its provider gets the learning to translate or tidy, or the skill to redraft with its learnings, when someone asks for that.',
          'Only if an admin sets up a webhook: the chat service or program behind it, and everyone in that channel, get the kind, project and rule of each new proposal before it is reviewed, without your name. Of a restricted project they get neither the project’s name nor the rule.',
          'Only if an admin sets up e-mail: the mail providers on the way get your address, invitations, reset links and your digest. It holds proposed rules and decisions, with reviewers’ names and reasons, but neither the name nor the rules of a restricted project.',
          'A script with a token can read what its person or service may see: learnings and open proposals with their authors’ names, projects, and the team’s sums.',
        ],
      },
      {
        title: 'Your choices',
        points: [
          '“lehrgeld pause” stops all noticing and recording on your laptop, and the guards too, but not the sync. “lehrgeld unlink” stops a project from syncing, and “lehrgeld logout” all of them.',
          '“lehrgeld export” gives you all your learnings. “lehrgeld uninstall” and deleting the folder .lehrgeld remove Lehrgeld from your laptop.',
          'The dashboard sets cookies only for signing in, and for your language and appearance.',
          'You can switch the e-mail digest off on your account’s page.',
        ],
      },
    ],
  },
  de: {
    title: 'Datenschutz',
    text: 'Was Lehrgeld wo und wie lange speichert und wer es sieht. Geschrieben für alle, die es nutzen, und für ihren Betriebsrat.',
    back: 'Zum Dashboard',
    inShort: {
      title: 'Kurz gesagt',
      points: [
        'Was du deinem Coding-Agenten sagst, seine Befehle und dein Quelltext bleiben auf deinem Laptop.',
        'Der Server bekommt ein Learning erst, wenn du es freigegeben hast, und nur, wenn sein Projekt verknüpft ist oder du es selbst teilst. Ein Projekt, das dein Team schon hat, verknüpft sich selbst; die Namen deiner anderen erfährt der Server nicht. Darüber hinaus bekommt er Zählwerte und den Text eines Skills, der verbessert werden soll.',
        'Ein unbeaufsichtigter Agent, etwa in einem CI-Job, sendet ohne Freigabe, was er speichert, wenn ein Admin das für sein Token erlaubt.',
        'Das Dashboard bewertet Learnings, nie Menschen. Keine Kennzahl darin wird je Person geführt.',
        'Den Server betreibt deine Organisation. Lehrgeld schickt nichts an seine Hersteller.',
      ],
    },
    columns: ['Was', 'Wie lange', 'Wer es sieht'],
    places: [
      {
        title: 'Auf deinem Laptop',
        rows: [
          [
            'Learnings mit ihrem Verlauf',
            'Bis ein Admin eines endgültig löscht oder du den Ordner .lehrgeld löschst',
            'Du. Freigegebene stehen auch im Projektordner, den du über Git teilen kannst.',
          ],
          [
            'Korrekturen, aus denen noch kein Learning wurde, in deinen Worten, und Review-Kommentare, die ein Scan zitiert',
            'Bis du sie speicherst oder verwirfst; die neuesten 200',
            'Du',
          ],
          [
            'Sitzungen: Zeiten, Projekt, Namen geänderter Dateien, Zählwerte, der Anfang der letzten Eingabe',
            '90 Tage',
            'Du',
          ],
          [
            'Die letzten Befehle und Dateipfade, um eine neue Regel daran zu erproben',
            '30 Tage; die neuesten 5.000',
            'Du',
          ],
          [
            'Welches Learning in welcher Sitzung gezeigt wurde und wie das ausging',
            '90 Tage',
            'Du',
          ],
          [
            'Frühere Fassungen von Skills, die Lehrgeld geändert hat',
            'Bis du den Ordner .lehrgeld löschst',
            'Du',
          ],
          [
            'Deine Korrekturen an einem Skill, gekürzt und geschwärzt',
            'Bis zur nächsten Entscheidung zu diesem Skill nach der, in die sie eingeflossen sind',
            'Du',
          ],
          [
            'Prüfsummen der Wörter in Dateien, die der Agent mit einem Skill geschrieben hat',
            'Bis zur nächsten Sitzung in diesem Projekt',
            'Du',
          ],
          ['Das Token deines Laptops für den Server', 'Bis du dich abmeldest', 'Du'],
          [
            'Eine Kopie der Einstellungen jedes Coding-Agenten von vor „lehrgeld setup“, samt Schlüsseln darin',
            'Bis du „lehrgeld uninstall“ ausführst',
            'Du',
          ],
          ['Störungen von Lehrgeld selbst', 'Die neuesten 64 KB', 'Du'],
        ],
      },
      {
        title: 'Auf dem Server deines Teams',
        rows: [
          [
            'Dein Konto: Name, E-Mail-Adresse, Rolle, letzte Anmeldung, ein Hash deines Passworts, deine Kennung beim Single-Sign-on-Anbieter',
            'Dauerhaft; ein Konto wird deaktiviert, nicht gelöscht',
            'Admins. Das Team sieht deinen Namen.',
          ],
          [
            'Learnings mit ihrem Verlauf und den Namen ihrer Verfasser',
            'Bis ein Admin sie endgültig löscht',
            'Nach der Veröffentlichung das Team, davor du und die Reviewer',
          ],
          [
            'Vorschläge, Entscheidungen und Kommentare mit Namen und Zeit',
            'So lange wie ihr Learning',
            'Die Reviewer und wer das Learning sehen darf',
          ],
          [
            'Wie oft jedes Learning gezeigt, befolgt oder übergangen wurde oder einen Befehl sperrte',
            'Dauerhaft, als Summen für das ganze Team',
            'Das Team',
          ],
          [
            'Sitzungen, Korrekturen und Fehler, gezählt je Projekt und Tag',
            'Dauerhaft, als Summen ohne Namen',
            'Das Team',
          ],
          [
            'Text und Fassungen eines Skills sowie Zeit, Art und Sitzungskennung jeder Korrektur daran, ohne ihren Wortlaut',
            'Fassungen dauerhaft; verbrauchte Korrekturen bis zur nächsten Entscheidung',
            'Das Team',
          ],
          [
            'Deine Laptops: Name, Version, verbundene Coding-Agenten und ob deren Sperren wirken, verknüpfte Projekte, Zeit des letzten Abgleichs',
            'Dauerhaft; ein abgemeldeter wird nicht mehr angezeigt',
            'Du und Admins',
          ],
          [
            'Dienste, etwa CI-Jobs: Name, Rechte, Zeit des letzten Abgleichs, ein Hash des Tokens',
            'Dauerhaft; ein widerrufener wird nicht mehr angezeigt',
            'Admins',
          ],
          [
            'Sicherungen der ganzen Datenbank',
            'Die letzten sieben täglichen, sofern ein Admin das nicht ändert. Andere, etwa von vor einem Update, bis jemand sie löscht',
            'Wer den Server betreibt',
          ],
          [
            'Quittungen, dass ein Laptop etwas gesendet hat, ohne den Inhalt',
            '45 Tage; die letzten eines Laptops dauerhaft',
            'Im Dashboard niemand',
          ],
          [
            'Eine Datei, die du hochlädst: ihr Name und ihre bereinigten Zeilen als Vorschau. Die Datei selbst nur, solange sie gelesen wird',
            'Zwei Stunden oder bis zum Import oder Verwerfen; der Name noch zwei Stunden nach einem Import',
            'Du',
          ],
          [
            'Das Protokoll: wer wann was entschieden oder geändert hat und welche E-Mail-Adressen eingeladen wurden',
            'Dauerhaft',
            'Admins',
          ],
          ['Deine Sprache im Dashboard und ob du die Zusammenfassung möchtest', 'Dauerhaft', 'Du'],
          [
            'Die Adresse einer gescheiterten E-Mail und der Grund',
            '30 Tage oder bis eine ankommt',
            'Admins',
          ],
          [
            'Die Netzwerkadresse jeder Anfrage, im Server-Log und um das Raten von Passwörtern zu bremsen',
            'Das Log nach Vorgabe des Betriebs; der Rest etwa eine Stunde',
            'Wer den Server betreibt',
          ],
        ],
      },
    ],
    notes: [
      {
        title: 'Was vor dem Speichern entfernt wird',
        points: [
          'Schlüssel, Tokens, Passwörter, Verbindungsdaten, private Schlüssel, E-Mail-Adressen, IBANs, Telefonnummern und die Namen persönlicher Ordner werden auf dem Laptop geschwärzt und auf dem Server noch einmal.',
          'Das geschieht anhand von Mustern. Namen von Menschen oder Kunden erkennt es nicht, lies ein Learning also, bevor du es freigibst. Ein Admin kann eines vom Server und von jedem abgleichenden Laptop endgültig löschen; in Sicherungen und im Git-Verlauf bleibt es.',
        ],
      },
      {
        title: 'Was sich dennoch ableiten ließe',
        points: [
          'Arbeitet an einem Projekt nur eine Person, sind dessen Summen die ihren.',
          'Die Zeit des letzten Abgleichs zeigt Admins ungefähr, wann jemand seinen Coding-Agenten zuletzt genutzt hat.',
          'Wer den Server betreibt, kann Datenbank und Sicherungen lesen und könnte beobachten, welcher Laptop welche Zählwerte sendet.',
        ],
      },
      {
        title: 'Wer sonst Daten bekommt',
        points: [
          'Der Anbieter deines Coding-Agenten bekommt die Learnings, die dem Agenten gezeigt werden, wie alles andere in einer Sitzung. Lässt du den Agenten ein Audit machen, bekommt er auch deine nicht gespeicherten Korrekturen und was ein Scan gefunden hat.',
          '„lehrgeld scan“ liest auf deinem Laptop deine früheren Sitzungen mit jedem Coding-Agenten. Mit „--reviews“ fragt es GitHub über deine eigene Anmeldung nach Review-Kommentaren.',
          'Nur mit Single Sign-on: Dessen Anbieter erfährt von jeder Anmeldung.',
          'Nur wenn ein Admin ein Modell einrichtet: Dessen Anbieter bekommt auf Anforderung das zu übersetzende oder aufzuräumende Learning oder den zu überarbeitenden Skill mit seinen Learnings.',
          'Nur wenn ein Admin einen Webhook einrichtet: Der Chat-Dienst oder das Programm dahinter und alle in diesem Kanal bekommen Art, Projekt und Regel jedes neuen Vorschlags noch vor dem Review, ohne deinen Namen. Von einem beschränkten Projekt bekommen sie weder den Projektnamen noch die Regel.',
          'Nur wenn ein Admin E-Mail einrichtet: Die Mail-Anbieter auf dem Weg bekommen deine Adresse, Einladungen, Links für neue Passwörter und deine Zusammenfassung. Sie enthält vorgeschlagene Regeln und Entscheidungen mit Namen und Gründen der Reviewer, aber von einem beschränkten Projekt weder den Projektnamen noch die Regeln.',
          'Ein Skript mit einem Token kann lesen, was dessen Person oder Dienst sehen darf: Learnings und offene Vorschläge mit den Namen ihrer Verfasser, Projekte und die Summen des Teams.',
        ],
      },
      {
        title: 'Was du selbst bestimmst',
        points: [
          '„lehrgeld pause“ beendet jedes Bemerken und Aufzeichnen auf deinem Laptop und auch die Sperren, nicht aber den Abgleich. „lehrgeld unlink“ beendet den Abgleich eines Projekts, „lehrgeld logout“ den aller Projekte.',
          '„lehrgeld export“ gibt dir alle deine Learnings. „lehrgeld uninstall“ und das Löschen des Ordners .lehrgeld entfernen Lehrgeld von deinem Laptop.',
          'Das Dashboard setzt Cookies nur für die Anmeldung sowie für Sprache und Darstellung.',
          'Die Zusammenfassung per E-Mail kannst du auf der Seite deines Kontos abschalten.',
        ],
      },
    ],
  },
})
