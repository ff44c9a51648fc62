import type { StarterEntry } from './entry'

const pathPatterns = ['**/*.py']

export const PYTHON: StarterEntry[] = [
  {
    slug: 'pip-stays-out-of-system-python',
    priority: 8,
    en: [
      'Install Python packages into a virtual environment, never into the system Python.',
      'Pip with sudo or --break-system-packages can replace libraries that the operating system itself needs.',
      'Run `python3 -m venv .venv`, then `.venv/bin/python -m pip install NAME`. For a command-line tool use `pipx install NAME`.',
    ],
    de: [
      'Installiere Python-Pakete in eine virtuelle Umgebung, nie ins System-Python.',
      'Pip mit sudo oder --break-system-packages kann Bibliotheken ersetzen, die das Betriebssystem selbst braucht.',
      'Führe `python3 -m venv .venv` aus, dann `.venv/bin/python -m pip install NAME`. Für ein Kommandozeilen-Werkzeug nimm `pipx install NAME`.',
    ],
    commandPatterns: [
      String.raw`\bsudo\s+(?:-H\s+)?(?:python3?\s+-m\s+)?pip3?\s+install\b`,
      String.raw`\b(?:python3?\s+-m\s+)?pip3?\s+install\b.*--break-system-packages`,
    ],
    fires: ['sudo pip install requests', 'python3 -m pip install --break-system-packages rich'],
    passes: ['pip install requests', '.venv/bin/python -m pip install rich'],
  },
  {
    slug: 'python-mutable-default',
    priority: 6,
    en: [
      'Do not use a list or a dict as the default value of a Python parameter.',
      'The default is made once, when the function is defined, so what one call adds is still there in the next.',
      'Default to None, and make the value inside the function: `if items is None: items = []`.',
    ],
    de: [
      'Nimm keine Liste und kein Dict als Standardwert eines Python-Parameters.',
      'Der Standardwert entsteht nur einmal, bei der Definition. Was ein Aufruf hinzufügt, ist beim nächsten noch da.',
      'Setze None als Standard und erzeuge den Wert in der Funktion: `if items is None: items = []`.',
    ],
    pathPatterns,
    contentPatterns: [String.raw`\bdef \w+\([^()]{0,300}=\s?(?:\[\]|\{\})\s?[,)]`],
    fires: [
      'cart.py\ndef add(item, items=[]):',
      'cart.py\ndef load(options: dict = {}, retries=3):',
    ],
    passes: ['cart.py\ndef add(item, items=None):\n    items = []'],
  },
  {
    slug: 'python-utcnow-is-naive',
    priority: 6,
    en: [
      'Get the UTC time with datetime.now(timezone.utc), not with utcnow().',
      'The value of utcnow() has no time zone, so timestamp() reads it as local time. It is deprecated since Python 3.12.',
      'Write `datetime.now(timezone.utc)`, and `datetime.fromtimestamp(seconds, timezone.utc)` for a timestamp.',
    ],
    de: [
      'Hole die UTC-Zeit mit datetime.now(timezone.utc), nicht mit utcnow().',
      'Der Wert von utcnow() hat keine Zeitzone, daher liest timestamp() ihn als Ortszeit. Seit Python 3.12 ist es veraltet.',
      'Schreibe `datetime.now(timezone.utc)`, und für einen Zeitstempel `datetime.fromtimestamp(seconds, timezone.utc)`.',
    ],
    pathPatterns,
    contentPatterns: [String.raw`\bdatetime\.utc(?:now|fromtimestamp)\(`],
    fires: ['app/clock.py\nstamp = datetime.utcnow()'],
    passes: [
      'app/clock.py\nstamp = datetime.now(timezone.utc)',
      'NOTES.md\nWe dropped datetime.utcnow().',
    ],
  },
  {
    slug: 'python-requests-timeout',
    priority: 7,
    en: [
      'Give every call of the requests library a timeout.',
      'By default requests waits without limit, so one silent server hangs the whole program.',
      'Pass seconds, as in `requests.get(url, timeout=10)`, and handle `requests.Timeout`.',
    ],
    de: [
      'Gib jedem Aufruf der Bibliothek requests ein Zeitlimit mit.',
      'Ohne Angabe wartet requests unbegrenzt, ein stummer Server blockiert also das ganze Programm.',
      'Übergib Sekunden, etwa `requests.get(url, timeout=10)`, und fange `requests.Timeout` ab.',
    ],
    pathPatterns,
    contentPatterns: [
      String.raw`\brequests\.(?:get|post|put|patch|delete|head)\((?![^\n]{0,300}(?:timeout|\*\*))[^\n]{0,300}\)$`,
    ],
    fires: ['client.py\nreply = requests.get(url)'],
    passes: [
      'client.py\nreply = requests.get(url, timeout=10)',
      'client.py\nreply = requests.post(\n    url,\n    timeout=5,\n)',
    ],
  },
  {
    slug: 'python-subprocess-shell',
    priority: 8,
    en: [
      'Hand subprocess a list of arguments instead of a formatted string with shell=True.',
      'The shell interprets whatever the values contain: a space splits a file name, and a semicolon starts another command.',
      'Write `subprocess.run(["git", "log", "--", path], check=True)`. If you need a shell, wrap each value in `shlex.quote`.',
    ],
    de: [
      'Übergib subprocess eine Liste von Argumenten statt eines formatierten Strings mit shell=True.',
      'Die Shell deutet alles, was in den Werten steht: Ein Leerzeichen teilt einen Dateinamen, ein Semikolon startet einen weiteren Befehl.',
      'Schreibe `subprocess.run(["git", "log", "--", path], check=True)`. Brauchst du die Shell, schütze jeden Wert mit `shlex.quote`.',
    ],
    pathPatterns,
    contentPatterns: [String.raw`\bsubprocess\.\w+\(f["'][^\n]{0,300}shell=True`],
    fires: ['tools.py\nsubprocess.run(f"git log {path}", shell=True)'],
    passes: ['tools.py\nsubprocess.run(["git", "log", path], check=True)'],
  },
]
